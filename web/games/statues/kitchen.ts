/** The setting: the giant's kitchen by candlelight. The players are under his table. */
import { ARENA_HEIGHT, ARENA_WIDTH } from "../../../shared/world/arena.ts";
import { scatter } from "../../render/canvas/easing.ts";
import { GOLD, PAPER } from "../../render/canvas/palette.ts";
import { type Context, paintGlow } from "../../render/canvas/sprite.ts";
import { line, oval, shape } from "./shapes.ts";

/** Units: the table's top, and the middle of the giant's face. */
export const TABLE_Y = 322;
export const GIANT = { x: 1630, y: 190 };

const FLOOR_Y = 1000;

export function paintKitchen(context: Context): void {
  paintStones(context);
  paintGlow(context, 70, 150, 620, "#ffb347", 0.3);
  paintGlow(context, GIANT.x, GIANT.y, 520, "#ffb347", 0.16);
  shape(context, `M${GIANT.x - 250} ${TABLE_Y}q0-140 150-140h240q150 0 150 140z`, "#2f6b57");
  paintLegs(context);
  paintTable(context);
  shape(context, `M44 ${TABLE_Y}V170q26 16 52 0V${TABLE_Y}z`, "#f0dcb4");
  paintGlow(context, 70, 135, 90, GOLD, 0.6);
  shape(context, "M70 98q34 48 0 68q-34-20 0-68z", GOLD);
  oval(context, 70, 150, 7, 13, PAPER);
}

function paintStones(context: Context): void {
  context.fillStyle = "#11142b";
  context.fillRect(0, 0, ARENA_WIDTH, ARENA_HEIGHT);
  for (let row = 0; row * 125 < FLOOR_Y; row++) {
    for (let column = -1; column < 8; column++) {
      context.fillStyle = scatter(row * 9 + column) < 0.5 ? "#181c3a" : "#1b2042";
      context.beginPath();
      context.roundRect(column * 260 + row % 2 * 130 + 5, row * 125 + 5, 250, 115, 22);
      context.fill();
    }
  }
  for (let tile = 0; tile < 8; tile++) {
    context.fillStyle = tile % 2 ? "#3a2a3f" : "#2a2036";
    context.fillRect(tile * 240, FLOOR_Y, 240, ARENA_HEIGHT - FLOOR_Y);
  }
  shape(context, `M560 ${FLOOR_Y}v-70a60 60 0 0 1 120 0v70z`, "#080a1a");
  for (const x of [606, 634]) oval(context, x, FLOOR_Y - 50, 6, 8, "#b9a96a");
}

/** The giant's, in striped socks, and the table's. They are dim, as players stand before them. */
function paintLegs(context: Context): void {
  for (const x of [GIANT.x - 170, GIANT.x + 70]) {
    for (let stripe = 0; stripe < 8; stripe++) {
      context.fillStyle = stripe % 2 ? "#30294f" : "#43264a";
      context.fillRect(x, TABLE_Y + stripe * 72, 150, 72);
    }
    shape(context, `M${x - 45} ${TABLE_Y}h240l-28 216h-184z`, "#1c3a42");
    shape(context, `M${x - 8} 870h166v130h-270q-10-90 104-96z`, "#38242e");
  }
  for (const x of [30, ARENA_WIDTH - 90]) {
    shape(context, `M${x - 12} 340h84l-16 660h-52z`, "#35222a");
  }
}

function paintTable(context: Context): void {
  const width = 80;
  for (let check = 0; check * width < ARENA_WIDTH; check++) {
    const colour = check % 2 ? "#8d3550" : "#a8798a";
    shape(context, `M${check * width} ${TABLE_Y}h${width}v28a40 26 0 0 1 -${width} 0z`, colour);
  }
  line(context, `M0 ${TABLE_Y}H${ARENA_WIDTH}`, 12, "#e6c9b8");
}
