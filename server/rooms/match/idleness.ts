import { tweenAt } from "../../../shared/body/body.ts";
import { HAND_JOINTS, hasJoint } from "../../../shared/body/skeleton.ts";
import { TICKS_PER_SECOND } from "../../../shared/physics/tick.ts";
import { MAX_PLAYERS } from "../../../shared/world/arena.ts";
import { laneOf, playerAt, type World } from "../../../shared/world/world.ts";

/** Ticks of doing nothing, after which a player with no camera is taken to have walked away. */
const IDLE_TICKS = 15 * TICKS_PER_SECOND;

/** Ticks without a move, after which someone is there but is not playing just now. */
const STILL_TICKS = 5 * TICKS_PER_SECOND;

/** Units by which a camera player's hand must move, about 8 cm. Tracking noise stays under it. */
const LEAST_CAMERA_MOVE = 32;

/** Ticks after a change of lane in which a page moves its resting hands by itself. */
const SETTLING_TICKS = TICKS_PER_SECOND;

interface Watched {
  /** The tick of their last move or press. */
  activeAt: number;
  /** The x and y of each hand when it last moved. */
  readonly hands: Float64Array;
  laneCentre: number;
  settledAt: number;
}

/** Tells who has put their phone down: its page goes on sending the same pair of hands. */
export class Idleness {
  /** One bit for each slot of a player with no camera who has done nothing for too long. */
  idle = 0;
  /** One bit for each slot of anyone, with a camera or without, who has not moved for a moment. */
  still = 0;
  readonly #slots = Array.from(
    { length: MAX_PLAYERS },
    (): Watched => ({ activeAt: 0, hands: new Float64Array(4), laneCentre: NaN, settledAt: 0 }),
  );
  /** The tick at which the last round's countdown ended. */
  #roundAt = -Infinity;

  constructor(private readonly world: World) {}

  /** For a press on one of the page's buttons. */
  noteActive(slots: readonly number[]): void {
    for (const slot of slots) this.#slots[slot].activeAt = this.world.tick;
  }

  /**
   * Call as a countdown starts. Reading the results is no sign of having left, so whoever has done
   * anything since the last round began gets the whole time again, from the start of play.
   */
  beginRound(): void {
    const roundAt = this.world.tick + this.world.countdown;
    for (const watched of this.#slots) {
      if (watched.activeAt > this.#roundAt) watched.activeAt = roundAt;
    }
    this.#roundAt = roundAt;
  }

  /** Looks at everyone's hands. One whose page is not in `attending` starts afresh on coming back. */
  look(attending: number): void {
    const { tick } = this.world;
    this.idle = this.still = 0;
    this.#slots.forEach((watched, slot) => {
      const input = playerAt(this.world, slot)?.input;
      const isWatched = attending >> slot & 1 && input !== undefined;
      if (!isWatched || this.#isActive(watched, slot, input === "camera")) {
        watched.activeAt = Math.max(watched.activeAt, tick);
      }
      if (tick - watched.activeAt >= STILL_TICKS) this.still |= 1 << slot;
      if (tick - watched.activeAt >= IDLE_TICKS && input !== "camera") this.idle |= 1 << slot;
    });
  }

  #isActive(watched: Watched, slot: number, byCamera: boolean): boolean {
    const { bodies, tick } = this.world;
    const { centre } = laneOf(this.world, slot);
    if (centre !== watched.laneCentre) watched.settledAt = tick + SETTLING_TICKS;
    watched.laneCentre = centre;
    const tween = tweenAt(bodies[slot], tick);
    // Coming back into the picture is a move.
    if (!tween?.seen) return byCamera;
    let moved = false;
    for (let i = 0; i < watched.hands.length; i++) {
      const joint = HAND_JOINTS[i >> 1];
      const value = tween.to[joint * 2 + i % 2];
      const least = byCamera ? LEAST_CAMERA_MOVE : 0;
      if (!hasJoint(tween.seen, joint) || Math.abs(value - watched.hands[i]) <= least) continue;
      moved = true;
      watched.hands[i] = value;
    }
    return !byCamera && tween.grip !== 0 || moved && tick >= watched.settledAt;
  }
}
