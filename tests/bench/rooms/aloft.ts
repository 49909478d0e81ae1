/** The real server, started as `deno task start` starts it, playing Classic. */
import { createPoseInput } from "../../../shared/body/pose.ts";
import type { ServerMessage } from "../../../shared/protocol/control/messages.ts";
import {
  encodeControl,
  PROTOCOL_VERSION,
  readControl,
} from "../../../shared/protocol/control/wire.ts";
import { quantise } from "../../../shared/protocol/grid.ts";
import { KIND } from "../../../shared/protocol/kinds.ts";
import { encodeAcknowledge, encodePose } from "../../../shared/protocol/play.ts";
import { decodeKeyframe } from "../../../shared/protocol/snapshot/snapshot.ts";
import { createWorld } from "../../../shared/world/world.ts";
import { releaseOf } from "../../support/headless_player.ts";
import { startServer } from "../../support/server.ts";
import {
  type Contender,
  countDown,
  countUp,
  fillRoom,
  type LoadClient,
  openSocket,
} from "./contender.ts";

/** Ticks from the newest snapshot to a pose's stamp: early enough, as a page's would be. */
const LEAD = 4;
/** Ticks of snapshots after which a page with no pose to send acknowledges them by themselves. */
const ACKNOWLEDGE_TICKS = 16;

const scratchBodies = createWorld(0).bodies;

async function join(url: string, release: string): Promise<LoadClient> {
  const socket = await openSocket(url);
  const send = (bytes: Uint8Array) => {
    countUp(bytes);
    socket.send(bytes as Uint8Array<ArrayBuffer>);
  };
  const seated = Promise.withResolvers<void>();
  let [guest, slot, tick, acknowledged] = [0, 0, 0, 0];

  const hear = (message: ServerMessage) => {
    if (message.type === "seated") seated.resolve();
    if (message.type === "goodbye") seated.reject(new Error(message.refusal.reason));
    if (message.type === "welcome") guest = message.guest;
    if (message.type === "room") {
      slot = message.room.players.find((player) => player.guest === guest)?.slot ?? 0;
    }
  };
  socket.onmessage = ({ data }) => {
    countDown(data);
    const bytes = new Uint8Array(data);
    if (bytes[0] === KIND.control) return hear(readControl(bytes) as ServerMessage);
    if (bytes[0] === KIND.keyframe) tick = decodeKeyframe(bytes, scratchBodies).tick;
    else tick = bytes[1] | bytes[2] << 8;
    if ((tick - acknowledged & 0xffff) >= ACKNOWLEDGE_TICKS) {
      send(encodeAcknowledge(acknowledged = tick));
    }
  };
  const token = crypto.randomUUID();
  send(encodeControl({ type: "hello", protocol: PROTOCOL_VERSION, release, token, screen: false }));
  send(encodeControl({ type: "seats", seats: [{ name: "", input: "camera" }] }));
  await seated.promise;

  return {
    // Only the header of a packed pose changes from one sending to the next.
    send(packed) {
      const stamp = tick + LEAD;
      acknowledged = tick;
      packed[1] = packed[1] & ~7 | slot;
      packed.set([stamp, stamp >> 8], 2);
      packed.set([tick, tick >> 8], 5);
      send(packed);
    },
    close: () => socket.close(),
  };
}

export async function startAloft(): Promise<Contender> {
  // Each room is asked for from an address of its own, or the limit on new rooms would stop us.
  const server = await startServer({
    args: ["--trust-proxy", "127.0.0.1"],
    denoArgs: ["--preload", import.meta.resolve("./probe.ts")],
  });
  const release = await releaseOf(server.url);
  let made = 0;
  let newest = "";
  return {
    url: server.url,
    pack: (pose) => encodePose(0, quantise(createPoseInput(), pose, 0, 2), 0),
    async createRoom() {
      const response = await fetch(`${server.url}/api/rooms`, {
        method: "POST",
        headers: { "x-forwarded-for": `10.0.${++made >> 8}.${made & 255}` },
        body: JSON.stringify({ mode: "classic" }),
      });
      const { code, error } = await response.json();
      if (error) throw new Error(error);
      return () => {
        newest = code;
        return fillRoom(() => join(`${server.url}/play/${code}`, release));
      };
    },
    async verify() {
      const { players } = await server.state(newest);
      const whole = players.filter((player: { segments: [] }) => player.segments.length > 20);
      if (whole.length === 8 && players.some((player: { hits: number }) => player.hits > 0)) return;
      throw new Error("Cannot trust Aloft's figures: its bodies are not all there, hitting balls");
    },
    stop: () => server.stop(),
  };
}
