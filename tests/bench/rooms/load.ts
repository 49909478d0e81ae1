/** Rooms full of players who move, and what they cost a server. */
import { createPose } from "../../../shared/body/pose.ts";
import { TICKS_PER_SECOND } from "../../../shared/physics/tick.ts";
import { laneAt } from "../../../shared/world/arena.ts";
import { addNoise, loadTakes, playTake } from "../../support/world/mocap.ts";
import {
  type Contender,
  type LoadClient,
  PLAYERS,
  POSES_PER_SECOND,
  traffic,
} from "./contender.ts";

/** Units of tracking noise on every joint. */
const NOISE = 3;
/** Poses packed ahead for each lane, and played forth and back: 20 seconds. */
const FRAMES = 600;
const FRAME_MS = 1000 / POSES_PER_SECOND;

export const sleep = (seconds: number) => new Promise((done) => setTimeout(done, seconds * 1000));

export type Sample = Awaited<ReturnType<Load["measure"]>>;

async function scrape(url: string) {
  const text = await (await fetch(`${url}/metrics`)).text();
  const read = (pattern: string) => Number(new RegExp(`^${pattern} (.+)$`, "m").exec(text)?.[1]);
  return {
    seconds: performance.now() / 1000,
    cpu: read("process_cpu_seconds_total"),
    rss: read("process_resident_memory_bytes"),
    allocated: read("heap_allocated_bytes_total"),
    ticks: read("aloft_tick_lateness_seconds_count"),
    timelyTicks: read('aloft_tick_lateness_seconds_bucket\\{le="0\\.016\\d+"\\}'),
    ...traffic,
  };
}

/** Every server gets the same motion, and each player sends at a moment of its own in the frame. */
export class Load {
  readonly #clients: LoadClient[] = [];
  readonly #lanes: Uint8Array[][];
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly contender: Contender) {
    const takes = loadTakes();
    const source = { seed: 1 };
    this.#lanes = Array.from(
      { length: PLAYERS },
      (_, lane) =>
        Array.from({ length: FRAMES }, (_, frame) => {
          const seconds = frame / POSES_PER_SECOND;
          const pose = playTake(takes[lane], seconds, laneAt(lane, PLAYERS), createPose());
          return contender.pack(addNoise(pose, NOISE, source));
        }),
    );
  }

  get rooms(): number {
    return this.#clients.length / PLAYERS;
  }

  /** Fills rooms that were made earlier. */
  async fill(rooms: (() => Promise<LoadClient[]>)[]) {
    if (this.#timer === undefined) this.#pump();
    for (const fill of rooms) this.#clients.push(...await fill());
  }

  /** Makes them all before it fills any, since a busy server turns new rooms away. */
  async growTo(rooms: number) {
    const made = [];
    while (this.rooms + made.length < rooms) made.push(await this.contender.createRoom());
    await this.fill(made);
  }

  shrinkTo(rooms: number) {
    for (const client of this.#clients.splice(rooms * PLAYERS)) client.close();
  }

  /** Closes every client, and gives the server a moment to clear up. */
  async empty() {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.shrinkTo(0);
    await sleep(0.3);
  }

  async measure(seconds: number) {
    const before = await scrape(this.contender.url);
    await sleep(seconds);
    const after = await scrape(this.contender.url);
    const rate = (key: keyof typeof after) =>
      (after[key] - before[key]) / (after.seconds - before.seconds);
    const clients = this.#clients.length;
    return {
      coreShare: rate("cpu"),
      corePercentPerRoom: 100 * rate("cpu") / this.rooms,
      megabytes: after.rss / 1e6,
      garbagePerTick: rate("allocated") / TICKS_PER_SECOND / this.rooms,
      bytesDown: rate("bytesDown") / clients,
      bytesUp: rate("bytesUp") / clients,
      messagesDown: rate("messagesDown") / clients,
      messagesUp: rate("messagesUp") / clients,
      timelyShare: rate("timelyTicks") / rate("ticks"),
    };
  }

  #pump() {
    let frame = 0;
    let frameAt = performance.now();
    let sent = 0;
    const sendDue = () => {
      const clients = this.#clients;
      const share = Math.min(1, (performance.now() - frameAt) / FRAME_MS);
      for (; sent < Math.floor(share * clients.length); sent++) {
        // Room after room and then lane after lane, so that a room's poses arrive spread out.
        const [room, lane] = [sent % this.rooms, Math.floor(sent / this.rooms)];
        const last = FRAMES - 1;
        const at = last - Math.abs((frame + room * 37) % (2 * last) - last);
        clients[room * PLAYERS + lane].send(this.#lanes[lane][at]);
      }
      if (share === 1) {
        [frame, sent] = [frame + 1, 0];
        // Like a camera, it drops the frames that it was too busy for.
        frameAt = Math.max(frameAt + FRAME_MS, performance.now() - FRAME_MS);
      }
      this.#timer = setTimeout(sendDue, 1);
    };
    sendDue();
  }
}
