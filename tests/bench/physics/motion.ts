import { forgetBefore, schedulePose } from "../../../shared/body/body.ts";
import { createPose, createPoseInput, type PoseInput } from "../../../shared/body/pose.ts";
import { quantise } from "../../../shared/protocol/grid.ts";
import { laneAt, MAX_PLAYERS } from "../../../shared/world/arena.ts";
import type { World } from "../../../shared/world/world.ts";
import { stepGame } from "../../support/world/games.ts";
import { addNoise, loadTakes, playTake } from "../../support/world/mocap.ts";
import type { Workload } from "./timing.ts";

const FRAMES = 300;

/** Eight players' noisy poses at 30 a second, forth and then back, made before any timing. */
export const MOTION: PoseInput[][] = (() => {
  const takes = loadTakes();
  const source = { seed: 1 };
  const forth = Array.from(
    { length: FRAMES },
    (_, frame) =>
      Array.from({ length: MAX_PLAYERS }, (_, slot) => {
        const pose = playTake(takes[slot], frame / 30, laneAt(slot, MAX_PLAYERS), createPose());
        return quantise(createPoseInput(), addNoise(pose, 3, source), 0, 2);
      }),
  );
  return [...forth, ...forth.slice(1, -1).reverse()];
})();

/** The world's real step on that motion, and the scheduling of every pose. */
export function moving(world: World): Workload {
  let frame = 0;
  return (ticks) => {
    for (let tick = 0; tick < ticks; tick += 2) {
      const poses = MOTION[frame++ % MOTION.length];
      for (let slot = 0; slot < MAX_PLAYERS; slot++) {
        poses[slot].tick = world.tick + 1;
        forgetBefore(world.bodies[slot], world.tick);
        schedulePose(world.bodies[slot], poses[slot]);
      }
      stepGame(world);
      stepGame(world);
    }
  };
}
