import { type Body, retractPoses } from "../../../shared/body/body.ts";
import { copyPose, createPose, type Pose } from "../../../shared/body/pose.ts";
import { NONE } from "../../../shared/physics/ball.ts";
import type { TickEvent } from "../../../shared/physics/scene.ts";
import { KIND, ProtocolError } from "../../../shared/protocol/kinds.ts";
import {
  decodePong,
  encodeAcknowledge,
  encodePing,
  encodePose,
  encodeResync,
} from "../../../shared/protocol/play.ts";
import {
  decodeInputFrame,
  decodeKeyframe,
  shortChecksum,
} from "../../../shared/protocol/snapshot/snapshot.ts";
import type { Game } from "../../../shared/world/game.ts";
import { MAX_CLAIM_AGE } from "../../../shared/world/hit_claim.ts";
import type { WorldState } from "../../../shared/world/world.ts";
import { extrapolatePose } from "./extrapolate.ts";
import { OwnClaims } from "./own_claims.ts";
import { OwnPoses } from "./own_poses.ts";
import { Timeline } from "./timeline.ts";
import { Timing } from "./timing.ts";

/** Ticks of snapshots that may go unacknowledged. Poses carry acknowledgements for nothing. */
const ACKNOWLEDGE_TICKS = 16;

/** Milliseconds without word of an arrival after which a ping asks for one. */
const PING_MS = 1000;

/** This device's copy of the room's world, kept in step with the server and run ahead of it. */
export class Replica {
  readonly timeline: Timeline;
  readonly timing = new Timing();
  /** Whether a keyframe has come. */
  started = false;
  /** The newest pose of each of this device's slots. */
  readonly poses = new Map<number, Pose>();

  readonly #send: (message: Uint8Array) => void;
  readonly #own = new Map<number, OwnPoses>();
  readonly #claims: OwnClaims;
  /** The tick of the last event of mine that was shown. No new pose may change it, and undo that. */
  #sealedTick = 0;
  /** The bodies whose last pose is extrapolated. */
  readonly #extrapolated: Body[] = [];
  /** Whether input frames apply. After a mismatch they don't, until the next keyframe. */
  #synced = false;
  #acknowledged = 0;
  #ping = { id: 0, sentAtMs: -Infinity };
  #measuredAtMs = -Infinity;

  constructor(send: (message: Uint8Array) => void, games: readonly Game[]) {
    this.#send = send;
    this.timeline = new Timeline(games);
    this.#claims = new OwnClaims(this.timeline);
  }

