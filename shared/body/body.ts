import type { Rig } from "../physics/rig.ts";
import { TICKS_PER_SECOND } from "../physics/tick.ts";
import type { Figure, Pose } from "./pose.ts";
import { createTravel, planTravel, POSE_LIFETIME, progress, type Travel } from "./pose_tween.ts";

/**
 * One player's limbs over time. It depends on their poses alone, never on the balls, so rewinding
 * a world leaves it be, and it can be looked at as of any recent tick.
 */
export interface Body {
  /** In the order of their ticks. The last ones may still lie in the future. */
  readonly travels: Travel[];
  readonly spare: Travel[];
  /** The last tick of which all poses are known. Silence after it says nothing. */
  knownTo: number;
}

/** Ticks for which a limb keeps its swing after it has arrived, in case the next pose is late. */
const FOLLOW_THROUGH = 2;

export function createBody(): Body {
  return { travels: [], spare: [], knownTo: Infinity };
}

/** Adds a quantised pose. One stamped before the newest takes the newest's tick, and replaces it. */
export function schedulePose(body: Body, pose: Pose): Travel {
  const previous = body.travels.at(-1);
  const travel = body.spare.pop() ?? createTravel();
  if (previous && pose.tick < previous.tick) pose.tick = previous.tick;
  planTravel(travel, pose, previous);
  body.travels.push(travel);
  return travel;
}

/** Takes back the newest poses. */
export function retractPoses(body: Body, count: number): void {
  for (let i = 0; i < count && body.travels.length > 0; i++) body.spare.push(body.travels.pop()!);
}

/** Drops the travels that neither `tick` nor any later one needs. */
export function forgetBefore({ travels, spare }: Body, tick: number): void {
  while (travels.length > 1 && travels[1].tick <= tick) spare.push(travels.shift()!);
}

/** The travel under way in a tick. A silent player has none: a frozen body would block balls. */
export function travelAt({ travels, knownTo }: Body, tick: number): Travel | undefined {
  for (let i = travels.length - 1; i >= 0; i--) {
    const travel = travels[i];
    if (travel.tick > tick) continue;
    return Math.min(tick, knownTo) - travel.tick < POSE_LIFETIME ? travel : undefined;
  }
  return undefined;
}

/** Fills in where a body is at a time in ticks, which may lie between two. */
export function sampleBody(body: Body, time: number, figure: Figure): Figure {
  const tick = Math.ceil(time);
  const travel = travelAt(body, tick);
  figure.seen = travel?.seen ?? 0;
  figure.grip = travel?.grip ?? 0;
  if (!travel) return figure;
  const { from, to } = travel;
  const before = progress(travel, tick - 1);
  const share = before + (progress(travel, tick) - before) * (time - tick + 1);
  for (let i = 0; i < to.length; i++) figure.joints[i] = from[i] + (to[i] - from[i]) * share;
  return figure;
}

/** Sets a rig to a body's motion in one tick. */
export function poseRig(rig: Rig, body: Body, tick: number): void {
  const travel = travelAt(body, tick);
  rig.motion = travel;
  if (!travel) return;
  const { duration } = travel;
  rig.done = progress(travel, tick - 1);
  rig.pace = progress(travel, tick) - rig.done;
  rig.swing = tick - travel.tick < duration + FOLLOW_THROUGH ? TICKS_PER_SECOND / duration : 0;
}
