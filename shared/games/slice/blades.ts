/** Finds what hands and forearms cut, along the paths that they swept in this tick. */
import { tweenAt } from "../../body/body.ts";
import { progress } from "../../body/pose_tween.ts";
import { JOINT } from "../../body/skeleton.ts";
import { GENTLE_PACE, isHelped } from "../../kit/helping_hand.ts";
import { length } from "../../physics/ball.ts";
import { Gap } from "../../physics/gap.ts";
import { hasLink } from "../../physics/rig.ts";
import type { Point } from "../../physics/slide.ts";
import { TICKS_PER_SECOND } from "../../physics/tick.ts";
import { laneOf, type World, type WorldState } from "../../world/world.ts";

/** Arm spans a second, about 1.4 m/s: an easy swish for a child, and far above a tracker's noise. */
const CUT_SPEED = 0.8;

/** Each arm's edge: the forearm and the hand. `points` on each are too close for a fruit to pass. */
const EDGES = (["l", "r"] as const).flatMap((side, hand) =>
  ([["elbow", "wrist", 4], ["wrist", "hand", 1], ["hand", "hand_tip", 2]] as const).map((
    [from, to, points],
  ) => ({ hand, from: JOINT[`${side}_${from}`], to: JOINT[`${side}_${to}`], points, radius: 0 }))
);

/** The path of one fast point of an arm in this tick. Units. */
export interface Stroke {
  /** 0 for the left, and 1 for the right. */
  hand: number;
  x: number;
  y: number;
  dx: number;
  dy: number;
}

// Scratch space, shared by every world. `sweepArms` fills it afresh.
const strokes = EDGES.flatMap(({ points }) =>
  Array.from({ length: points + 1 }, (): Stroke => ({ hand: 0, x: 0.5, y: 0.5, dx: 0.5, dy: 0.5 }))
);
let used = 0;
const gap = new Gap();

/** Units a second from which a player's hand cuts. */
export function cutSpeed(world: WorldState, slot: number): number {
  return CUT_SPEED * laneOf(world, slot).span * (isHelped(world, slot) ? GENTLE_PACE : 1);
}

/**
 * Notes a player's strokes for `strokeThrough`, and says whether they have any. A page's guess at
 * a friend's arm cuts nothing, so that no fruit parts and then closes again.
 */
export function sweepArms(world: World, slot: number): boolean {
  used = 0;
  const tween = tweenAt(world.bodies[slot], world.tick);
  if (tween?.source !== "measured") return false;
  const done = progress(tween, world.tick - 1);
  const pace = progress(tween, world.tick) - done;
  if (pace === 0) return false;
  const least = cutSpeed(world, slot) * tween.duration / TICKS_PER_SECOND;
  for (const edge of EDGES) {
    if (!hasLink(tween, edge)) continue;
    const a = edge.from * 2, b = edge.to * 2;
    for (let point = 0; point <= edge.points; point++) {
      const along = point / edge.points;
      const strideX = blend(tween.stride, a, b, along);
      if (length(strideX, blend(tween.stride, a + 1, b + 1, along)) < least) continue;
      const x = blend(tween.from, a, b, along), y = blend(tween.from, a + 1, b + 1, along);
      const dx = blend(tween.to, a, b, along) - x, dy = blend(tween.to, a + 1, b + 1, along) - y;
      if (dx === 0 && dy === 0) continue;
      const stroke = strokes[used++];
      stroke.hand = edge.hand;
      stroke.x = x + dx * done;
      stroke.y = y + dy * done;
      stroke.dx = dx * pace;
      stroke.dy = dy * pace;
    }
  }
  return used > 0;
}

function blend(values: Int16Array, a: number, b: number, along: number): number {
  return values[a] + (values[b] - values[a]) * along;
}

/** The stroke of one of the last swept hands that passed nearest to a point, within `radius`. */
export function strokeThrough(
  { x, y }: Point,
  radius: number,
  hand: number,
): Readonly<Stroke> | undefined {
  let nearest;
  for (let i = 0; i < used; i++) {
    const stroke = strokes[i];
    if (stroke.hand !== hand) continue;
    const { distance } = gap.toSegment(x - stroke.x, y - stroke.y, stroke.dx, stroke.dy);
    if (distance > radius) continue;
    radius = distance;
    nearest = stroke;
  }
  return nearest;
}
