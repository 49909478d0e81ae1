import type { Clock } from "../../shared/protocol/clock.ts";

interface Timer {
  at: number;
  callback: () => void;
}

/** More turns than the longest chain of promises in a room or its client. */
const PROMISE_TURNS = 6;

/** Time that passes only when a test says so. */
export class FakeClock implements Clock {
  #now = 0;
  /** Soonest first. Timers due at one time keep the order in which they were set. */
  #timers: Timer[] = [];

  get timerCount() {
    return this.#timers.length;
  }

  now() {
    return this.#now;
  }

  after(ms: number, callback: () => void) {
    const timer = { at: this.#now + ms, callback };
    this.#timers.splice(this.#timers.findLastIndex(({ at }) => at <= timer.at) + 1, 0, timer);
    return () => {
      const index = this.#timers.indexOf(timer);
      if (index >= 0) this.#timers.splice(index, 1);
    };
  }

  /** Lets time pass, running each timer as it falls due and the promises that it settles. */
  async advance(ms: number) {
    const end = this.#now + ms;
    while (true) {
      for (let turn = 0; turn < PROMISE_TURNS; turn++) await undefined;
      if (this.#timers.length === 0 || this.#timers[0].at > end) break;
      const timer = this.#timers.shift()!;
      this.#now = Math.max(this.#now, timer.at);
      timer.callback();
    }
    this.#now = Math.max(this.#now, end);
  }

  /** Lets time pass with no timer run, as in a process that is busy or frozen. */
  stall(ms: number) {
    this.#now += ms;
  }
}
