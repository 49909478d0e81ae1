import { clamp } from "../physics/clamp.ts";
import { box } from "../physics/collider.ts";
import { ARENA_HEIGHT, ARENA_WIDTH } from "../world/arena.ts";
import { addCollider, type World } from "../world/world.ts";

/** Units. They lie outside the arena, and reach far above it for a ball that is hit high. */
const THICKNESS = 400;
const HEIGHT = ARENA_HEIGHT * 5;

/** The left wall's id; the right one has the next. Far above any that a game counts up to. */
const WALL_ID = 9000;

/** Makes both sides of the arena solid. */
export function addSideWalls(world: World): void {
  [-THICKNESS / 2, ARENA_WIDTH + THICKNESS / 2].forEach((x, side) =>
    addCollider(world, { ...box(x, ARENA_HEIGHT / 2, THICKNESS, HEIGHT), id: WALL_ID + side })
  );
}

/** Puts back any ball that a limb or a paddle has pressed into a wall. */
export function keepWithinWalls(world: World): void {
  for (const ball of world.balls) ball.x = clamp(ball.x, ball.radius, ARENA_WIDTH - ball.radius);
}
