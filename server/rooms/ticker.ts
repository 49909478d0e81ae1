import { TICK_MS } from "../../shared/physics/tick.ts";
import type { Clock } from "../../shared/protocol/clock.ts";

/** What the ticker drives: a room. */
export interface Ticking {
  /** Advances one tick. `now` is the clock's time at which that tick was due. */
  tick(now: number): void;
  /** Called with whatever `tick` threw, after which it is ticked no more. */
  fail(error: unknown): void;
}

export const SYSTEM_CLOCK: Clock = {
  now: () => performance.now(),
  after(ms: number, callback: () => void): () => void {
    const timer = setTimeout(callback, ms);
    return () => clearTimeout(timer);
  },
};

/** Ticks. A hiccup up to this long is made up; the rest of a longer stall is let go. */
const MAX_BACKLOG = 12;
/** Ticks run at one waking, so that sockets are read between the ticks that catch up. */
const MAX_BURST = 3;
/** The weight of one tick in the averages, which thus cover about two seconds. */
const SMOOTHING = 1 / 120;
/** With this share of recent ticks late, or of the time spent in ticks, there is no room to spare. */
const OVERLOAD = { lateShare: 0.25, load: 0.6 };

export interface TickerOptions {
  clock?: Clock;
  /** Told of every tick: how long all the rooms took, and how late it began. */
  onTick?: (durationMs: number, latenessMs: number) => void;
}

/** The one timer that steps every room 60 times a second. With no rooms, it holds no timer. */
export class Ticker {
  readonly clock: Clock;
  /** The recent share of the time that was spent in ticks. */
  #load = 0;
  /** The recent share of ticks that began over a tick late. */
  #lateShare = 0;

  readonly #onTick: TickerOptions["onTick"];
  /** Replaced and never changed, so that a room may leave during a tick. */
  #rooms: readonly Ticking[] = [];
  #due = 0;
  #cancel: (() => void) | undefined;

  constructor({ clock = SYSTEM_CLOCK, onTick }: TickerOptions = {}) {
    this.clock = clock;
    this.#onTick = onTick;
  }

  get size(): number {
    return this.#rooms.length;
  }

  /** Whether another room would slow those that are running. */
  get overloaded(): boolean {
    return this.#lateShare > OVERLOAD.lateShare || this.#load > OVERLOAD.load;
  }

  add(room: Ticking): void {
    if (this.#rooms.includes(room)) return;
    this.#rooms = [...this.#rooms, room];
    if (this.#cancel) return;
    this.#due = this.clock.now() + TICK_MS;
    this.#sleep();
  }

  remove(room: Ticking): void {
    this.#rooms = this.#rooms.filter((other) => other !== room);
    if (this.#rooms.length === 0) this.#stop();
  }

  #stop(): void {
    this.#cancel?.();
    this.#cancel = undefined;
    this.#load = this.#lateShare = 0;
  }

  #sleep(): void {
    this.#cancel?.();
    const wait = Math.max(0, this.#due - this.clock.now());
    // Timers count whole milliseconds, and one that fired early would have to be set again.
    this.#cancel = this.clock.after(Math.ceil(wait), this.#wake);
  }

  readonly #wake = (): void => {
    let now = this.clock.now();
    const stalledFor = now - this.#due;
    const backlog = Math.floor(stalledFor / TICK_MS);
    if (backlog > MAX_BACKLOG) this.#due += backlog * TICK_MS;
    for (let burst = 0; burst < MAX_BURST && this.#due <= now && this.#cancel; burst++) {
      const due = this.#due;
      this.#due += TICK_MS;
      this.#tickRooms(due);
      const end = this.clock.now();
      this.#measure(end - now, burst === 0 ? stalledFor : now - due);
      now = end;
    }
    if (this.#cancel) this.#sleep();
  };

  #tickRooms(due: number): void {
    const rooms = this.#rooms;
    for (let index = 0; index < rooms.length; index++) {
      try {
        rooms[index].tick(due);
      } catch (error) {
        this.remove(rooms[index]);
        rooms[index].fail(error);
      }
    }
  }

  #measure(durationMs: number, latenessMs: number): void {
    this.#onTick?.(durationMs, latenessMs);
    if (this.#rooms.length === 0) return;
    this.#load += (Math.min(1, durationMs / TICK_MS) - this.#load) * SMOOTHING;
    this.#lateShare += ((latenessMs > TICK_MS ? 1 : 0) - this.#lateShare) * SMOOTHING;
  }
}
