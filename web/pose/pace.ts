/**
 * Milliseconds a frame. Patches would gain less than a display frame on a model that is quicker, and
 * would not last until one that is slower has checked them.
 */
const QUICK_MS = 18;
const CRAWLING_MS = 1000;

/** Milliseconds from one of the model's frames to the next: between rounds, and at most. */
const IDLE_PERIOD_MS = 100;
const LONGEST_PERIOD_MS = 200;

/** A page can't read the temperature, but a hot chip slows down: by this much, until it is cool. */
const HOT = 1.5;
const COOL = 1.2;

/** A hot device rests for this share of the time that the model took. */
const HOT_REST = 0.5;

/** Frames over which the model's time is averaged: to choose the patches, and to tell heat. */
const SHORT_MEMORY = 30;
const LONG_MEMORY = 300;

/** How hard the model works: flat out in play, and less between rounds or on a hot device. */
export class Pace {
  /** Nothing is at stake, as in the lobby. */
  isIdle = false;
  #isHot = false;
  #periodMs = QUICK_MS;
  /** By the number of players: the model's mean time, and the least that this has been. */
  readonly #loads: { frames: number; meanMs: number; bestMs: number }[] = [];

  /** Whether patches are worth following between the model's answers. They are not before its first. */
  get needsPatches(): boolean {
    return this.#periodMs > QUICK_MS && this.#periodMs < CRAWLING_MS;
  }

  /** Takes the model's time for a frame in which it saw `players`. Gives how long it is to rest. */
  restAfter(tookMs: number, players: number): number {
    if (players > 0) this.#feelHeat(tookMs, players);
    const wantedMs = Math.max(
      this.isIdle ? IDLE_PERIOD_MS : 0,
      this.#isHot ? (1 + HOT_REST) * tookMs : 0,
    );
    const periodMs = Math.max(tookMs, Math.min(wantedMs, LONGEST_PERIOD_MS));
    this.#periodMs += (Math.min(periodMs, 4 * this.#periodMs) - this.#periodMs) / SHORT_MEMORY;
    return periodMs - tookMs;
  }

  #feelHeat(tookMs: number, players: number): void {
    const load = this.#loads[players] ??= { frames: 0, meanMs: tookMs, bestMs: Infinity };
    // A search for someone takes many times as long as a frame, and says nothing of heat.
    const usualMs = Math.min(tookMs, 2 * load.meanMs);
    load.meanMs += (usualMs - load.meanMs) / Math.min(++load.frames, LONG_MEMORY);
    if (load.frames >= LONG_MEMORY) load.bestMs = Math.min(load.bestMs, load.meanMs);
    this.#isHot = load.meanMs > (this.#isHot ? COOL : HOT) * load.bestMs;
  }
}
