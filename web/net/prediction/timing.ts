import { TICK_MS } from "../../../shared/physics/tick.ts";
import { SteeredClock } from "./clock.ts";
import { DelayWindow } from "./delay_window.ts";

/** Ticks of lead beyond the slowest recent pose, for the next that is slower still. */
const MARGIN = 0.25;

/**
 * Ticks by which the others' time trails a snapshot as it arrives. Until the next one, the picture
 * runs on for under two ticks, on poses that mostly came early enough to be in this one.
 */
const BUFFER = 0.25;

/** Ticks of silence through which play goes on as predicted. After that it waits for the server. */
const COAST = 20;

/** The two times that a client keeps, and what it knows of its link. */
export class Timing {
  /** From this device's clock to the room's time at which what it sent arrived. */
  readonly #up = new DelayWindow(64);
  /** From a snapshot's tick to this device's clock when it arrived. */
  readonly #down = new DelayWindow(30);
  readonly #own = new SteeredClock();
  readonly #others = new SteeredClock();
  #snapshotTick = 0;
  #snapshotAt = 0;

  /** Notes that something sent at a time here reached the room at a time there, in ticks. */
  noteArrival(sentAtMs: number, arrival: number): void {
    this.#up.add(arrival - sentAtMs / TICK_MS);
  }

  noteSnapshot(tick: number, nowMs: number): void {
    this.#down.add(nowMs / TICK_MS - tick);
    this.#snapshotTick = tick;
    this.#snapshotAt = nowMs;
  }

  /** Ticks. The unknown difference between the clocks is in both delays, and cancels. */
  get roundTrip(): number {
    return this.#up.isEmpty ? 0 : Math.max(0, this.#up.median + this.#down.median);
  }

  /** Ticks that the slower snapshots take beyond the usual. */
  get jitter(): number {
    return this.#down.ceiling - this.#down.median;
  }

  /** The latest tick that is worth predicting before more is heard. */
  get horizon(): number {
    return this.#snapshotTick + Math.min(this.roundTrip, 2 * COAST) + COAST;
  }

  silenceMs(nowMs: number): number {
    return nowMs - this.#snapshotAt;
  }

  /** An estimate of the room's own time. */
  roomTime(nowMs: number): number {
    return nowMs / TICK_MS - this.#down.median + this.roundTrip / 2;
  }

  /** A player's time: far enough ahead that a pose sent now arrives just before it is needed. */
  ownTime(nowMs: number): number {
    const target = this.#up.isEmpty ? -this.#down.median : this.#up.ceiling;
    return Math.min(this.#own.read(nowMs, target + MARGIN), this.horizon);
  }

  /** The time up to which the other players' moves are known. A watcher has only this one. */
  othersTime(nowMs: number): number {
    return Math.min(this.#others.read(nowMs, -this.#down.ceiling - BUFFER), this.horizon);
  }
}
