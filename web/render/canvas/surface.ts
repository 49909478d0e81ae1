import { ARENA_HEIGHT, ARENA_WIDTH } from "../../../shared/world/arena.ts";
import { Brush } from "./brush.ts";
import { fontVersion } from "./font.ts";
import { type Layout, layOut } from "./layout.ts";
import { INK } from "./palette.ts";
import { type Context, contextOf, createLayer, finishLayer, type Painting } from "./sprite.ts";

interface Scenery {
  paintBackdrop(context: Context): void;
}

/** The canvas: its resolution, the letterbox, and the backdrop that each frame starts from. */
export class Surface {
  readonly brush: Brush;
  readonly #canvas: HTMLCanvasElement;
  readonly #context: Context;
  readonly #observer = new ResizeObserver(() => this.#layout = undefined);
  #layout: Layout | undefined;
  #pixelRatio = 0;
  #sharpness = 1;
  #fontVersion = fontVersion();
  #backdrop: { art: Scenery; pixelsPerUnit: number; image: Painting } | undefined;

  /** A phone short of memory may throw every canvas's pixels away, and a font may come late. */
  readonly #repaint = (): void => {
    this.#backdrop = this.#layout = undefined;
    this.brush.setResolution(0);
  };

  constructor(canvas: HTMLCanvasElement) {
    this.#canvas = canvas;
    // It is opaque, but Chromium with no GPU takes three times as long to show a canvas that says so.
    this.#context = contextOf(canvas, true);
    this.brush = new Brush(this.#context);
    this.#observer.observe(canvas);
    canvas.addEventListener("contextrestored", this.#repaint);
  }

  /** Starts a frame at a share of the full resolution. Until `end`, drawing is in arena units. */
  begin(art: Scenery, sharpness = 1): Layout {
    if (this.#fontVersion !== fontVersion()) this.#repaint();
    this.#fontVersion = fontVersion();
    const changed = sharpness !== this.#sharpness || devicePixelRatio !== this.#pixelRatio;
    this.#sharpness = sharpness;
    if (changed || !this.#layout) this.#layout = this.#resize();
    const { left, top, pixelsPerUnit } = this.#layout;
    if (this.#backdrop?.art !== art || this.#backdrop.pixelsPerUnit !== pixelsPerUnit) {
      this.#backdrop = { art, pixelsPerUnit, image: paintBackdrop(art, pixelsPerUnit) };
    }
    const context = this.#context;
    const { image } = this.#backdrop;
    context.drawImage(image, left, top);
    context.save();
    if (left > 0 || top > 0) {
      // In whole pixels, since a clip with soft edges slows every stroke inside it.
      context.beginPath();
      context.rect(left, top, image.width, image.height);
      context.clip();
    }
    context.setTransform(pixelsPerUnit, 0, 0, pixelsPerUnit, left, top);
    context.lineCap = context.lineJoin = "round";
    context.imageSmoothingEnabled = false;
    return this.#layout;
  }

  end(): void {
    this.#context.restore();
  }

  /** For a frame that was broken off: sizing the canvas again drops the states that it had saved. */
  reset(): void {
    this.#layout = undefined;
  }

  dispose(): void {
    this.#observer.disconnect();
    this.#canvas.removeEventListener("contextrestored", this.#repaint);
  }

  #resize(): Layout {
    const canvas = this.#canvas;
    this.#pixelRatio = devicePixelRatio;
    const { clientWidth, clientHeight } = canvas;
    const layout = layOut(clientWidth, clientHeight, devicePixelRatio, this.#sharpness);
    canvas.width = layout.width;
    canvas.height = layout.height;
    // Where there is nothing to smooth, this spares the compositor its filter.
    const isExact = layout.width === Math.round(clientWidth * devicePixelRatio);
    canvas.style.imageRendering = isExact ? "pixelated" : "auto";
    this.#context.fillStyle = INK;
    this.#context.fillRect(0, 0, layout.width, layout.height);
    this.brush.setResolution(layout.pixelsPerUnit);
    return layout;
  }
}

function paintBackdrop(art: Scenery, pixelsPerUnit: number): Painting {
  const width = Math.round(ARENA_WIDTH * pixelsPerUnit);
  const context = createLayer(width, Math.round(ARENA_HEIGHT * pixelsPerUnit), false);
  context.scale(pixelsPerUnit, pixelsPerUnit);
  context.lineCap = context.lineJoin = "round";
  art.paintBackdrop(context);
  return finishLayer(context);
}
