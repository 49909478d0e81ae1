/** Flat shapes, for this game's sprites and backdrop. */
import { TAU } from "../../render/canvas/easing.ts";
import type { Context } from "../../render/canvas/sprite.ts";

export function oval(
  context: Context,
  x: number,
  y: number,
  rx: number,
  ry: number,
  colour: string,
): void {
  context.fillStyle = colour;
  context.beginPath();
  context.ellipse(x, y, rx, ry, 0, 0, TAU);
  context.fill();
}

/** Fills an SVG path. */
export function shape(context: Context, path: string, colour: string): void {
  context.fillStyle = colour;
  context.fill(new Path2D(path));
}

/** Strokes an SVG path. */
export function line(context: Context, path: string, width: number, colour: string): void {
  context.strokeStyle = colour;
  context.lineWidth = width;
  context.lineCap = "round";
  context.stroke(new Path2D(path));
}
