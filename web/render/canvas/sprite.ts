import { fade } from "./colour.ts";

export type Context = CanvasRenderingContext2D;
export type Painting = ImageBitmap | HTMLCanvasElement;

/**
 * A picture that is painted once for each resolution and then only copied, so it may use
 * gradients, shadows and as much detail as it likes. Make it once: its identity is its cache key.
 */
export interface Sprite {
  /** Units. */
  readonly width: number;
  readonly height: number;
  /** Paints in units, with the origin at the centre. */
  paint(context: Context): void;
}

/** A canvas that is not on the page. */
export function createLayer(width: number, height: number, alpha = true): Context {
  const canvas = typeof OffscreenCanvas === "undefined"
    ? document.createElement("canvas")
    // The two draw alike.
    : new OffscreenCanvas(1, 1) as unknown as HTMLCanvasElement;
  canvas.width = Math.max(1, Math.ceil(width));
  canvas.height = Math.max(1, Math.ceil(height));
  return contextOf(canvas, alpha);
}

/** A finished layer, as a bitmap where there are such: a canvas is checked anew for each copy. */
export function finishLayer({ canvas }: Context): Painting {
  return (canvas as unknown as Partial<OffscreenCanvas>).transferToImageBitmap?.() ?? canvas;
}

export function contextOf(canvas: HTMLCanvasElement, alpha: boolean): Context {
  const context = canvas.getContext("2d", { alpha });
  if (!context) throw new Error("Cannot draw the arena: this browser gave no 2D canvas");
  return context;
}

export function paintSprite(sprite: Sprite, pixelsPerUnit: number): Painting {
  const context = createLayer(sprite.width * pixelsPerUnit, sprite.height * pixelsPerUnit);
  const { width, height } = context.canvas;
  context.setTransform(width / sprite.width, 0, 0, height / sprite.height, width / 2, height / 2);
  context.lineCap = context.lineJoin = "round";
  sprite.paint(context);
  return finishLayer(context);
}

/** Remembers what `make` gives for each key: sprites by colour, say, or the text of a number. */
export function cached<Key, Value>(make: (key: Key) => Value, limit = 256): (key: Key) => Value {
  const values = new Map<Key, Value>();
  return (key) => {
    let value = values.get(key);
    if (value === undefined) {
      if (values.size >= limit) values.delete(values.keys().next().value as Key);
      values.set(key, value = make(key));
    }
    return value;
  };
}

/** Fills a disc of light that fades to nothing at `radius`. For sprites and backdrops. */
export function paintGlow(
  context: Context,
  x: number,
  y: number,
  radius: number,
  colour: string,
  opacity: number,
): void {
  const gradient = context.createRadialGradient(x, y, 0, x, y, radius);
  for (let stop = 0; stop <= 1; stop += 0.125) {
    gradient.addColorStop(stop, fade(colour, opacity * (1 - stop * stop) ** 3));
  }
  context.fillStyle = gradient;
  context.fillRect(x - radius, y - radius, radius * 2, radius * 2);
}
