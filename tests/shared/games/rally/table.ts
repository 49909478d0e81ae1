import { GRIP_LEFT, GRIP_RIGHT, type Pose } from "../../../../shared/body/pose.ts";
import { placeBall, type World } from "../../../../shared/world/world.ts";
import { stepGame } from "../../../support/world/games.ts";
import { runTicks } from "../../../support/world/play_round.ts";
import { hands } from "../../../support/world/scenes.ts";

export const game = "rally";

export const paddles = (world: World, kind = "paddle") =>
  world.colliders.filter((collider) => collider.kind === kind);

/** Steps on while each slot keeps sending a pose, and gives all the events. */
export function run(world: World, ticks: number, ...poses: (Pose | undefined)[]) {
  return runTicks(world, ticks, () => poses);
}

export function pointer(x: number, y: number, pressed = true) {
  const pose = hands(x, y);
  pose.grip = pressed ? GRIP_LEFT | GRIP_RIGHT : 0;
  return pose;
}

/** Waits for the serve, and then sends the ball from a place of the test's choosing. */
export function shoot(world: World, x: number, y: number, vx: number, vy: number) {
  while (world.balls[0].ghost) stepGame(world);
  const [ball] = world.balls;
  placeBall(world, ball, x, y, vx, vy);
  ball.maxSpeed = Math.hypot(vx, vy);
  return ball;
}
