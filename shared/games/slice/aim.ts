import { NONE } from "../../physics/ball.ts";
import type { Aim } from "../../world/aim.ts";
import { laneOf, type World } from "../../world/world.ts";
import { type Fruit, isLit, placeAt } from "./fruit.ts";
import type { SliceState } from "./state.ts";

/** Arm spans a second: a brisk swing. */
const SWING_SPEED = 1.9;

/** Ticks after the top of its arc at which a bot tries again for a fruit that it missed. */
const SECOND_TRY = 36;

/** Ticks before a swing until which a bot keeps its hands low while a bomb is lit. */
const READY_TICKS = 55;

/** Swings up through the bot's next bunch as it hangs at the top of its arc. */
export function aim(world: World, { fruits }: SliceState, slot: number): Aim | undefined {
  const now = world.round.elapsed;
  const isDue = (fruit: Fruit): boolean =>
    !fruit.parted && fruit.kind !== "bomb" && now <= fruit.peak + SECOND_TRY - 12 &&
    (fruit.slot === slot || fruit.partner === slot);
  const next = fruits.find(isDue);
  if (!next) return undefined;
  const due = now <= next.peak ? next.peak : next.peak + SECOND_TRY;
  const { centre, shoulderY, span } = laneOf(world, slot);
  const bomb = fruits.find((fruit) =>
    fruit.kind === "bomb" && !fruit.parted && isLit(fruit, now + 10) &&
    Math.abs(fruit.x - centre) < span * 0.7
  );
  if (bomb && due - now > READY_TICKS) {
    return { x: centre - Math.sign(bomb.x - centre) * span * 0.29, y: shoulderY + span * 0.2 };
  }
  const bunch = fruits.filter((fruit) => isDue(fruit) && fruit.peak === next.peak);
  const top = placeAt(next, due, { x: 0, y: 0 });
  const bottom = placeAt(bunch[bunch.length - 1], due, { x: 0, y: 0 });
  const swing: Aim = {
    x: (top.x + bottom.x) / 2,
    y: (top.y + bottom.y) / 2,
    speed: SWING_SPEED * span,
    tick: world.tick + due - now,
    roam: 0,
  };
  if (next.kind !== "giant") return swing;
  if (next.partner === NONE) return { ...swing, y: swing.y + next.radius, spread: next.radius / 2 };
  return { ...swing, x: swing.x + next.radius * (next.slot === slot ? -0.5 : 0.5) };
}
