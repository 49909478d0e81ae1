import { sampleBody } from "../body/body.ts";
import { createPose, type Pose } from "../body/pose.ts";
import { MAX_PLAYERS } from "../world/arena.ts";
import type { World } from "../world/world.ts";

// Scratch space, shared by every world. Each call fills its slot's afresh.
const poses = Array.from({ length: MAX_PLAYERS }, createPose);

/**
 * A player's body at the end of this tick, or nothing if they are absent. The next call for that
 * slot overwrites it. Judge stillness only while its `source` is `measured`: a stalled tracker is
 * not a person standing still.
 */
export function poseOf(world: World, slot: number): Readonly<Pose> | undefined {
  const pose = sampleBody(world.bodies[slot], world.tick, poses[slot]);
  return pose.seen === 0 ? undefined : pose;
}
