import type { Context } from "../canvas/sprite.ts";

/** This device's camera picture, and how it lines up with its player's skeleton. */
export interface CameraPicture {
  readonly source: CanvasImageSource;
  /** Pixel (px, py) lies at (x - px * scale, y + py * scale) in the arena. Null until it is known. */
  readonly transform: { readonly x: number; readonly y: number; readonly scale: number } | null;
}

/** Enough to see oneself, while the balls stay the brightest things. */
const OPACITY = 0.55;

export function drawCameraPicture(context: Context, { source, transform }: CameraPicture): void {
  if (!transform) return;
  const { x, y, scale } = transform;
  context.save();
  context.globalAlpha = OPACITY;
  context.imageSmoothingEnabled = true;
  context.transform(-scale, 0, 0, scale, x, y);
  context.drawImage(source, 0, 0);
  context.restore();
}
