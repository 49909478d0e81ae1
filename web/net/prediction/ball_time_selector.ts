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

/** Ticks between the points that are looked at. */
const STRIDE = 3;
/** Ticks past my own time for which the way is simulated, bounces and all. After that it is an arc. */
const SIMULATED = 12;

/** Units from a limb within which a ball may be touched now. */
const NEAR = 20;
/** Units more for each tick further off. Mine also covers a bounce off a friend that was not foreseen. */
const MY_REACH = 9;
const THEIR_REACH = 2.5;

/** Ticks of lag that a ball makes up in each tick of its way, with its clock at 1.5 times real time. */
const CATCH_UP = 1 / 3;
/** A ball is to be in my time this share of the friends' lag before I might touch it. */
const HEAD_START = 0.5;

const gap = new Gap();

/**
 * Says whose time a ball belongs in: a friend's if they may touch it, but never further behind than
 * it can make up before I may. In a game that is played with held colliders, those stand for bodies.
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

  /** Ticks that a ball, now drawn at `time`, should be behind me. The friends are `lag` behind. */
  lagOf(ball: Ball, time: number, lag: number): number {
    const horizon = Math.ceil(this.#view.time) + SIMULATED;
    const headStart = lag * HEAD_START;
    // A touch of mine after this leaves time to make up all of the lag.
    const last = time + headStart + lag / CATCH_UP + STRIDE;
    let nearsFriend = false;
    for (let tick = Math.ceil(time) + 1; tick <= last; tick += STRIDE) {
      const then = byId(this.#forecast.ballsAt(Math.min(tick, horizon)), ball.id);
      if (!then) break;
      const ahead = tick - time;
      const myReach = this.#mine = ball.radius + NEAR + MY_REACH * ahead;
      const theirReach = this.#theirs = ball.radius + NEAR + THEIR_REACH * ahead;
      this.#measure(then, Math.max(0, tick - horizon) * TICK_SECONDS);
      nearsFriend ||= this.#theirs < theirReach;
      if (this.#mine >= myReach || this.#slots.has(slotLeftBehind(then, tick))) continue;
      return clamp((ahead - headStart) * CATCH_UP, 0, lag);
    }
    return nearsFriend ? lag : clamp(this.#view.time - 1 - time, 0, lag);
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
