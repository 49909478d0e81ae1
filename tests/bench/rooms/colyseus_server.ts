/**
 * Colyseus syncing the same joints and balls, with no physics, at the cheapest settings its docs
 * offer: flat 16-bit fields, poses as raw bytes, and no timer but the one that sends patches.
 */
import process from "node:process";
import {
  type Client,
  createEndpoint,
  createRouter,
  defineRoom,
  defineServer,
  Room,
} from "@colyseus/core";
import { schema, t } from "@colyseus/schema";
import { WebSocketTransport } from "@colyseus/ws-transport";
import { JOINT_NAMES } from "../../../shared/body/skeleton.ts";
import { ARENA_HEIGHT, ARENA_WIDTH } from "../../../shared/world/arena.ts";
import { PLAYERS, POSES_PER_SECOND } from "./contender.ts";
import { metricsText } from "./peer_metrics.ts";

const FIELDS = JOINT_NAMES.flatMap((joint) => [`${joint}_x`, `${joint}_y`]);

const Player = schema(Object.fromEntries(FIELDS.map((field) => [field, t.int16()])), "Player");
const Ball = schema({ x: t.float32(), y: t.float32(), vx: t.float32(), vy: t.float32() }, "Ball");
const State = schema({ players: t.map(Player), balls: t.array(Ball) }, "State");

class Arena extends Room {
  override maxClients = PLAYERS;
  override patchRate = 1000 / POSES_PER_SECOND;
  override state = new State();

  override onCreate() {
    for (let i = 0; i < 8; i++) {
      this.state.balls.push(new Ball({ x: i * 200, y: i * 100, vx: 20, vy: 0 }));
    }
    this.onMessageBytes(0, (client: Client, bytes: Uint8Array) => {
      const player = this.state.players.get(client.sessionId)!;
      for (let i = 0; i < FIELDS.length; i++) {
        player[FIELDS[i]] = (bytes[i * 2] | bytes[i * 2 + 1] << 8) << 16 >> 16;
      }
    });
  }

  /** The balls only fall, so that there is as much to sync as in a real game. */
  override onBeforePatch() {
    for (const ball of this.state.balls) {
      ball.vy = ball.y > ARENA_HEIGHT ? 0 : ball.vy + 900 / POSES_PER_SECOND;
      ball.y = ball.y > ARENA_HEIGHT ? 0 : ball.y + ball.vy / POSES_PER_SECOND;
      ball.x = (ball.x + ball.vx / POSES_PER_SECOND) % ARENA_WIDTH;
    }
  }

  override onJoin(client: Client) {
    this.state.players.set(client.sessionId, new Player());
  }

  override onLeave(client: Client) {
    this.state.players.delete(client.sessionId);
  }
}

const metrics = createEndpoint(
  "/metrics",
  { method: "GET" },
  () => Promise.resolve(new Response(metricsText())),
);

await defineServer({
  greet: false,
  transport: new WebSocketTransport(),
  rooms: { arena: defineRoom(Arena) },
  routes: createRouter({ metrics }),
}).listen(Number(process.argv.at(-1)), "127.0.0.1");
