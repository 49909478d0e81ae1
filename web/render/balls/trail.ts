import type { Brush } from "../canvas/brush.ts";
import type { Context } from "../canvas/sprite.ts";

const POINTS = 20;
/** Ticks between points, just under one so that a 60 Hz screen adds a point every frame. */
const SPACING = 0.8;
/** Ticks. A trail shows this much of the past, whatever the frame rate. */
const LIFETIME = 17;

/** A ribbon along the places where a ball was drawn, which narrows to nothing. */
export class Trail {
  /** Newest first. */
  readonly #x = new Float32Array(POINTS);
  readonly #y = new Float32Array(POINTS);
  readonly #time = new Float64Array(POINTS);
  #count = 0;

  clear(): void {
    this.#count = 0;
  }

  extend(x: number, y: number, time: number): void {
    if (this.#count > 0 && Math.abs(time - this.#time[0]) > LIFETIME) this.#count = 0;
    if (this.#count < 2 || this.#time[0] - this.#time[1] >= SPACING) {
      this.#x.copyWithin(1, 0);
      this.#y.copyWithin(1, 0);
      this.#time.copyWithin(1, 0);
      this.#count = Math.min(this.#count + 1, POINTS);
    }
    this.#x[0] = x;
    this.#y[0] = y;
    this.#time[0] = time;
  }

  draw({ context, frugal }: Brush, radius: number, colour: string): void {
    context.fillStyle = colour;
    context.globalAlpha = frugal ? 0.42 : 0.24;
    this.#fill(context, radius, LIFETIME * (frugal ? 0.7 : 1));
    if (!frugal) {
      context.globalAlpha = 0.36;
      this.#fill(context, radius * 0.75, LIFETIME * 0.6);
    }
    context.globalAlpha = 1;
  }

  /** Goes down one edge of the ribbon and back up the other. */
  #fill(context: Context, radius: number, lifetime: number): void {
    const xs = this.#x, ys = this.#y, times = this.#time;
    let last = 0;
    while (last < this.#count - 1 && times[0] - times[last] < lifetime) last++;
    if (last === 0) return;
    context.beginPath();
    for (let step = 0; step <= last * 2; step++) {
      const index = step <= last ? step : last * 2 - step;
      const ahead = Math.max(index - 1, 0);
      const behind = Math.min(index + 1, last);
      const dx = xs[ahead] - xs[behind];
      const dy = ys[ahead] - ys[behind];
      const width = radius * (1 - (index / last) ** 1.6) / (Math.sqrt(dx * dx + dy * dy) || 1);
      const across = step <= last ? width : -width;
      context.lineTo(xs[index] - dy * across, ys[index] + dx * across);
    }
    context.fill();
  }
}
