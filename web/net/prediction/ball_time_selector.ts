import { BODY_LINKS } from "../../../shared/body/body_parts.ts";
import type { Pose } from "../../../shared/body/pose.ts";
import { HEAD_RADIUS, JOINT_COUNT } from "../../../shared/body/skeleton.ts";
import { type Ball, NONE } from "../../../shared/physics/ball.ts";
import { clamp } from "../../../shared/physics/clamp.ts";
import type { Collider } from "../../../shared/physics/collider.ts";
import { Gap } from "../../../shared/physics/gap.ts";
import { TICK_SECONDS } from "../../../shared/physics/tick.ts";
import { HIT_GAP } from "../../../shared/world/step.ts";
import { byId } from "../../../shared/world/world.ts";
import type { View } from "../view.ts";
import { Forecast } from "./forecast.ts";
import type { Timeline } from "./timeline.ts";

/** Ticks of a ball's way that are looked at, about the time that it needs to change clocks. */
const LOOK_AHEAD = 33;
/** Ticks between the points that are looked at. */
const STRIDE = 3;
/** Ticks past my own time for which the way is simulated, bounces and all. After that it is an arc. */
const SIMULATED = 12;

/** Units from a limb within which a ball may be touched now, and more for each tick further off. */
const NEAR = 20;
const MY_REACH = 5;
const THEIR_REACH = 2.5;
/** The chance of a touch at one point, for a ball that is right on a limb. */
const TOUCH = 0.7;

/** How many times my chance outweighs a friend's. Where the two conflict, instant wins. */
const MY_WEIGHT = 28;
/** Steepens the choice, since a ball that is half way between two times suits neither. */
const DECISIVENESS = 3;
/** Ticks that a ball near a friend lags at least: too few to feel, and they spare some guesses. */
const CAUTION = 1.5;

const gap = new Gap();

/**
 * Says whose time a ball belongs in: that of the player who is likely to touch it next. In a game
 * that is played with held colliders, those stand for the bodies.
 */
export class BallTimeSelector {
  readonly #forecast: Forecast;
  readonly #slots: ReadonlyMap<number, unknown>;
  /** Left, right, top and bottom of each body in the view. */
  readonly #bounds: number[] = [];
  readonly #held: Collider[] = [];
  #heldCount = 0;
  #view!: View;
  #bodies = 0;
  /** Units from the point last measured to the nearest thing of mine, and of anyone else's. */
  #mine = 0.5;
  #theirs = 0.5;

  /** `slots` holds the slots that this device plays. */
  constructor(timeline: Timeline, slots: ReadonlyMap<number, unknown>) {
    this.#forecast = new Forecast(timeline);
    this.#slots = slots;
  }