  setSlots(slots: readonly number[]): void {
    this.#retractUnconfirmed();
    for (const slot of this.#own.keys()) {
      if (slots.includes(slot)) continue;
      this.#own.delete(slot);
      this.poses.delete(slot);
    }
    for (const slot of slots) {
      if (this.#own.has(slot)) continue;
      this.#own.set(slot, new OwnPoses(this.timeline.bodies[slot]));
      this.poses.set(slot, createPose());
    }
    this.#addUnconfirmed();
    this.timeline.rewind(0);
  }

  /** This device's time, in ticks. */
  time(nowMs: number): number {
    return this.#own.size > 0 ? this.timing.ownTime(nowMs) : this.timing.othersTime(nowMs);
  }

  sendPose(slot: number, pose: Pose, duration: number, nowMs: number): void {
    const own = this.#own.get(slot);
    if (!own || !this.started) return;
    copyPose(this.poses.get(slot)!, pose);
    // The tick that is being drawn, so that the limb starts on its way in the very next frame.
    const { confirmedTick } = this.timeline;
    let stamp = Math.max(Math.floor(this.time(nowMs)), confirmedTick, this.#sealedTick) + 1;
    if (!own.accepts(stamp)) stamp++;
    if (!own.accepts(stamp)) return;
    const input = own.add(pose, stamp, duration, nowMs);
    this.timeline.rewind(stamp);
    this.#acknowledged = confirmedTick;
    this.#send(encodePose(slot, input, confirmedTick));
  }

  /**
   * Stands by an event that was shown at a time, if it is mine. No later pose of mine will undo it,
   * and a hit by a limb is claimed, so that no friend's pose will either.
   */
  standBy(event: TickEvent, time: number): void {
    const { kind, id, other, slot, tick } = event;
    if (!this.#own.has(slot) || (kind !== "hit" && id !== NONE)) return;
    this.#sealedTick = Math.max(this.#sealedTick, tick);
    const isOpen = tick > this.timeline.confirmedTick && Math.ceil(time) - tick <= MAX_CLAIM_AGE;
    const claim = kind === "hit" && other === NONE && isOpen && this.#claims.add(event);
    if (claim) this.#send(claim);
  }

  receive(message: Uint8Array, nowMs: number): void {
    if (message[0] === KIND.pong) return this.#takePong(message);
    if (message[0] !== KIND.keyframe && message[0] !== KIND.inputFrame) {
      throw new ProtocolError(`Cannot read message: a server sends no kind ${message[0]}`);
    }
    if (message[0] === KIND.inputFrame && !this.#synced) return;

    this.#retractUnconfirmed();
    try {
      if (message[0] === KIND.keyframe) this.#takeKeyframe(message);
      else this.#takeInputFrame(message, nowMs);
    } finally {
      this.#addUnconfirmed();
    }
    this.timing.noteSnapshot(this.timeline.confirmedTick, nowMs);
    this.#answer(nowMs);
  }

  /** Leaves every body as the server has it. */
  #retractUnconfirmed(): void {
    for (const own of this.#own.values()) own.retract();
    while (this.#extrapolated.length > 0) retractPoses(this.#extrapolated.pop()!, 1);
  }

  /** Adds my inputs that are still on their way, and an extrapolation of everyone else's. */
  #addUnconfirmed(): void {
    const { bodies, confirmedTick } = this.timeline;
    this.#claims.restore();
    for (let slot = 0; slot < bodies.length; slot++) {
      const own = this.#own.get(slot);
      if (own) own.restore(confirmedTick);
      else if (extrapolatePose(bodies[slot], confirmedTick)) this.#extrapolated.push(bodies[slot]);
    }
  }

  #takeKeyframe(message: Uint8Array): void {
    const state = decodeKeyframe(message, this.timeline.bodies);
    this.#checkGame(state);
    this.timeline.restart(state);
    this.#noteKnown(state.tick);
    this.#acknowledged = state.tick;
    this.started = this.#synced = true;
  }

  #takeInputFrame(message: Uint8Array, nowMs: number): void {
    const { timeline } = this;
    const { tick, checksum, receipts, claims, state } = decodeInputFrame(
      message,
      timeline.confirmedTick,
      timeline.bodies,
      timeline.at(timeline.confirmedTick).world.config,
    );
    if (state) this.#checkGame(state);
    for (const { slot, stamp, early } of receipts) {
      const sentAtMs = this.#own.get(slot)?.settle(stamp);
      if (sentAtMs === undefined) continue;
      this.timing.noteArrival(sentAtMs, stamp - early);
      this.#measuredAtMs = nowMs;
    }
    this.#claims.settle(claims);
    this.#noteKnown(tick);
    timeline.setClaims(claims);
    timeline.rewind(0);
    const { world } = timeline.at(tick);
    timeline.confirm(tick, state);
    if (shortChecksum(world) === checksum) return;
    this.#synced = false;
    this.#send(encodeResync());
  }

  #checkGame({ round }: WorldState): void {
    if (this.timeline.games.some(({ id }) => id === round.game)) return;
    throw new ProtocolError("Cannot read snapshot: its game is not one of this page's");
  }

  /** Past this tick the others' silence means nothing, so their limbs stay where last known. */
  #noteKnown(tick: number): void {
    this.timeline.bodies.forEach((body, slot) => {
      body.knownTo = this.#own.has(slot) ? Infinity : tick;
    });
  }

  #takePong(message: Uint8Array): void {
    const { id, time } = decodePong(message);
    if (id === this.#ping.id) this.timing.noteArrival(this.#ping.sentAtMs, time);
  }

  #answer(nowMs: number): void {
    const { confirmedTick } = this.timeline;
    if (confirmedTick - this.#acknowledged >= ACKNOWLEDGE_TICKS) {
      this.#acknowledged = confirmedTick;
      this.#send(encodeAcknowledge(confirmedTick));
    }
    if (nowMs - this.#measuredAtMs < PING_MS) return;
    this.#measuredAtMs = nowMs;
    this.#ping = { id: this.#ping.id + 1 & 0xffff, sentAtMs: nowMs };
    this.#send(encodePing(this.#ping.id));
  }
}
