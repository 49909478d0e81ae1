import { forgetBefore, schedulePose } from "../../shared/body/body.ts";
import { createPoseInput, type Pose, type PoseInput } from "../../shared/body/pose.ts";
import { decodeClaim } from "../../shared/protocol/claims.ts";
import type { Connection } from "../../shared/protocol/connection.ts";
import { quantise, widenTick } from "../../shared/protocol/grid.ts";
import { KIND } from "../../shared/protocol/kinds.ts";
import { decodePlay, encodePong, type PlayMessage } from "../../shared/protocol/play.ts";
import {
  encodeKeyframe,
  InputFrameWriter,
  MAX_LEAD,
  type Receipt,
  SNAPSHOT_TICKS,
} from "../../shared/protocol/snapshot/snapshot.ts";
import { MAX_PLAYERS } from "../../shared/world/arena.ts";
import type { Game } from "../../shared/world/game.ts";
import { type HitClaim, MAX_CLAIM_AGE } from "../../shared/world/hit_claim.ts";
import { step } from "../../shared/world/step.ts";
import type { World } from "../../shared/world/world.ts";

/**
 * Ticks. A client this far behind is sent nothing until it answers, which bounds what piles up for
 * one that has stopped reading. A socket's own backlog shows only after megabytes.
 */
const MAX_BEHIND = 60;

/** Ticks between keyframes to one client, however often it asks. */
const KEYFRAME_GAP = 20;

/** Poses from one seat in one snapshot. More come only in the burst after a stall. */
const MAX_POSES = 4;

/** Poses that a body may have waiting: one for each tick of the longest lead. */
const MAX_WAITING = MAX_LEAD + MAX_POSES;

/** Claims that a seat may have waiting for the next snapshot. Two hands seldom make even two. */
const MAX_CLAIMS = 4;

/** A client's place in the stream of snapshots. */
export interface Subscription {
  readonly connection: Pick<Connection, "send">;
  /** `synced` gets input frames, `lost` is owed a keyframe, and `behind` gets nothing. */
  status: "synced" | "lost" | "behind";
  sent: number;
  acknowledged: number;
  keyframedAt: number;
}

// Scratch space, shared by every room. Nothing in it outlives a call.
const message: PlayMessage = { kind: 0, value: 0, slot: 0, input: createPoseInput() };
const receipt: Receipt = { slot: 0, stamp: 0, early: 0 };

/** A room's world as its clients meet it: poses go in, and snapshots come out. */
export class Replicator {
  readonly #world: World;
  readonly #subscriptions: Subscription[] = [];
  readonly #inputFrames: InputFrameWriter;
  readonly #posesTaken = new Uint8Array(MAX_PLAYERS);
  #steps = 0;
  #changed = false;

  constructor(world: World) {
    this.#world = world;
    this.#inputFrames = new InputFrameWriter(world.tick);
  }

  /** Starts sending snapshots to a connection, with a keyframe at the next one. */
  join(connection: Pick<Connection, "send">): Subscription {
    const { tick } = this.#world;
    const subscription: Subscription = {
      connection,
      status: "lost",
      sent: tick,
      acknowledged: tick,
      keyframedAt: tick - KEYFRAME_GAP,
    };
    this.#subscriptions.push(subscription);
    return subscription;
  }

  leave(subscription: Subscription): void {
    const index = this.#subscriptions.indexOf(subscription);
    if (index >= 0) this.#subscriptions.splice(index, 1);
  }

  /**
   * Takes a client's message of play, or throws a `ProtocolError`. Its inputs count only for `slots`.
   * `sinceStep` is the share of a tick that has passed since the last step was due.
   */
  receive(
    subscription: Subscription,
    bytes: Uint8Array,
    slots: readonly number[],
    sinceStep: number,
  ): void {
    const { tick } = this.#world;
    if (bytes[0] === KIND.claim) return this.#acceptClaim(decodeClaim(bytes, tick), slots);
    const { kind, value, slot, input } = decodePlay(bytes, tick, message);
    if (kind === KIND.pose || kind === KIND.acknowledge) acknowledge(subscription, value);
    if (kind === KIND.pose && slots.includes(slot)) this.#accept(slot, input, tick + sinceStep);
    // Even from one that is behind: it acknowledges nothing more until it has a keyframe.
    if (kind === KIND.resync) subscription.status = "lost";
    if (kind === KIND.ping && subscription.status !== "behind") {
      subscription.connection.send(encodePong({ id: value, time: tick + sinceStep }));
    }
  }

