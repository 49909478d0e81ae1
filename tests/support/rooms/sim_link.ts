import type { Connection } from "../../../shared/protocol/connection.ts";
import { random } from "../../../shared/world/random.ts";
import type { FakeClock } from "../fake_clock.ts";

export interface LinkQuality {
  roundTripMs: number;
  /** Each way takes half the round trip, give or take up to this share of it, evenly spread. */
  jitter: number;
}

/** A simulated network between a client and a server: ordered, late, uneven, and at times stalled. */
export class SimLink {
  /** May be changed at any time. */
  readonly quality: LinkQuality;
  readonly bytes = { up: 0, down: 0 };
  readonly #clock: FakeClock;
  readonly #source: { seed: number };
  #stalledUntil = 0;

  constructor(clock: FakeClock, quality: LinkQuality, seed: number) {
    this.#clock = clock;
    this.quality = { ...quality };
    this.#source = { seed };
  }

  /** Holds back everything sent from now on, both ways, and then lets it through at once. */
  stall(ms: number): void {
    this.#stalledUntil = this.#clock.now() + ms;
  }

  /** Opens a connection over the link. */
  open(): { client: Connection; server: Connection } {
    const client: Connection = this.#end("up", () => server);
    const server: Connection = this.#end("down", () => client);
    return { client, server };
  }

  #end(way: "up" | "down", peer: () => Connection): Connection {
    let closed = false;
    let lastAt = 0;
    const queue: (() => void)[] = [];
    const deliver = (arrive: () => void) => {
      const now = this.#clock.now();
      const { roundTripMs, jitter } = this.quality;
      const delay = roundTripMs / 2 * (1 + jitter * (2 * random(this.#source) - 1));
      lastAt = Math.max(lastAt, Math.max(now, this.#stalledUntil) + delay);
      queue.push(arrive);
      this.#clock.after(lastAt - now, () => queue.shift()!());
    };
    const end: Connection = {
      send: (message) => {
        if (closed) return;
        this.bytes[way] += message.length;
        deliver(() => peer().onMessage(message));
      },
      close: (reason) => {
        if (closed) return;
        closed = true;
        end.onMessage = () => {};
        deliver(() => peer().close(reason));
        end.onClose(reason);
      },
      onMessage: () => {},
      onClose: () => {},
    };
    return end;
  }
}
