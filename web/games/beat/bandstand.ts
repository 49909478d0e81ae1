/** The setting: a stage in a wood at night, under a string of lamps. */
import { ARENA_HEIGHT, ARENA_WIDTH } from "../../../shared/world/arena.ts";
import { paintHills, paintSky } from "../../render/art/night_sky.ts";
import { mix } from "../../render/canvas/colour.ts";
import { scatter, TAU } from "../../render/canvas/easing.ts";
import { type Context, paintGlow } from "../../render/canvas/sprite.ts";

/** Units: the back edge of the floor, which is a keyboard of this many keys. */
export const FLOOR_Y = 985;
export const KEYS = 24;

/** Units: the middle of each loudspeaker's large cone. */
export const SPEAKERS = [{ x: 105, y: 880 }, { x: ARENA_WIDTH - 105, y: 880 }];

/** Units: under the audience's branch, where the multiplier and its praise show. */
export const AUDIENCE_X = ARENA_WIDTH - 150;

/** Units: the height of the wire that the birds sit on. */
export function wireY(x: number): number {
  return 312 - 22 * (x / ARENA_WIDTH * 2 - 1) ** 2;
}

export function paintBandstand(context: Context): void {
  paintSky(context, "#12062e", "#4a1668");
  paintHills(context, 800, 50, "#2a0f4d", 4);
  paintShell(context);
  for (const side of [0, ARENA_WIDTH]) paintTree(context, side);
  paintBranches(context);
  paintKeyboard(context);
  for (const { x, y } of SPEAKERS) paintSpeaker(context, x, y);
  context.strokeStyle = "#8d6fc0";
  context.lineWidth = 5;
  context.beginPath();
  for (let x = 0; x <= ARENA_WIDTH; x += 40) context.lineTo(x, wireY(x));
  context.stroke();
}

/** The arches of a concert shell, each lit along its edge. */
function paintShell(context: Context): void {
  for (let arch = 0; arch < 6; arch++) {
    context.beginPath();
    context.ellipse(ARENA_WIDTH / 2, FLOOR_Y, 860 - arch * 125, 690 - arch * 100, 0, TAU / 2, TAU);
    context.fillStyle = mix("#23104a", "#4d1a62", arch / 5);
    context.fill();
    context.strokeStyle = mix("#4b2a92", "#92357f", arch / 5);
    context.lineWidth = 7;
    context.stroke();
  }
  paintGlow(context, ARENA_WIDTH / 2, FLOOR_Y, 520, "#ff5fb0", 0.2);
}

function paintTree(context: Context, x: number): void {
  context.fillStyle = "#150a30";
  context.fillRect(x - 46, 0, 92, FLOOR_Y);
  for (let bough = 0; bough < 16; bough++) {
    context.fillStyle = bough % 2 ? "#141a45" : "#182655";
    context.beginPath();
    const across = (scatter(bough + x) - 0.5) * 560;
    context.arc(x + across, scatter(bough + 40) * 170 - Math.abs(across) * 0.4, 80, 0, TAU);
    context.fill();
  }
}

/** The owl's perch, and the fans'. */
function paintBranches(context: Context): void {
  context.strokeStyle = "#4a3068";
  context.lineCap = "round";
  context.lineWidth = 16;
  context.stroke(new Path2D(`M0 205Q120 180 250 190M${ARENA_WIDTH} 112Q1780 100 1630 108`));
}

function paintKeyboard(context: Context): void {
  const width = ARENA_WIDTH / KEYS;
  context.fillStyle = "#120828";
  context.fillRect(0, FLOOR_Y - 6, ARENA_WIDTH, ARENA_HEIGHT);
  context.fillStyle = "#54458c";
  for (let key = 0; key < KEYS; key++) context.fillRect(key * width + 3, FLOOR_Y, width - 6, 95);
  context.fillStyle = "#120828";
  for (let key = 1; key < KEYS; key++) {
    if (key % 7 !== 0 && key % 7 !== 3) context.fillRect(key * width - 22, FLOOR_Y, 44, 52);
  }
}

function paintSpeaker(context: Context, x: number, y: number): void {
  context.fillStyle = "#150b33";
  context.strokeStyle = "#4b2a92";
  context.lineWidth = 6;
  context.beginPath();
  context.roundRect(x - 85, y - 190, 170, 290, 18);
  context.fill();
  context.stroke();
  for (const [up, radius] of [[0, 64], [125, 34]]) {
    context.fillStyle = "#2c1a5e";
    context.beginPath();
    context.arc(x, y - up, radius, 0, TAU);
    context.fill();
    context.stroke();
  }
}
