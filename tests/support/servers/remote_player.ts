import { placeHands } from "../../../shared/body/hands.ts";
import { createPose } from "../../../shared/body/pose.ts";
import type { Connection } from "../../../shared/protocol/connection.ts";
import { KIND } from "../../../shared/protocol/kinds.ts";
import { connect } from "../../../web/net/transport/connect.ts";
import { openStream } from "../../../web/net/transport/stream.ts";
import { HeadlessPlayer } from "./headless_player.ts";
import { until } from "../until.ts";

/** Milliseconds between poses, as from a slow camera. */
const POSE_INTERVAL_MS = 66;

export interface RemoteOptions {
  origin: string;
  code: string;
  hostToken?: string;
  /** Plays over plain requests, as a page does where WebSocket is blocked. */
  http?: boolean;
}

/** A headless player whose hands chase the balls and whose link can fail. */
export class RemotePlayer {
  client!: HeadlessPlayer;
  /** Connections made, and snapshots received on all of them. */
  connections = 0;
  snapshots = 0;
  messagesSent = 0;
  /** When the newest snapshot came, by `performance.now()`. */
  heardAt = 0;
  readonly #pose = createPose();
  #timer?: ReturnType<typeof setInterval>;
  #link?: { connection: Connection; muted: boolean };

  /** Connects, and takes a seat under each name. */
  static async join(options: RemoteOptions, ...names: string[]): Promise<RemotePlayer> {
    const { origin, code, hostToken, http } = options;
    const dial = () => http ? openStream(`${origin}/play/${code}`) : connect(code, origin);
    const player = new RemotePlayer();
    player.client = await HeadlessPlayer.open({
      url: origin,
      code,
      hostToken,
      connect: async () => player.#tap(await dial()),
    });
    player.#timer = setInterval(() => player.#play(), POSE_INTERVAL_MS);
    try {
      await until("a welcome", () => player.client.status === "connected");
      const refusal = await player.client.join(names.map((name) => ({ name, input: "pointer" })));
      if (refusal) throw new Error(`Cannot join ${code}: ${refusal.reason}`);
      return player;
    } catch (error) {
      player.dispose();
      throw error;
    }
  }

  /** Whether it is connected, and is told that every player is. */
  get seesEveryone(): boolean {
    const { status, room } = this.client;
    return status === "connected" && room!.players.every((player) => player.connected);
  }

  /** Closes the connection under the client. */
  cut(): void {
    this.#link?.connection.close("Cut");
  }

  /** Lets nothing more through either way, and tells neither end: a phone out of Wi-Fi. */
  mute(): void {
    if (this.#link) this.#link.muted = true;
  }

  dispose(): void {
    clearInterval(this.#timer);
    this.client.dispose();
  }

  #tap(connection: Connection): Connection {
    const link = { connection, muted: false };
    const tapped: Connection = {
      send: (message) => {
        this.#link = link;
        this.messagesSent++;
        if (!link.muted) connection.send(message);
      },
      close: (reason) => connection.close(reason),
      onMessage() {},
      onClose() {},
    };
    connection.onClose = (reason) => link.muted || tapped.onClose(reason);
    connection.onMessage = (message) => {
      if (link.muted) return;
      if (message[0] === KIND.keyframe || message[0] === KIND.inputFrame) {
        this.snapshots++;
        this.heardAt = performance.now();
      }
      tapped.onMessage(message);
    };
    this.connections++;
    return tapped;
  }

  #play(): void {
    const { predictor, seats } = this.client;
    const balls = predictor.confirmed?.balls ?? [];
    for (const { slot } of seats) {
      const ball = balls[slot % balls.length];
      placeHands(this.#pose, Math.min(1750, Math.max(170, (ball?.x ?? 960) + 20)), 760);
      predictor.sendPose(slot, this.#pose, POSE_INTERVAL_MS, performance.now());
    }
  }
}
