import { SPEED_CAP } from "../../shared/physics/ball.ts";
import type { View } from "../net/view.ts";
import { Recording } from "./recording.ts";

/** Ticks between kept views. A replay glides from one to the next. */
const SPACING = 1.8;
/** Views kept: at 60 frames a second, about 1.7 s before the best moment and 0.6 s after it. */
const LENGTH = 70;
const AFTERMATH_TICKS = 36;
/** Ticks in which excitement falls to a third, so that a burst of points outweighs a trickle. */
const MEMORY_TICKS = 50;
/** A moment must beat the best by this factor, or a long rally would be a new best at every hit. */
const MARGIN = 1.1;

/** Watches a round, and keeps the views around its best moment: the biggest burst of points. */
export class Highlight {
  #recent: Recording[] = [];
  #best: Recording[] = [];
  #spare: Recording[] = [];
  readonly #unkept: View["events"] = [];
  readonly #shown = new Recording();
  #time = -Infinity;
  #score = Infinity;
  #excitement = 0;
  #peak = 0;
  #keepAt = Infinity;

  /** `length` is how many views it keeps. */
  constructor(private readonly length = LENGTH) {}

  /** Ticks from the first kept view to the last, or 0 if there is nothing to replay. */
  get duration(): number {
    return this.#best.length < 2 ? 0 : this.#best.at(-1)!.time - this.#best[0].time;
  }

  reset(): void {
    this.#spare.push(...new Set([...this.#recent.splice(0), ...this.#best.splice(0)]));
    this.#unkept.length = this.#excitement = this.#peak = 0;
    this.#score = this.#keepAt = Infinity;
  }

  /** Takes each view of a round in play, and says whether it shows a new best moment. */
  watch(view: View): boolean {
    const elapsed = view.time - this.#time;
    this.#time = view.time;
    // A pause, or a new clock after a restart, must not lie in the middle of a replay.
    if (elapsed < -1 || elapsed > MEMORY_TICKS) this.finish();
    this.#record(view);

    const { score } = view.world.round;
    let gain = Math.max(0, score - this.#score);
    this.#score = score;
    // Hard hits break ties, and give a round with no points a best moment too.
    for (const { kind, value } of view.events) if (kind === "hit") gain += value / SPEED_CAP / 4;
    this.#excitement = this.#excitement * Math.exp(-Math.max(elapsed, 0) / MEMORY_TICKS) + gain;

    const isBest = gain > 0 && this.#excitement > this.#peak * MARGIN;
    if (isBest) {
      this.#peak = this.#excitement;
      this.#keepAt = view.time + AFTERMATH_TICKS;
    } else if (view.time >= this.#keepAt) this.#keep();
    return isBest;
  }

  /** Call when play stops, so that a best moment in its last instant is kept too. */
  finish(): void {
    if (this.#keepAt < Infinity) this.#keep();
    for (const old of this.#recent.splice(0)) if (!this.#best.includes(old)) this.#spare.push(old);
  }

  /** The view `to` ticks into the replay, with the events since `from`. It is reused. */
  viewAt(from: number, to: number): View {
    const views = this.#best;
    const start = views[0].time;
    const index = Math.max(0, views.findLastIndex(({ time }) => time - start <= to));
    const [before, after] = [views[index], views[index + 1]];
    this.#shown.copy(before);
    if (after) this.#shown.glide(after, (start + to - before.time) / (after.time - before.time));
    this.#shown.events = [];
    for (const { time, events } of views) {
      if (time - start <= from || time - start > to) continue;
      for (const event of events) this.#shown.events.push({ ...event });
    }
    return this.#shown;
  }

  #record(view: View): void {
    for (const event of view.events) this.#unkept.push({ ...event });
    if (view.time - (this.#recent.at(-1)?.time ?? -Infinity) < SPACING) return;
    const recording = this.#blank();
    recording.copy(view);
    if (this.#unkept.length > 0) recording.events = this.#unkept.splice(0);
    this.#recent.push(recording);
  }

  #blank(): Recording {
    if (this.#recent.length < this.length) return this.#spare.pop() ?? new Recording();
    const oldest = this.#recent.shift()!;
    return this.#best.includes(oldest) ? this.#spare.pop() ?? new Recording() : oldest;
  }

  /** The best views are shared with the recent ones until they age out, so none is copied. */
  #keep(): void {
    this.#keepAt = Infinity;
    for (const old of this.#best) if (!this.#recent.includes(old)) this.#spare.push(old);
    this.#best = this.#recent.slice();
  }
}
