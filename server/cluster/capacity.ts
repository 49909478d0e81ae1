import type { Ticker } from "../rooms/ticker.ts";

/** Rooms that are occupied or just made. Far more than one core can tick. */
const MAX_ROOMS = 1000;

/** Share of a core. Past it ticks are about to run late, so this is the time to stop adding rooms. */
const MAX_CPU_SHARE = 0.8;

/** Milliseconds over which the share is taken, so that one busy moment refuses nobody. */
const CPU_WINDOW_MS = 2000;

/** Running rooms. With fewer, lateness is another program's doing, and refusing would cure nothing. */
const FEWEST_TO_OVERLOAD = 8;

export interface CapacityOptions {
  readonly ticker: Pick<Ticker, "clock" | "size" | "overloaded">;
  /** Milliseconds of CPU that the thread which runs the rooms has used. */
  readonly cpuTime: () => number;
  readonly maxRooms?: number;
}

/** Decides whether the server can take on a new room. */
export class Capacity {
  readonly #options: CapacityOptions;
  #window: { from: number; cpuTime: number };
  #cpuShare = 0;

  constructor(options: CapacityOptions) {
    this.#options = options;
    this.#window = { from: options.ticker.clock.now(), cpuTime: options.cpuTime() };
  }

  /** To be called steadily. The ticker times only the ticks; this sees the sockets' work too. */
  measure(): void {
    const now = this.#options.ticker.clock.now();
    if (now - this.#window.from < CPU_WINDOW_MS) return;
    const cpuTime = this.#options.cpuTime();
    this.#cpuShare = (cpuTime - this.#window.cpuTime) / (now - this.#window.from);
    this.#window = { from: now, cpuTime };
  }

  /** What stands in the way of one more room, if anything. */
  obstacle(rooms: number): { reason: string; why: string } | undefined {
    const { ticker, maxRooms = MAX_ROOMS } = this.#options;
    if (rooms >= maxRooms) {
      return { reason: "server_full", why: `this server has its limit of ${maxRooms} rooms` };
    }
    const strained = ticker.overloaded || this.#cpuShare > MAX_CPU_SHARE;
    if (strained && ticker.size >= FEWEST_TO_OVERLOAD) {
      return { reason: "overloaded", why: "this server is too busy with the games it has" };
    }
    return undefined;
  }
}
