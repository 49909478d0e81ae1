import { copyFigure, createFigure, type Figure } from "../../shared/body/pose.ts";

/** Milliseconds between looks, and of silence before a repeat: together under a pose's lifetime. */
export const HOLD_LOOK_MS = 50;
const REPEAT_MS = 170;
/** Milliseconds. A tracker that has been silent for longer is stuck, not slow. */
const LONGEST_HOLD_MS = 1000;

/** Repeats a slow tracker's last figure, so that its player does not blink out between frames. */
export class FigureHold {
  readonly #figure = createFigure();
  #trackedAt = -Infinity;
  #sentAt = -Infinity;

  get isSeen(): boolean {
    return this.#figure.seen !== 0;
  }

  keep(figure: Figure, nowMs: number): void {
    copyFigure(this.#figure, figure);
    this.#trackedAt = this.#sentAt = nowMs;
  }

  /** The figure, if it is time to send it again. */
  due(nowMs: number): Figure | undefined {
    const isStale = nowMs - this.#trackedAt > LONGEST_HOLD_MS;
    if (isStale || !this.isSeen || nowMs - this.#sentAt < REPEAT_MS) return undefined;
    this.#sentAt = nowMs;
    return this.#figure;
  }
}
