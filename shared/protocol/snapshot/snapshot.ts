/**
 * Snapshots. The step is exact, so whoever has one world and the poses since can work out the next.
 *
 * - A `keyframe` is every body's tweens, then the world's state.
 * - An `input frame` is its tick (2 bytes), the world's checksum (2), the poses accepted since the
 *   snapshot before, and the claims judged since. The state follows only if the room changed it by
 *   other means than a step.
 */
import { type Body, retractPoses, schedulePose } from "../../body/body.ts";
import { createPoseInput } from "../../body/pose.ts";
import { createTween, type PoseTween } from "../../body/pose_tween.ts";
import { checksum } from "../../world/checksum.ts";
import type { HitClaim } from "../../world/hit_claim.ts";
import type { World, WorldState } from "../../world/world.ts";
import { readClaim, writeClaim } from "../claims.ts";
import { widenTick } from "../grid.ts";
import { KIND, ProtocolError } from "../kinds.ts";
import { BitReader, BitWriter, fold, unfold } from "./bits.ts";
import { readPose, readTween, writePose, writeTween } from "./poses.ts";
import { decodeState, encodeState } from "./state.ts";

/** Ticks from one snapshot to the next: 30 a second. */
export const SNAPSHOT_TICKS = 2;

/** Ticks. A pose stamped further from the room's time than this is not accepted. */
export const MAX_LEAD = 60;

/** A pose's earliness counts quarters of a tick. */
const EARLY_STEPS = 4;

const INPUT_FRAME_HEADER = 5;

/** The server's word on a pose, by which its sender steers their clock. */
export interface Receipt {
  slot: number;
  /** The tick that the pose was stamped with. A late one took a later tick. */
  stamp: number;
  /** Ticks by which it came before its stamp. Negative if it was late. */
  early: number;
}

export interface InputFrame {
  tick: number;
  /** To be compared with `shortChecksum` of the world at that tick. */
  checksum: number;
  receipts: Receipt[];
  claims: HitClaim[];
  state?: WorldState;
}

export function shortChecksum(world: WorldState): number {
  return checksum(world) & 0xffff;
}

/** Gathers the poses that a room accepts, and makes the input frames that carry them. */
export class InputFrameWriter {
  readonly #bits = new BitWriter();
  #since: number;
  /** The config that the last state was sent with. */
  #config: unknown;

  /** `tick` is that of the snapshot which the first input frame follows. */
  constructor(tick: number) {
    this.#since = tick;
  }

  /** Notes the pose that was just scheduled on a body. */
  add(body: Body, { slot, stamp, early }: Receipt): void {
    const bits = this.#bits;
    const tween = body.tweens[body.tweens.length - 1];
    bits.write(slot << 1 | 1, 4);
    bits.writeSmall(tween.tick - this.#since - 1, 1);
    bits.writeSmall(tween.tick - stamp, 0);
    bits.writeSmall(fold(Math.floor(early * EARLY_STEPS)), 3);
    writePose(bits, tween, body.tweens.at(-2));
  }

  take(world: World, withState: boolean): Uint8Array {
    this.#bits.write(0, 1);
    for (const claim of world.claims) {
      if (claim.tick > world.tick) continue;
      this.#bits.write(1, 1);
      this.#bits.writeSmall(world.tick - claim.tick, 0);
      writeClaim(this.#bits, claim);
    }
    this.#bits.write(0, 1);
    const bytes = this.#bits.take(
      INPUT_FRAME_HEADER,
      withState ? encodeState(world, world.config !== this.#config) : undefined,
    );
    const sum = shortChecksum(world);
    bytes[0] = KIND.inputFrame;
    bytes[1] = world.tick;
    bytes[2] = world.tick >> 8;
    bytes[3] = sum;
    bytes[4] = sum >> 8;
    this.#since = world.tick;
    if (withState) this.#config = world.config;
    return bytes;
  }
}

/** Reads the input frame that follows the snapshot of tick `since`, and schedules its poses. */
export function decodeInputFrame(
  bytes: Uint8Array,
  since: number,
  bodies: readonly Body[],
  config: unknown = null,
): InputFrame {
  const bits = new BitReader(bytes, 1);
  const tick = widenTick(bits.read(16), since);
  if (tick !== since + SNAPSHOT_TICKS) {
    throw new ProtocolError(`Cannot apply snapshot: tick ${tick} does not follow tick ${since}`);
  }
  const inputFrame: InputFrame = { tick, checksum: bits.read(16), receipts: [], claims: [] };
  while (bits.read(1)) {
    const slot = bits.read(3);
    input.tick = since + 1 + bits.readSmall(1);
    const stamp = input.tick - bits.readSmall(0);
    inputFrame.receipts.push({ slot, stamp, early: unfold(bits.readSmall(3)) / EARLY_STEPS });
    readPose(bits, input, bodies[slot].tweens.at(-1));
    schedulePose(bodies[slot], input);
  }
  while (bits.read(1)) {
    const judgedAt = tick - bits.readSmall(0);
    inputFrame.claims.push({ ...readClaim(bits, tick), tick: judgedAt });
  }
  if (bits.rest().length > 0) inputFrame.state = { ...decodeState(bits.rest(), config), tick };
  return inputFrame;
}

const input = createPoseInput();

/** To be sent only at a tick at which an input frame was just taken, in place of that input frame. */
export function encodeKeyframe(world: World): Uint8Array {
  const bits = new BitWriter();
  for (const { tweens } of world.bodies) {
    bits.write(tweens.length, 8);
    for (const tween of tweens) {
      // A tween of long ago is only the base of the next input frame, so its age needn't be exact.
      bits.writeSmall(fold(Math.max(tween.tick - world.tick, -MAX_LEAD)), 2);
      writeTween(bits, tween);
    }
  }
  const bytes = bits.take(1, encodeState(world, true));
  bytes[0] = KIND.keyframe;
  return bytes;
}

/** Reads a keyframe, and puts its tweens in place of those in `bodies`. */
export function decodeKeyframe(bytes: Uint8Array, bodies: readonly Body[]): WorldState {
  const bits = new BitReader(bytes, 1);
  const lists = bodies.map(() =>
    Array.from({ length: bits.read(8) }, (): PoseTween => {
      const tween = createTween();
      tween.tick = unfold(bits.readSmall(2));
      readTween(bits, tween);
      return tween;
    })
  );
  const state = decodeState(bits.rest(), null);
  bodies.forEach((body, slot) => {
    retractPoses(body, body.tweens.length);
    body.spare.length = 0;
    for (const tween of lists[slot]) tween.tick += state.tick;
    body.tweens.push(...lists[slot]);
  });
  return state;
}
