import type { Aim } from "../world/aim.ts";
import { ARENA_WIDTH } from "../world/arena.ts";
import type { World } from "../world/world.ts";
import { strike } from "./aim.ts";
import { nextFalling } from "./forecast.ts";

/** Units a second, upwards: a lob that stays in the picture. */
const LIFT = 850;

/** Units a second, sideways. */
const DRIFT = 160;

/** How a bot plays where there is nothing to win: it lobs whatever falls its way to the middle. */
export function knockAbout(world: World, slot: number): Aim | undefined {
  const next = nextFalling(world, slot);
  if (!next) return undefined;
  return strike(next.ball, next.at, next.at.x < ARENA_WIDTH / 2 ? DRIFT : -DRIFT, -LIFT);
}
