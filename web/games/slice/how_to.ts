import { createFruit } from "../../../shared/games/slice/fruit.ts";
import { TICKS_PER_SECOND } from "../../../shared/physics/tick.ts";
import { drawPuppet } from "../../render/avatar/puppet.ts";
import type { Brush } from "../../render/canvas/brush.ts";
import { easeOut } from "../../render/canvas/easing.ts";
import { ALARM, PAPER } from "../../render/canvas/palette.ts";
import { drawFruit } from "./flying.ts";
import { wholeSprite } from "./fruits.ts";

/** Seconds: one showing, and when in it the swing starts and how long it takes. */
const LOOP = 2;
const SWING_AT = 1.05;
const SWING_SECONDS = 0.4;

/** Units: the shoulder, and the circle on which the hand swings, between two angles. */
const SHOULDER = { x: 464, y: 265 };
const ARM = 175;
const FROM = -1.75;
const TO = -3.75;

const FRUITS = ([["apple", -2.3], ["orange", -3.05]] as const).map(([kind, angle], id) => ({
  share: (angle - FROM) / (TO - FROM),
  fruit: createFruit({
    id,
    kind,
    x: SHOULDER.x + Math.cos(angle) * ARM,
    y: SHOULDER.y + Math.sin(angle) * ARM,
    peak: SWING_AT * TICKS_PER_SECOND,
    rise: 170,
    cutX: Math.sin(angle),
    cutY: -Math.cos(angle),
  }),
}));

/** One swing goes through two fruits. On the other side a bomb is crossed out. */
export function drawHowTo(brush: Brush, seconds: number): void {
  const time = seconds % LOOP;
  const swung = Math.min(1, Math.max(0, (time - SWING_AT) / SWING_SECONDS));
  const angle = FROM + (TO - FROM) * Math.min(swung, easeOut((LOOP - time) * 4));
  const { context } = brush;
  context.strokeStyle = PAPER;
  for (let part = 0; part < 12 * swung && angle < FROM; part++) {
    const start = FROM + (TO - FROM) * part / 12;
    if (start < angle) break;
    context.lineWidth = 3 + part * 2;
    context.beginPath();
    context.arc(
      SHOULDER.x,
      SHOULDER.y,
      ARM,
      start,
      Math.max(angle, start + (TO - FROM) / 12),
      true,
    );
    context.stroke();
  }
  drawPuppet(brush, {
    slot: 0,
    at: [500, SHOULDER.y],
    left: [SHOULDER.x + Math.cos(angle) * ARM, SHOULDER.y + Math.sin(angle) * ARM],
    right: [570, 400],
  });
  for (const { share, fruit } of FRUITS) {
    fruit.parted = swung >= share;
    fruit.cutAt = (SWING_AT + share * SWING_SECONDS) * TICKS_PER_SECOND;
    const now = time * TICKS_PER_SECOND;
    // The halves part slowly here, to be seen.
    drawFruit(brush, fruit, fruit.parted ? fruit.cutAt + (now - fruit.cutAt) * 0.45 : now, true);
  }
  brush.sprite(wholeSprite("bomb")(50), 700, 185);
  brush.ring(700, 175, 88, 13, ALARM);
  brush.capsule(640, 115, 760, 235, 6.5, ALARM);
}
