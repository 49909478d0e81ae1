import { ARENA_HEIGHT, ARENA_WIDTH } from "../../../shared/world/arena.ts";
import { paintHills, paintSky } from "../../render/art/night_sky.ts";
import { fade } from "../../render/canvas/colour.ts";
import { scatter, TAU } from "../../render/canvas/easing.ts";
import { ALARM } from "../../render/canvas/palette.ts";
import { type Context, paintGlow } from "../../render/canvas/sprite.ts";

const FLAG_COLOURS = ["#2b7f96", "#8a4f86", "#94783f"];

/** A fairground at night, over a floor that glows like something not to be touched. */
export function paintFairground(context: Context): void {
  paintSky(context, "#04131f", "#12506b");
  paintGlow(context, 1480, 760, 620, "#3fd0c9", 0.16);
  paintWheel(context, 1500, 640, 270);
  paintHills(context, 930, 36, "#0c3048", 4);
  paintTent(context, 330, 960, 400);
  paintTent(context, 690, 975, 250);
  paintHills(context, 1000, 16, "#081c30", 5);
  paintBunting(context, 0, 170, 520, -10);
  paintBunting(context, ARENA_WIDTH - 520, -10, ARENA_WIDTH, 170);
  paintFloor(context);
  context.fillStyle = fade("#7fe3ea", 0.35);
  for (const x of [0, ARENA_WIDTH - 6]) context.fillRect(x, 0, 6, ARENA_HEIGHT);
}

function paintWheel(context: Context, x: number, y: number, radius: number): void {
  context.strokeStyle = context.fillStyle = "#14485f";
  context.lineWidth = 7;
  context.beginPath();
  context.arc(x, y, radius, 0, TAU);
  context.moveTo(x + radius * 0.6, y);
  context.arc(x, y, radius * 0.6, 0, TAU);
  context.moveTo(x - 130, y + radius + 90);
  context.lineTo(x, y);
  context.lineTo(x + 130, y + radius + 90);
  context.stroke();
  for (let spoke = 0; spoke < 12; spoke++) {
    const endX = x + Math.cos((spoke + 0.5) / 12 * TAU) * radius;
    const endY = y + Math.sin((spoke + 0.5) / 12 * TAU) * radius;
    context.lineWidth = 4;
    context.beginPath();
    context.moveTo(x, y);
    context.lineTo(endX, endY);
    context.stroke();
    context.fillStyle = "#1a566e";
    context.beginPath();
    context.roundRect(endX - 22, endY + 4, 44, 34, [6, 6, 18, 18]);
    context.fill();
    paintGlow(context, endX, endY, 16, "#8fe8ea", 0.45);
  }
}

function paintTent(context: Context, x: number, ground: number, width: number): void {
  const eaves = ground - width * 0.22;
  const peak = ground - width * 0.58;
  for (let stripe = 0; stripe < 7; stripe++) {
    const left = x + (stripe / 7 - 0.5) * width;
    const right = left + width / 7;
    context.fillStyle = stripe % 2 ? "#0e3850" : "#174a66";
    context.beginPath();
    context.moveTo(x, peak);
    context.quadraticCurveTo((x + left) / 2, eaves - width * 0.08, left, eaves);
    context.lineTo(left, ground + 40);
    context.lineTo(right, ground + 40);
    context.lineTo(right, eaves);
    context.quadraticCurveTo((x + right) / 2, eaves - width * 0.08, x, peak);
    context.fill();
  }
  context.fill(new Path2D(`M${x - 2} ${peak + 8}v-50l38 13-34 13v24z`));
}

function paintBunting(context: Context, x1: number, y1: number, x2: number, y2: number): void {
  const flags = 9;
  const at = (flag: number): [number, number] => {
    const share = flag / flags;
    return [x1 + (x2 - x1) * share, y1 + (y2 - y1) * share + 200 * share * (1 - share)];
  };
  for (let flag = 0; flag < flags; flag++) {
    const [ax, ay] = at(flag + 0.08);
    const [bx, by] = at(flag + 0.92);
    context.fillStyle = fade(FLAG_COLOURS[flag % FLAG_COLOURS.length], 0.6);
    context.fill(new Path2D(`M${ax} ${ay}L${bx} ${by}L${(ax + bx) / 2} ${(ay + by) / 2 + 54}Z`));
  }
}

function paintFloor(context: Context): void {
  const top = ARENA_HEIGHT - 130;
  const heat = context.createLinearGradient(0, top, 0, ARENA_HEIGHT);
  heat.addColorStop(0, fade(ALARM, 0));
  heat.addColorStop(0.7, fade(ALARM, 0.14));
  heat.addColorStop(1, fade(ALARM, 0.45));
  context.fillStyle = heat;
  context.fillRect(0, top, ARENA_WIDTH, 130);
  context.fillStyle = ALARM;
  context.fillRect(0, ARENA_HEIGHT - 7, ARENA_WIDTH, 7);
  for (let ember = 0; ember < 40; ember++) {
    const y = ARENA_HEIGHT - 14 - scatter(ember + 40) ** 2 * 80;
    paintGlow(context, scatter(ember) * ARENA_WIDTH, y, 7, "#ffb08a", 0.6);
  }
}
