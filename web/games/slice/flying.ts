import { GIANT_TICKS } from "../../../shared/games/slice/cutting.ts";
import { type Fruit, isLit, placeAt } from "../../../shared/games/slice/fruit.ts";
import { NONE } from "../../../shared/physics/ball.ts";
import { ARENA_HEIGHT } from "../../../shared/world/arena.ts";
import type { Brush } from "../../render/canvas/brush.ts";
import { easeOut } from "../../render/canvas/easing.ts";
import { GOLD, INK, PAPER, PLAYER_STYLES } from "../../render/canvas/palette.ts";
import { halfSprite, wholeSprite } from "./fruits.ts";

/** Units a tick at which halves part, and units a tick squared at which they fall. */
const PARTING = 3.2;
const FALL = 0.4;

/** Ticks for which the line of a cut shines. */
const FLASH_TICKS = 12;

const place = { x: 0.5, y: 0.5 };

/** Draws a fruit as it is at `now`: whole, notched or in halves. `still` leaves out its tumble. */
export function drawFruit(brush: Brush, fruit: Fruit, now: number, still: boolean): void {
  if (fruit.parted) return drawHalves(brush, fruit, Math.max(0, now - fruit.cutAt));
  const { kind, radius, id, peak } = fruit;
  const { x, y } = placeAt(fruit, now, place);
  if (y > ARENA_HEIGHT + radius) return;
  const isUpright = still || kind === "bomb" || kind === "giant";
  const angle = isUpright ? 0 : (now - peak) * (id % 2 ? 0.014 : -0.014);
  const isAsleep = kind === "bomb" && !isLit(fruit, now);
  brush.context.globalAlpha = isAsleep ? 0.55 : 1;
  brush.sprite(wholeSprite(kind)(radius), x, y, 1, angle);
  brush.context.globalAlpha = 1;
  if (kind === "bomb" && !isAsleep) {
    const flicker = still ? 0 : Math.sin(now * 0.9) * 3;
    brush.disc(x + radius * 0.45, y - radius * 1.3, 14 + flicker, "#ff8a2e");
    brush.disc(x + radius * 0.45, y - radius * 1.3, 8 - flicker, PAPER);
  } else if (kind === "giant") drawCutters(brush, fruit, now - fruit.cutAt);
}

/** A giant wears the badges of its two cutters, and a ring runs out after the first cut. */
function drawCutters(brush: Brush, fruit: Fruit, age: number): void {
  const { radius, cutBy, cutX, cutY, partner } = fruit;
  const { x, y } = place;
  const isNotched = cutBy !== NONE && age <= GIANT_TICKS;
  if (isNotched) {
    const dx = cutX * radius * 0.85, dy = cutY * radius * 0.85;
    brush.capsule(x - dx, y - dy, x + dx, y + dy, 9, "#ff5470");
    brush.ring(x, y, radius + 16, 14, GOLD, 1 - Math.max(0, age) / GIANT_TICKS);
  }
  for (let side = 0; side < 2; side++) {
    const slot = side === 0 || partner === NONE ? fruit.slot : partner;
    const isDone = isNotched && (partner === NONE ? side === fruit.cutHand : slot === cutBy);
    const badgeX = x + (side - 0.5) * radius * 0.9;
    const { colour } = PLAYER_STYLES[slot];
    brush.disc(badgeX, y, 42, isDone ? GOLD : INK);
    brush.emblem(slot, badgeX, y, 52, isDone ? INK : colour);
  }
}

function drawHalves(brush: Brush, fruit: Fruit, age: number): void {
  const { kind, radius, cutX, cutY } = fruit;
  const { x, y } = placeAt(fruit, fruit.cutAt, place);
  if (kind === "bomb") {
    const blast = age / (FLASH_TICKS * 2);
    if (blast >= 1) return;
    brush.context.globalAlpha = 1 - blast;
    brush.disc(x, y, radius * (1 + easeOut(blast) * 2.4), "#ff8a2e");
    brush.disc(x, y, radius * (0.6 + easeOut(blast) * 1.6), GOLD);
    brush.context.globalAlpha = 1;
    return;
  }
  const apart = radius * 0.35 * easeOut(0.15 + age / 6) + PARTING * age;
  const drop = FALL * age * age / 2;
  for (let side = -1; side <= 1 && y + drop - apart < ARENA_HEIGHT + radius; side += 2) {
    const angle = Math.atan2(cutY * side, cutX * side) + side * age * 0.03;
    const halfX = x - cutY * side * apart + cutX * age;
    brush.sprite(halfSprite(kind)(radius), halfX, y + cutX * side * apart + drop, 1, angle);
  }
  if (age >= FLASH_TICKS) return;
  const dx = cutX * (radius + 60), dy = cutY * (radius + 60);
  brush.capsule(x - dx, y - dy, x + dx, y + dy, 7 * (1 - age / FLASH_TICKS), PAPER);
}
