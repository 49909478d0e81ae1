/** A player that sends what a page would, and steps no world, so that one process can be thousands. */
import { createPoseInput } from "../../../shared/body/pose.ts";
import { JOINT } from "../../../shared/body/skeleton.ts";
import { encodeClaim } from "../../../shared/protocol/claims.ts";
import type {
  ClientMessage,
  RoomView,
  ServerMessage,
} from "../../../shared/protocol/control/messages.ts";
import {
  encodeControl,
  PROTOCOL_VERSION,
  readControl,
  ROUND_SECONDS,
} from "../../../shared/protocol/control/wire.ts";
import { KIND } from "../../../shared/protocol/kinds.ts";
import { decodePlay, encodeAcknowledge } from "../../../shared/protocol/play.ts";
import { decodeKeyframe } from "../../../shared/protocol/snapshot/snapshot.ts";
import { createWorld } from "../../../shared/world/world.ts";
import { claimOf } from "../../support/rooms/claims.ts";
import { countDown, countUp, type LoadClient, PLAYERS } from "./contender.ts";

/** Ticks from the newest snapshot to a pose's stamp: early enough, as a page's would be. */
const LEAD = 4;
/** Ticks of snapshots after which a page with no pose to send acknowledges them by themselves. */
const ACKNOWLEDGE_TICKS = 16;
/** Poses from one claim of a hit to the next: a dancer in `bench hits` makes 0.8 hits a second. */
const POSES_A_CLAIM = 30;

const scratchBodies = createWorld(0).bodies;
const scratchMessage = { kind: 0, value: 0, slot: 0, input: createPoseInput() };

/** A hit at the pose's wrist. The room judges it and sends it on, but the ball is seldom there. */
function claimAt(packed: Uint8Array, tick: number): Uint8Array {
  const { slot, input } = decodePlay(packed, tick, scratchMessage);
  const [x, y] = input.joints.slice(JOINT.l_wrist * 2);
  return encodeClaim(claimOf({ slot, hitTick: input.tick, x, y }));
}

/** What the host of a full room says to keep a long round running. */
function hostCommands({ phase, practice, players }: RoomView): ClientMessage[] {
  if (practice) return [{ type: "skip-practice" }];
  if (players.length < PLAYERS || (phase !== "lobby" && phase !== "results")) return [];
  return [
    { type: "settings", difficulty: "cant-lose", roundSeconds: ROUND_SECONDS.max },
    { type: "start" },
  ];
}

export async function join(socket: WebSocket, release: string): Promise<LoadClient> {
  const send = (bytes: Uint8Array) => {
    countUp(bytes);
    socket.send(bytes as Uint8Array<ArrayBuffer>);
  };
  const command = (message: ClientMessage) => send(encodeControl(message));
  const seated = Promise.withResolvers<void>();
  let [guest, slot, tick, acknowledged, poses] = [0, 0, 0, 0, 0];

  const hear = (message: ServerMessage) => {
    if (message.type === "seated") seated.resolve();
    if (message.type === "goodbye") seated.reject(new Error(message.refusal.reason));
    if (message.type === "welcome") guest = message.guest;
    if (message.type === "room") {
      slot = message.room.players.find((player) => player.guest === guest)?.slot ?? 0;
      if (message.room.host === guest) hostCommands(message.room).forEach(command);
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
  command({ type: "hello", protocol: PROTOCOL_VERSION, release, token, screen: false });
  command({ type: "seats", seats: [{ name: "", input: "camera" }] });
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
      if (++poses % POSES_A_CLAIM === slot) send(claimAt(packed, tick));
    },
    close: () => socket.close(),
  };
}
