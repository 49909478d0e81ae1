import { forgetBefore, schedulePose } from "../../../shared/body/body.ts";
import { BODY_LINKS } from "../../../shared/body/body_parts.ts";
import { createPose, createPoseInput, type PoseInput } from "../../../shared/body/pose.ts";
import { quantise } from "../../../shared/protocol/grid.ts";
import { ARENA_HEIGHT, ARENA_WIDTH, laneAt, MAX_PLAYERS } from "../../../shared/world/arena.ts";
import { random } from "../../../shared/world/random.ts";
import { addBall } from "../../../shared/world/world.ts";
import { stepGame } from "../../support/games.ts";
import { addNoise, loadTakes, playTake } from "../../support/mocap.ts";
import { playing } from "../../support/scenes.ts";
import { RapierArena, type Setting } from "./rapier.ts";

/** Runs this many ticks, which must be even. */
export type Workload = (ticks: number) => void;

const FRAMES = 300;

/** Eight players' noisy poses at 30 a second, forth and then back, made before any timing. */
const MOTION: PoseInput[][] = (() => {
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

function scatter(count: number): [number, number][] {
  const source = { seed: 2 };
  return Array.from(
    { length: count },
    () => [random(source) * ARENA_WIDTH, random(source) * ARENA_HEIGHT / 2],
  );
}

/** Classic's real step with this many balls, and the scheduling of every pose. */
export function aloft(balls: number, radius: number): Workload {
  const world = playing("classic", MAX_PLAYERS);
  world.balls = [];
  scatter(balls).forEach(([x, y], id) => addBall(world, { id, x, y, radius, gravity: 900 }));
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

export function rapier(balls: number, radius: number, setting: Setting): Workload {
  const arena = new RapierArena(setting);
  const frames = MOTION.map((poses) => poses.map(({ joints }) => joints));
  const source = { seed: 3 };
  frames[0].forEach((joints, slot) => arena.addBody(slot, BODY_LINKS, joints));
  for (const [x, y] of scatter(balls)) arena.addBall(x, y, radius);
  let frame = 0;
  return (ticks) => {
    for (let tick = 0; tick < ticks; tick += 2) {
      const [from, to] = [frames[frame % frames.length], frames[++frame % frames.length]];
      for (const start of [0, 0.5]) {
        arena.tick(from, to, start, start + 0.5);
        arena.serve(radius, () => random(source));
      }
    }
  };
}
