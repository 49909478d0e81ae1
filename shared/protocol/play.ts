/**
 * The small messages of play. Numbers are little-endian, after the byte of the kind.
 *
 * - `pose`: slot, grip and whether it is held (1), tick (2), duration (1),
 *   acknowledged tick (2), seen joints (4), then x and y of each seen joint (3)
 * - `acknowledge`: the tick of the newest snapshot received (2)
 * - `ping`: any number (2); `pong`: that number (2), and the room's time in ticks (8)
 * - `resync`: nothing; it asks for a keyframe
 * - `claim`: see `claims.ts`
 */
import type { PoseInput } from "../body/pose.ts";
import { ALL_JOINTS, hasJoint, JOINT_COUNT } from "../body/skeleton.ts";
import { COORDINATE_MIN, DURATION_BITS, packDuration, unpackDuration, widenTick } from "./grid.ts";
import { KIND, ProtocolError } from "./kinds.ts";

const POSE_HEADER = 11;
/** The bit of a pose's second byte that says it is a repeat. */
const HELD = 1 << 5;

/** What a client can say in play. It is filled in place, since a server reads thousands a second. */
export interface PlayMessage {
  kind: number;
  /** The number of a `ping`, or the tick that an `acknowledge` or a `pose` acknowledges. */
  value: number;
  slot: number;
  readonly input: PoseInput;
}

export interface Pong {
  id: number;
  /** Ticks, with a fraction: when the ping arrived. */
  time: number;
}

/** Encodes a pose that `quantise` made. */
export function encodePose(slot: number, input: PoseInput, acknowledged: number): Uint8Array {
  const { tick, seen, joints } = input;
  const bytes = new Uint8Array(poseSize(seen));
  bytes[0] = KIND.pose;
  bytes[1] = slot | input.grip << 3 | (input.source === "held" ? HELD : 0);
  put(bytes, 2, tick, 2);
  bytes[4] = packDuration(input.duration);
  put(bytes, 5, acknowledged, 2);
  put(bytes, 7, seen, 4);
  for (let joint = 0, at = POSE_HEADER; joint < JOINT_COUNT; joint++) {
    if (!hasJoint(seen, joint)) continue;
    const x = joints[joint * 2] - COORDINATE_MIN;
    const y = joints[joint * 2 + 1] - COORDINATE_MIN;
    put(bytes, at, x | y << 12, 3);
    at += 3;
  }
  return bytes;
}

export function encodeAcknowledge(tick: number): Uint8Array {
  return Uint8Array.of(KIND.acknowledge, tick, tick >> 8);
}

export function encodePing(id: number): Uint8Array {
  return Uint8Array.of(KIND.ping, id, id >> 8);
}

export function encodeResync(): Uint8Array {
  return Uint8Array.of(KIND.resync);
}

/** Reads a client's message into `message`. `now` is the room's tick. */
export function decodePlay(bytes: Uint8Array, now: number, message: PlayMessage): PlayMessage {
  message.kind = bytes[0];
  switch (message.kind) {
    case KIND.pose:
      decodePose(bytes, now, message);
      break;
    case KIND.acknowledge:
      expectSize(bytes, 3, "acknowledgement");
      message.value = widenTick(bytes[1] | bytes[2] << 8, now);
      break;
    case KIND.ping:
      expectSize(bytes, 3, "ping");
      message.value = bytes[1] | bytes[2] << 8;
      break;
    case KIND.resync:
      expectSize(bytes, 1, "resync");
      break;
    default:
      throw new ProtocolError(
        `Cannot read message: a client sends no kind ${bytes[0] ?? "at all"}`,
      );
  }
  return message;
}

function decodePose(bytes: Uint8Array, now: number, message: PlayMessage): void {
  const seen = bytes[7] | bytes[8] << 8 | bytes[9] << 16 | bytes[10] << 24;
  expectSize(bytes, poseSize(seen), "pose");
  if (seen & ~ALL_JOINTS || bytes[1] >> 6 || bytes[4] >> DURATION_BITS) {
    throw new ProtocolError("Cannot read pose: it sets bits that have no meaning");
  }
  const { input } = message;
  message.slot = bytes[1] & 7;
  message.value = widenTick(bytes[5] | bytes[6] << 8, now);
  input.grip = bytes[1] >> 3 & 3;
  input.source = bytes[1] & HELD ? "held" : "measured";
  input.tick = widenTick(bytes[2] | bytes[3] << 8, now);
  input.duration = unpackDuration(bytes[4]);
  input.seen = seen;
  const { joints } = input;
  for (let joint = 0, at = POSE_HEADER; joint < JOINT_COUNT; joint++) {
    if (!hasJoint(seen, joint)) continue;
    const both = bytes[at] | bytes[at + 1] << 8 | bytes[at + 2] << 16;
    joints[joint * 2] = (both & 0xfff) + COORDINATE_MIN;
    joints[joint * 2 + 1] = (both >> 12) + COORDINATE_MIN;
    at += 3;
  }
}

export function encodePong({ id, time }: Pong): Uint8Array {
  const bytes = new Uint8Array(11);
  bytes[0] = KIND.pong;
  put(bytes, 1, id, 2);
  new DataView(bytes.buffer).setFloat64(3, time, true);
  return bytes;
}

export function decodePong(bytes: Uint8Array): Pong {
  expectSize(bytes, 11, "pong");
  const time = new DataView(bytes.buffer, bytes.byteOffset).getFloat64(3, true);
  if (!Number.isFinite(time)) throw new ProtocolError(`Cannot read pong: its time is ${time}`);
  return { id: bytes[1] | bytes[2] << 8, time };
}

function poseSize(seen: number): number {
  if (seen === ALL_JOINTS) return POSE_HEADER + 3 * JOINT_COUNT;
  let size = POSE_HEADER;
  for (let rest = seen & ALL_JOINTS; rest !== 0; rest &= rest - 1) size += 3;
  return size;
}

function put(bytes: Uint8Array, at: number, value: number, size: number): void {
  for (let i = 0; i < size; i++) bytes[at + i] = value >> 8 * i;
}

function expectSize(bytes: Uint8Array, size: number, what: string): void {
  if (bytes.length === size) return;
  throw new ProtocolError(`Cannot read ${what}: it has ${bytes.length} bytes, and needs ${size}`);
}
