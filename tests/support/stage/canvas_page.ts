/** Runs in the browser: the parts of drawing and of reading a camera that need a real canvas. */
import { supplyRoundRect } from "../../../web/polyfills/round_rect.ts";
import { shotOfFrame } from "../../../web/pose/camera/shot.ts";
import { letteringSprite } from "../../../web/render/canvas/lettering.ts";

Object.assign(globalThis, { letteringSprite, shotOfFrame, supplyRoundRect });
