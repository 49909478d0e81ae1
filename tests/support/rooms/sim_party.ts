import type { Room } from "../../../server/rooms/room.ts";
import type { Mode } from "../../../shared/games/modes.ts";
import type { Clock } from "../../../shared/protocol/clock.ts";
import { KIND } from "../../../shared/protocol/kinds.ts";
import { random } from "../../../shared/world/random.ts";
import type { RoomClient } from "../../../web/net/client/room_client.ts";
import type { FakeClock } from "../fake_clock.ts";
import { type LinkQuality, SimLink } from "./sim_link.ts";
import { TestRoom } from "./test_room.ts";

/** A device in a simulated party: the page's own client, on a clock and a link of its own. */
export interface SimDevice {
  client: RoomClient;
  clock: Clock;
  link: SimLink;
  /** Called with each snapshot just after the client has had it. */
  onSnapshot?: (message: Uint8Array) => void;
  /** May change a message of play on its way to the client. */
  tamper?: (message: Uint8Array) => Uint8Array;
}

/** Seconds a second by which a device's clock may be off: several times a poor crystal's error. */
const MAX_DRIFT = 0.0005;

/** The real room and real clients, joined by the simulated network. */
export class SimParty {
  readonly clock: FakeClock;
  /** For whatever else in a run is to be random. */
  readonly source: { seed: number };
  readonly #host: TestRoom;

  private constructor(host: TestRoom, seed: number) {
    this.#host = host;
    this.clock = host.clock;
    this.source = { seed };
  }

  static async open(seed: number, mode: Mode = "classic"): Promise<SimParty> {
    return new SimParty(await TestRoom.open({ mode, seed }), seed);
  }

  get room(): Room {
    return this.#host.room;
  }

  /** Calls back again and again, after each of the waits that `nextMs` gives. */
  repeat(nextMs: () => number, callback: () => void): void {
    this.clock.after(nextMs(), () => {
      callback();
      this.repeat(nextMs, callback);
    });
  }

  /** Adds a device with one seat, or a watcher, and waits until it is in. */
  async join(
    quality: LinkQuality,
    options: { watcher?: boolean; drift?: number; onSnapshot?: SimDevice["onSnapshot"] } = {},
  ): Promise<SimDevice> {
    const { watcher, drift = (2 * random(this.source) - 1) * MAX_DRIFT, onSnapshot } = options;
    const link = new SimLink(this.clock, quality, random(this.source) * 2 ** 31 | 0);
    const offsetMs = random(this.source) * 1e6;
    const clock: Clock = {
      now: () => offsetMs + this.clock.now() * (1 + drift),
      after: (ms, callback) => this.clock.after(ms / (1 + drift), callback),
    };
    const connect = () => {
      const ends = link.open();
      this.room.accept(ends.server);
      return Promise.resolve(ends.client);
    };
    const client = this.#host.page({ clock, connect });
    const device: SimDevice = { client, clock, link, onSnapshot };
    const receive = client.predictor.receive.bind(client.predictor);
    client.predictor.receive = (message, nowMs) => {
      receive(device.tamper?.(message) ?? message, nowMs);
      if (message[0] !== KIND.pong) device.onSnapshot?.(message);
    };
    client.join(watcher ? [] : [{ name: "", input: "camera" }]);
    await this.#host.run(0.1 + quality.roundTripMs * 4 / 1000);
    if (!client.joined) throw new Error(`Cannot join: the client is ${client.status}`);
    return device;
  }
}
