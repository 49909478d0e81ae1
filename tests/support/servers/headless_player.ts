/** The page's own client with no page: a real connection to a real server, and a body that moves. */
import { createPose } from "../../../shared/body/pose.ts";
import type { HumanInput } from "../../../shared/protocol/control/messages.ts";
import { laneAt } from "../../../shared/world/arena.ts";
import { RoomClient, type RoomClientOptions } from "../../../web/net/client/room_client.ts";
import { type KeyValueStorage, rememberRoom } from "../../../web/net/client/storage.ts";
import { connect } from "../../../web/net/transport/connect.ts";
import { memoryStorage } from "../rooms/memory_link.ts";
import { addNoise, playTake, type Take } from "../world/mocap.ts";

/** Milliseconds between poses: a camera at 30 frames a second. */
const POSE_MS = 1000 / 30;
/** Units of tracking noise on every joint. */
const NOISE = 3;

export interface HeadlessOptions extends Partial<RoomClientOptions> {
  /** The server's origin. */
  url: string;
  code: string;
  hostToken?: string;
}

/** The release that a server's page names, which a hello must repeat. */
export async function releaseOf(url: string): Promise<string> {
  const page = await (await fetch(`${url}/`)).text();
  return /"release":"([^"]+)"/.exec(page)![1];
}

export class HeadlessPlayer extends RoomClient {
  declare storage: KeyValueStorage;
  readonly #pose = createPose();
  readonly #noise = { seed: 1 };
  #timer: ReturnType<typeof setInterval> | undefined;

  /** Starts to connect, as a watcher. Call `join` for seats, and `dispose` or `leave` at the end. */
  static async open({ url, hostToken, storage = memoryStorage(), ...options }: HeadlessOptions) {
    if (hostToken) rememberRoom(storage, options.code, { hostToken });
    const player = new HeadlessPlayer({
      connect: () => connect(options.code, url),
      reload: () => {},
      storage,
      ...options,
      release: options.release ?? await releaseOf(url),
    });
    player.storage = storage;
    return player;
  }

  /** Resolves once it has a seat, and throws if it is refused one. */
  static async seated(options: HeadlessOptions, name = "", input: HumanInput = "camera") {
    const player = await HeadlessPlayer.open(options);
    const refusal = await player.join([{ name, input }]);
    if (!refusal) return player;
    player.dispose();
    throw new Error(`Cannot take a seat: ${refusal.reason}`);
  }

  /** Sends one pose for each seat: the take as of a time, in the seat's lane, with noise. */
  pose(take: Take, seconds: number) {
    const players = this.room?.players ?? [];
    for (const seat of this.seats) {
      playTake(take, seconds, laneAt(players.indexOf(seat), players.length), this.#pose);
      addNoise(this.#pose, NOISE, this.#noise);
      this.predictor.sendPose(seat.slot, this.#pose, POSE_MS, performance.now());
    }
  }

  /** Goes on moving as in a take, until it is disposed of. */
  move(take: Take) {
    clearInterval(this.#timer);
    this.#timer = setInterval(() => this.pose(take, performance.now() / 1000), POSE_MS);
  }

  override dispose() {
    clearInterval(this.#timer);
    super.dispose();
  }
}
