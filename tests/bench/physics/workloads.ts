import { BODY_LINKS } from "../../../shared/body/body_parts.ts";
import { ARENA_HEIGHT, ARENA_WIDTH, MAX_PLAYERS } from "../../../shared/world/arena.ts";
import { random } from "../../../shared/world/random.ts";
import { addBall } from "../../../shared/world/world.ts";
import { playing } from "../../support/world/scenes.ts";
import { MOTION, moving } from "./motion.ts";
import { RapierArena, type Setting } from "./rapier.ts";
import type { Workload } from "./timing.ts";

function scatter(count: number): [number, number][] {
  const source = { seed: 2 };
  return Array.from(
    { length: count },
    () => [random(source) * ARENA_WIDTH, random(source) * ARENA_HEIGHT / 2],
  );
}

/** Classic's real step with this many balls. */
export function aloft(balls: number, radius: number): Workload {
  const world = playing("classic", MAX_PLAYERS);
  world.balls = [];
  scatter(balls).forEach(([x, y], id) => addBall(world, { id, x, y, radius, gravity: 900 }));
  return moving(world);
}

export function rapier(balls: number, radius: number, setting: Setting): Workload {
  return playIn(new RapierArena(setting), balls, radius);
}

/** The share of Rapier's time that goes on all but the one call which solves a step. */
export function rapierCrossingShare(balls: number, radius: number, setting: Setting): number {
  const arena = new RapierArena(setting);
  const workload = playIn(arena, balls, radius);
  workload(600);
  const solver = arena.timeSolver();
  const start = performance.now();
  workload(2400);
  return 1 - solver.ms / (performance.now() - start);
}

function playIn(arena: RapierArena, balls: number, radius: number): Workload {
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