  /** Takes a pose made on the server, for the next tick. */
  pose(slot: number, pose: Pose, duration: number): void {
    const { tick } = this.#world;
    this.#accept(slot, quantise(message.input, pose, tick + 1, duration), tick);
  }

  /** To be called after any change to the world other than a step, which clients can't work out. */
  changed(): void {
    this.#changed = true;
  }

  /** Steps the world, and sends a snapshot when one is due. */
  step(game: Game): void {
    step(this.#world, game);
    if (++this.#steps % SNAPSHOT_TICKS === 0) this.#broadcast();
  }

  #accept(slot: number, input: PoseInput, now: number): void {
    const { tick, bodies } = this.#world;
    const body = bodies[slot];
    forgetBefore(body, tick);
    const flooding = this.#posesTaken[slot] >= MAX_POSES || body.tweens.length >= MAX_WAITING;
    if (flooding || Math.abs(input.tick - tick) > MAX_LEAD) return;
    this.#posesTaken[slot]++;
    receipt.slot = slot;
    receipt.stamp = input.tick;
    receipt.early = input.tick - now;
    input.tick = Math.max(input.tick, tick + 1);
    schedulePose(body, input);
    this.#inputFrames.add(body, receipt);
  }

  /** Keeps a claim for its tick. The step judges it, here and on every client alike. */
  #acceptClaim(claim: HitClaim, slots: readonly number[]): void {
    const world = this.#world;
    claim.tick = Math.max(claim.hitTick, world.tick + 1);
    const timely = claim.tick - claim.hitTick <= MAX_CLAIM_AGE &&
      claim.tick - world.tick <= MAX_LEAD;
    const flooding = world.claims.filter(({ slot }) => slot === claim.slot).length >= MAX_CLAIMS;
    if (slots.includes(claim.slot) && timely && !flooding) world.claims = [...world.claims, claim];
  }

  #broadcast(): void {
    const world = this.#world;
    const { tick } = world;
    const inputFrame = this.#inputFrames.take(world, this.#changed);
    this.#changed = false;
    this.#posesTaken.fill(0);
    if (world.claims.length > 0) world.claims = world.claims.filter((claim) => claim.tick > tick);
    let keyframe: Uint8Array | undefined;
    // Backwards, since a send can close a connection and so remove its subscription.
    for (let i = this.#subscriptions.length - 1; i >= 0; i--) {
      const subscription = this.#subscriptions[i];
      if (!subscription) continue;
      const lagging = subscription.sent - subscription.acknowledged >= MAX_BEHIND;
      if (lagging && subscription.status === "synced") subscription.status = "behind";
      if (subscription.status === "synced") {
        subscription.sent = tick;
        subscription.connection.send(inputFrame);
      } else if (
        subscription.status === "lost" && tick - subscription.keyframedAt >= KEYFRAME_GAP
      ) {
        subscription.status = "synced";
        subscription.sent = subscription.acknowledged = subscription.keyframedAt = tick;
        subscription.connection.send(keyframe ??= encodeKeyframe(world));
      }
    }
  }
}

function acknowledge(subscription: Subscription, tick: number): void {
  // Measured from the last tick sent, since a client may answer after its 16 bits have wrapped.
  const acknowledged = widenTick(tick, subscription.sent);
  if (acknowledged > subscription.sent || acknowledged < subscription.acknowledged) return;
  subscription.acknowledged = acknowledged;
  const caughtUp = subscription.sent - subscription.acknowledged <= MAX_BEHIND / 2;
  if (subscription.status === "behind" && caughtUp) subscription.status = "lost";
}
