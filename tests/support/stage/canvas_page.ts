/** Runs in the browser: the parts of drawing and of reading a camera that need a real canvas. */
import { supplyRoundRect } from "../../../web/polyfills/round_rect.ts";
import { FrameReader } from "../../web/pose/camera/frame_reader.ts";
import { letteringSprite } from "../../../web/render/canvas/lettering.ts";

Object.assign(globalThis, { FrameReader, letteringSprite, supplyRoundRect });
