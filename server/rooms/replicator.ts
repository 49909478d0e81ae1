import { forgetBefore, schedulePose } from "../../shared/body/body.ts";
import { createPose, type Figure, type Pose } from "../../shared/body/pose.ts";
import type { Connection } from "../../shared/protocol/connection.ts";
import { quantise, widenTick } from "../../shared/protocol/grid.ts";
import { KIND } from "../../shared/protocol/kinds.ts";
import { decodePlay, encodePong, type PlayMessage } from "../../shared/protocol/play.ts";
import {
  DifferenceWriter,
  encodeKeyframe,
  MAX_LEAD,
  type Receipt,
  SNAPSHOT_TICKS,
} from "../../shared/protocol/snapshot/snapshot.ts";
import { MAX_PLAYERS } from "../../shared/world/arena.ts";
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

/** A client's place in the stream of snapshots. */
export interface Listener {
  readonly connection: Pick<Connection, "send">;
  /** `synced` gets differences, `lost` is owed a keyframe, and `behind` gets nothing. */
  status: "synced" | "lost" | "behind";
  sent: number;
  acknowledged: number;
  keyframedAt: number;
}

// Scratch space, shared by every room. Nothing in it outlives a call.
const message: PlayMessage = { kind: 0, value: 0, slot: 0, pose: createPose() };
const receipt: Receipt = { slot: 0, stamp: 0, early: 0 };

/** A room's world as its clients meet it: poses go in, and snapshots come out. */
export class Feed {
  readonly #world: World;
  readonly #listeners: Listener[] = [];
  readonly #differences: DifferenceWriter;
  readonly #posesTaken = new Uint8Array(MAX_PLAYERS);
  #steps = 0;
  #changed = false;

  constructor(world: World) {
    this.#world = world;
    this.#differences = new DifferenceWriter(world.tick);
  }

  /** Starts sending snapshots to a connection, with a keyframe at the next one. */
  join(connection: Pick<Connection, "send">): Listener {
    const { tick } = this.#world;
    const listener: Listener = {
      connection,
      status: "lost",
      sent: tick,
      acknowledged: tick,
      keyframedAt: tick - KEYFRAME_GAP,
    };
    this.#listeners.push(listener);
    return listener;
  }

  leave(listener: Listener): void {
    const index = this.#listeners.indexOf(listener);
    if (index >= 0) this.#listeners.splice(index, 1);
  }

  /**
   * Takes a client's message of play, or throws a `ProtocolError`. Its poses count only for `slots`.
   * `sinceStep` is the share of a tick that has passed since the last step was due.
   */
  receive(
    listener: Listener,
    bytes: Uint8Array,
    slots: readonly number[],
    sinceStep: number,
  ): void {
    const { tick } = this.#world;
    const { kind, value, slot, pose } = decodePlay(bytes, tick, message);
    if (kind === KIND.pose || kind === KIND.acknowledge) acknowledge(listener, value);
    if (kind === KIND.pose && slots.includes(slot)) this.#accept(slot, pose, tick + sinceStep);
    // Even from one that is behind: it acknowledges nothing more until it has a keyframe.
    if (kind === KIND.resync) listener.status = "lost";
    if (kind === KIND.ping && listener.status !== "behind") {
      listener.connection.send(encodePong({ id: value, time: tick + sinceStep }));
    }
  }

  /** Takes a pose made on the server, for the next tick. */
  pose(slot: number, figure: Figure, duration: number): void {
    const { tick } = this.#world;
    this.#accept(slot, quantise(message.pose, figure, tick + 1, duration), tick);
  }

  /** To be called after any change to the world other than a step, which clients can't work out. */
  changed(): void {
    this.#changed = true;
  }

  /** Steps the world, and sends a snapshot when one is due. */
  step(): void {
    step(this.#world);
    if (++this.#steps % SNAPSHOT_TICKS === 0) this.#broadcast();
  }

  #accept(slot: number, pose: Pose, now: number): void {
    const { tick, bodies } = this.#world;
    const body = bodies[slot];
    forgetBefore(body, tick);
    const flooding = this.#posesTaken[slot] >= MAX_POSES || body.travels.length >= MAX_WAITING;
    if (flooding || Math.abs(pose.tick - tick) > MAX_LEAD) return;
    this.#posesTaken[slot]++;
    receipt.slot = slot;
    receipt.stamp = pose.tick;
    receipt.early = pose.tick - now;
    pose.tick = Math.max(pose.tick, tick + 1);
    schedulePose(body, pose);
    this.#differences.add(body, receipt);
  }

  #broadcast(): void {
    const world = this.#world;
    const { tick } = world;
    const difference = this.#differences.take(world, this.#changed);
    this.#changed = false;
    this.#posesTaken.fill(0);
    let keyframe: Uint8Array | undefined;
    // Backwards, since a send can close a connection and so remove its listener.
    for (let i = this.#listeners.length - 1; i >= 0; i--) {
      const listener = this.#listeners[i];
      if (!listener) continue;
      const lagging = listener.sent - listener.acknowledged >= MAX_BEHIND;
      if (lagging && listener.status === "synced") listener.status = "behind";
      if (listener.status === "synced") {
        listener.sent = tick;
        listener.connection.send(difference);
      } else if (listener.status === "lost" && tick - listener.keyframedAt >= KEYFRAME_GAP) {
        listener.status = "synced";
        listener.sent = listener.acknowledged = listener.keyframedAt = tick;
        listener.connection.send(keyframe ??= encodeKeyframe(world));
      }
    }
  }
}

function acknowledge(listener: Listener, tick: number): void {
  // Measured from the last tick sent, since a client may answer after its 16 bits have wrapped.
  const acknowledged = widenTick(tick, listener.sent);
  if (acknowledged > listener.sent || acknowledged < listener.acknowledged) return;
  listener.acknowledged = acknowledged;
  const caughtUp = listener.sent - listener.acknowledged <= MAX_BEHIND / 2;
  if (listener.status === "behind" && caughtUp) listener.status = "lost";
}