  /** Takes in a frame's bodies. */
  prepare(view: View): void {
    this.#view = view;
    this.#forecast.restart(Math.ceil(view.time));
    this.#bodies = view.game.solidLimbs ? view.bodies.length : 0;
    for (let b = 0; b < this.#bodies; b++) bound(view.bodies[b].pose, this.#bounds, b * 4);
    this.#heldCount = 0;
    for (const collider of view.world.colliders) {
      if (collider.holder !== NONE) this.#held[this.#heldCount++] = collider;
    }
  }

  /**
   * From 0, if a ball that is drawn at `time` is heading for me, to 1 if for another player,
   * whose time is `lag` ticks behind mine.
   * It is NaN if the ball is heading for nobody, and may as well stay in the time it has.
   */
  shareOf(ball: Ball, time: number, lag: number): number {
    const horizon = Math.ceil(this.#view.time) + SIMULATED;
    const first = Math.ceil(time) + 1;
    let mine = 0;
    let theirs = 0;
    let untouched = 1;
    for (let tick = first; tick <= first + LOOK_AHEAD && untouched > 0.02; tick += STRIDE) {
      const then = byId(this.#forecast.ballsAt(Math.min(tick, horizon)), ball.id);
      if (then?.placedAt !== ball.placedAt) break;
      const myReach = NEAR + MY_REACH * (tick - time);
      const theirReach = NEAR + THEIR_REACH * (tick - time);
      this.#mine = myReach + ball.radius;
      this.#theirs = theirReach + ball.radius;
      this.#measure(then, Math.max(0, tick - horizon) * TICK_SECONDS);
      const leaving = slotLeftBehind(then, tick);
      const isLeavingMe = this.#slots.has(leaving);
      const isLeavingThem = leaving !== NONE && !isLeavingMe;
      const myChance = isLeavingMe ? 0 : chanceOfTouch(this.#mine - ball.radius, myReach);
      const theirChance = isLeavingThem ? 0 : chanceOfTouch(this.#theirs - ball.radius, theirReach);
      mine += untouched * myChance;
      theirs += untouched * theirChance;
      untouched *= (1 - myChance) * (1 - theirChance);
    }
    if (mine + theirs < 1e-9) return NaN;
    const share = theirs / (theirs + mine * MY_WEIGHT);
    return clamp(
      0.5 + (share - 0.5) * DECISIVENESS,
      Math.min(1, CAUTION / lag) * Math.min(1, theirs * 4),
      1,
    );
  }

  /** Lowers the two distances to those from where a ball will be after some seconds of flight. */
  #measure(ball: Ball, seconds: number): void {
    const x = ball.x + ball.vx * seconds;
    const y = ball.y + (ball.vy + ball.gravity * seconds / 2) * seconds;
    const bounds = this.#bounds;
    for (let b = 0, at = 0; b < this.#bodies; b++, at += 4) {
      const { pose, mine } = this.#view.bodies[b];
      const reach = mine ? this.#mine : this.#theirs;
      if (x < bounds[at] - reach || x > bounds[at + 1] + reach) continue;
      if (y < bounds[at + 2] - reach || y > bounds[at + 3] + reach) continue;
      this.#note(mine, distanceTo(pose, x, y, reach));
    }
    for (let h = 0; h < this.#heldCount; h++) {
      const collider = this.#held[h];
      this.#note(this.#slots.has(collider.holder), gap.toCollider(x, y, collider).distance);
    }
  }

  #note(mine: boolean, distance: number): void {
    if (mine) this.#mine = Math.min(this.#mine, distance);
    else this.#theirs = Math.min(this.#theirs, distance);
  }
}

/** A ball that is just leaving a player is near them, but is not theirs for that. */
function slotLeftBehind({ lastSlot, touchedAt }: Ball, tick: number): number {
  if (lastSlot === NONE) return NONE;
  const since = tick - touchedAt[lastSlot];
  return since > STRIDE && since <= HIT_GAP ? lastSlot : NONE;
}

function chanceOfTouch(distance: number, reach: number): number {
  const closeness = clamp(1 - distance / reach, 0, 1);
  return TOUCH * closeness * closeness;
}

function bound({ joints, seen }: Pose, bounds: number[], at: number): void {
  bounds[at] = bounds[at + 2] = Infinity;
  bounds[at + 1] = bounds[at + 3] = -Infinity;
  for (let i = 0; i < JOINT_COUNT * 2; i++) {
    if (!(seen >> (i >> 1) & 1)) continue;
    const low = at + (i & 1) * 2;
    bounds[low] = Math.min(bounds[low], joints[i] - HEAD_RADIUS);
    bounds[low + 1] = Math.max(bounds[low + 1], joints[i] + HEAD_RADIUS);
  }
}

/** Units from a point to a pose's surface, or `nearest` if that is less. */
function distanceTo({ joints, seen }: Pose, x: number, y: number, nearest: number): number {
  for (let link = 0; link < BODY_LINKS.length; link++) {
    const { from, to, radius } = BODY_LINKS[link];
    const ax = joints[from * 2] - x, ay = joints[from * 2 + 1] - y;
    const bx = joints[to * 2] - x, by = joints[to * 2 + 1] - y;
    const reach = nearest + radius;
    if ((ay > reach && by > reach) || (ay < -reach && by < -reach)) continue;
    if ((ax > reach && bx > reach) || (ax < -reach && bx < -reach)) continue;
    if (!(seen >> from & seen >> to & 1)) continue;
    nearest = Math.min(nearest, gap.toSegment(-ax, -ay, bx - ax, by - ay).distance - radius);
  }
  return nearest;
}
