import { tweenAt } from "../../../../shared/body/body.ts";
import { length } from "../../../../shared/physics/ball.ts";
import type { Point } from "../../../../shared/physics/slide.ts";
import { TICK_MS, TICKS_PER_SECOND } from "../../../../shared/physics/tick.ts";
import { READY_HOLD_MS } from "../../../../shared/protocol/control/wire.ts";
import { MAX_PLAYERS } from "../../../../shared/world/arena.ts";
import { laneOf, playerAt, type World } from "../../../../shared/world/world.ts";
import { Hold } from "./hold.ts";
import { hasArmsCrossed, hasBothHandsUp, type Joints, raisedHand } from "./postures.ts";

const HOLD_TICKS = Math.round(READY_HOLD_MS / TICK_MS);

/** Ticks after someone is first seen in which one raised hand is still the one that got them in. */
const ARRIVAL_TICKS = 2.5 * TICKS_PER_SECOND;

/** Arm spans that one raised hand may wander. A wave stays within it, and batting a ball does not. */
const WANDER = 0.2;

interface Watched {
  readonly hold: Hold;
  /** The tick at which they were first seen, and where their one hand went up. */
  arrivedAt?: number;
  raisedAt?: Point;
}

/** Who has said that they are ready, by a button or with a hand. Each is a bit for each slot. */
export class Readiness {
  ready = 0;
  raised = 0;
  /** Those whose hands are busy with their cards. */
  choosing = 0;
  readonly #slots = Array.from({ length: MAX_PLAYERS }, (): Watched => ({ hold: new Hold() }));

  set(slots: number, ready: boolean): void {
    this.ready = ready ? this.ready | slots : this.ready & ~slots;
    this.raised &= ~slots;
  }

  clear(): void {
    this.ready = this.raised = 0;
  }

  /** Looks at the hands of the camera players who are not yet ready. */
  watchHands(world: World): void {
    const { bodies, tick } = world;
    this.#slots.forEach((watched, slot) => {
      const bit = 1 << slot;
      const isCamera = playerAt(world, slot)?.input === "camera";
      const body = isCamera ? tweenAt(bodies[slot], tick) : undefined;
      if (!isCamera) watched.arrivedAt = undefined;
      else if (body?.seen) watched.arrivedAt ??= tick;
      if (this.ready & bit) return;
      if (!(this.raised & bit)) watched.hold.drop();
      const isUp = body !== undefined && !(this.choosing & bit) &&
        isAsking(watched, body, laneOf(world, slot).span, tick);
      const held = watched.hold.look(isUp, tick);
      this.raised = watched.hold.isOn ? this.raised | bit : this.raised & ~bit;
      if (held >= HOLD_TICKS) this.set(bit, true);
    });
  }
}

function isAsking(watched: Watched, body: Joints, span: number, tick: number): boolean {
  if (hasArmsCrossed(body, span)) return false;
  if (hasBothHandsUp(body)) return true;
  const hand = raisedHand(body);
  if (!hand || tick - (watched.arrivedAt ?? tick) < ARRIVAL_TICKS) return false;
  const from = watched.raisedAt;
  if (!watched.hold.isOn || !from || length(hand.x - from.x, hand.y - from.y) > WANDER * span) {
    watched.raisedAt = hand;
    watched.hold.drop();
  }
  return true;
}
