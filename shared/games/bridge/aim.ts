import { isOnlyHands } from "../../kit/reach.ts";
import { length, NONE } from "../../physics/ball.ts";
import type { Point } from "../../physics/slide.ts";
import type { Aim, PostureAim } from "../../world/aim.ts";
import { laneOf, type World } from "../../world/world.ts";
import { PLANK_DEPTH, PLANK_HALF } from "./footing.ts";
import type { BridgeState } from "./state.ts";
import { isFalling } from "./walker.ts";

/** Arm spans from the chest to a hand that is held right out. */
const ARM = 0.46;

/** Units to the left of its gap from which a bot gets ready for a walker. */
const NOTICE = 330;

/** Spans the bot's gap. If that is too wide, it fetches from the left and delivers to the right. */
export function aim(world: World, state: BridgeState, slot: number): Aim | PostureAim | undefined {
  const index = world.players.findIndex((player) => player.slot === slot);
  const before = state.ledges[index], after = state.ledges[index + 1];
  if (!before || !after) return undefined;
  const { centre, width, span, shoulderY } = laneOf(world, slot);
  const meeting = (side: number): Point => ({ x: centre + side * width / 2, y: shoulderY });
  const from = before.sunk ? meeting(-1) : { x: before.right, y: before.y };
  const to = after.sunk ? meeting(1) : { x: after.left, y: after.y };

  const near = state.walkers.filter((walker) =>
    walker.slot === slot || (walker.x > from.x - NOTICE && walker.x < to.x)
  );
  if (near.length === 0) return undefined;
  const riders = near.filter((walker) => walker.slot === slot);
  const isBoarding = near.some((walker) =>
    walker.slot !== slot && !isFalling(walker) && Math.abs(walker.x - from.x) < 110
  );
  const delivers = riders.some(({ waited }) => waited > 0) ||
    (riders.length > 0 && (!isBoarding || riders.some(({ x }) => x > centre + span / 4)));
  const falling = near.find((walker) =>
    isFalling(walker) && walker.x > from.x && Math.abs(walker.y - shoulderY) < span / 4
  );

  const hasPlank = isOnlyHands(state.reaches[slot]) || state.bearers[slot].hand !== NONE;
  const half = (hasPlank ? PLANK_HALF.least : ARM) * span;
  const spare = Math.max(0, (to.x - from.x) / 2 - half);
  const middle = (from.x + to.x) / 2;
  const x = middle + (delivers ? spare : -spare);
  if (hasPlank) {
    const y = (delivers ? to.y : from.y) + PLANK_DEPTH;
    return falling && spare > 0 ? { x: falling.x, y: Math.max(y, falling.y + 60) } : { x, y };
  }
  const chest = { x, y: shoulderY };
  const towards = (side: number, { x, y }: Point): Point => {
    const dx = side * Math.max(side * (x - chest.x), span / 3), dy = y + 10 - chest.y;
    const scale = span * 0.55 / length(dx, dy);
    return { x: chest.x + dx * scale, y: chest.y + dy * scale };
  };
  return { chest, left: towards(-1, from), right: towards(1, to) };
}
