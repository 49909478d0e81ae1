import { NONE } from "../../physics/ball.ts";
import type { Aim } from "../../world/aim.ts";
import { laneOf, type World } from "../../world/world.ts";
import { type Fruit, placeAt } from "./fruit.ts";
import type { SliceState } from "./state.ts";

/** Arm spans a second: a brisk swing. */
const SWING_SPEED = 1.9;

/** Ticks after the top of its arc at which a bot tries again for a fruit that it missed. */
const SECOND_TRY = 36;

/** Swings up through the bot's next bunch as it hangs at the top of its arc. */
export function aim(world: World, { fruits }: SliceState, slot: number): Aim | undefined {
  const now = world.round.elapsed;
  const isDue = (fruit: Fruit): boolean =>
    !fruit.parted && fruit.kind !== "bomb" && now <= fruit.peak + SECOND_TRY - 12 &&
    (fruit.slot === slot || fruit.partner === slot);
  const next = fruits.find(isDue);
  if (!next) return undefined;
  const due = now <= next.peak ? next.peak : next.peak + SECOND_TRY;
  const bunch = fruits.filter((fruit) => isDue(fruit) && fruit.peak === next.peak);
  const top = placeAt(next, due, { x: 0, y: 0 });
  const bottom = placeAt(bunch[bunch.length - 1], due, { x: 0, y: 0 });
  const swing: Aim = {
    x: (top.x + bottom.x) / 2,
    y: (top.y + bottom.y) / 2,
    speed: SWING_SPEED * laneOf(world, slot).span,
    tick: world.tick + due - now,
    roam: 0,
  };
  if (next.kind !== "giant") return swing;
  if (next.partner === NONE) return { ...swing, y: swing.y + next.radius, spread: next.radius / 2 };
  return { ...swing, x: swing.x + next.radius * (next.slot === slot ? -0.5 : 0.5) };
}
