/** The pictures of all that lives in the meadow. Animals face right. */
import { FLOWER_RADIUS } from "../../../shared/games/meadow/flower.ts";
import { WING_FRAMES } from "../../../shared/games/meadow/grasshopper.ts";
import { PELLET_RADIUS } from "../../../shared/games/meadow/pellet.ts";
import { TAU } from "../../render/canvas/easing.ts";
import { GOLD, INK, PAPER } from "../../render/canvas/palette.ts";
import { cached, type Context, paintGlow, type Sprite } from "../../render/canvas/sprite.ts";

/** Acid lime, nothing like the grass: a grasshopper that hides ruins the game. */
export const LIME = "#d2ff4a";
const LIME_SHADE = "#a9f03a";
const LIME_LIGHT = "#efffb0";
export const PELLET_COLOUR = "#ff4f8b";
const WING = "#dff6ff";

export const PETAL_COLOURS = ["#ff9fdc", "#fff8ec", "#b9a4ff", "#8fdcff"];

function oval(
  context: Context,
  [x, y, radiusX, radiusY, angle = 0]: readonly number[],
  colour: string,
  outline = 0,
): void {
  context.beginPath();
  context.ellipse(x, y, radiusX, radiusY, angle, 0, TAU);
  if (outline > 0) {
    context.strokeStyle = INK;
    context.lineWidth = outline * 2;
    context.stroke();
  }
  context.fillStyle = colour;
  context.fill();
}

function line(context: Context, path: string, width: number, colour: string, outline = 0): void {
  const shape = new Path2D(path);
  if (outline > 0) line(context, path, width + outline * 2, INK);
  context.strokeStyle = colour;
  context.lineWidth = width;
  context.stroke(shape);
}

/** Radians that the wings are raised by, in each frame of a beat. */
const WING_ANGLES = [0.25, 0.75, 1.25, 0.75];

function paintGrasshopper(context: Context, wingFrame: number | undefined): void {
  const flying = wingFrame !== undefined;
  // A sitting one is small and still, so it sits on a pale patch that catches the eye.
  if (flying) { for (const radius of [110, 90]) paintGlow(context, 0, 0, radius, LIME_LIGHT, 1); }
  else oval(context, [0, 0, 82, 76], "#fffbd8", 4);
  if (flying) {
    for (const lift of [0.45, 0]) {
      context.save();
      context.translate(6, -14);
      context.rotate(WING_ANGLES[wingFrame] + lift * (wingFrame === WING_FRAMES - 1 ? -1 : 1));
      oval(context, [-32, 0, 34, 12], lift ? "#a9d8ee" : WING, 2.5);
      context.restore();
    }
  }
  line(context, "M36-24Q40-52 62-56M28-26Q24-54 40-66", 4, LIME, 2);
  line(context, flying ? "M18 16L22 30L10 36" : "M18 16L28 30L24 42L34 42", 6, LIME_SHADE, 2.5);
  oval(context, [-14, 4, 46, 26, -0.14], LIME, 3);
  oval(context, [-12, 19, 32, 8, -0.12], LIME_LIGHT);
  oval(context, [30, -6, 25, 27, -0.2], LIME, 3);
  line(context, flying ? "M-46 24L-78 30L-82 40" : "M-42-30L-52 38L-38 42", 7, LIME_SHADE, 2.5);
  oval(context, flying ? [-26, 16, 28, 11, -0.35] : [-22, -8, 32, 11, 0.85], LIME_SHADE, 2.5);
  oval(context, [36, -12, 12, 13], "#ffffff", 2);
  oval(context, [40, -10, 6, 7], INK);
  line(context, "M24-27L49-19M36 11Q44 12 49 6", 4.5, INK);
}

/** A grasshopper at full size: with its wings folded, or at a frame of their beat. */
export const grasshopperSprite = cached((wingFrame: number | undefined): Sprite => ({
  width: 220,
  height: 220,
  paint: (context) => paintGrasshopper(context, wingFrame),
}));

/** The bee with its wings up or down. */
export const beeSprite = cached((wingsUp: boolean): Sprite => ({
  width: 220,
  height: 220,
  paint(context): void {
    paintGlow(context, 0, 0, 110, GOLD, 0.5);
    oval(context, wingsUp ? [-24, -52, 17, 30, -0.5] : [-36, -40, 15, 30, -1], "#a9d8ee", 3);
    oval(context, wingsUp ? [4, -56, 18, 32, 0.15] : [-8, -48, 16, 30, -0.45], WING, 3);
    line(context, "M26-32Q30-54 44-56M36-24Q48-42 60-40", 4, PAPER, 2.5);
    line(context, "M-46 4L-62 6", 7, PAPER, 3);
    oval(context, [0, 0, 52, 41], GOLD, 5);
    context.save();
    context.clip();
    oval(context, [0, 42, 56, 20], "#f5a623");
    line(context, "M-26-44Q-42 0-26 44M2-44Q-14 0 2 44", 14, "#3a2416");
    context.restore();
    oval(context, [19, 10, 7, 5], "#ff8a6b");
    for (const x of [22, 40]) {
      oval(context, [x, -7, 5.5, 8], INK);
      oval(context, [x + 1.5, -10, 2, 2.5], "#ffffff");
    }
    line(context, "M27 10Q34 18 41 9", 3.5, INK);
  },
}));

/** A burr, so that its shape tells it from all that is friendly. */
export const pelletSprite: Sprite = {
  width: PELLET_RADIUS * 6,
  height: PELLET_RADIUS * 6,
  paint(context): void {
    paintGlow(context, 0, 0, PELLET_RADIUS * 3, PELLET_COLOUR, 0.7);
    context.beginPath();
    for (let point = 0; point < 16; point++) {
      const out = PELLET_RADIUS * (point % 2 ? 0.95 : 1.45);
      context.lineTo(Math.cos(point / 16 * TAU) * out, Math.sin(point / 16 * TAU) * out);
    }
    context.closePath();
    context.strokeStyle = INK;
    context.lineWidth = 6;
    context.stroke();
    context.fillStyle = PELLET_COLOUR;
    context.fill();
    oval(context, [0, 0, PELLET_RADIUS * 0.58, PELLET_RADIUS * 0.58], "#ffffff");
  },
};

/** A flower, by the colour of its petals. */
export const flowerSprite = cached((colour: string): Sprite => ({
  width: FLOWER_RADIUS * 3.4,
  height: FLOWER_RADIUS * 3.4,
  paint(context): void {
    const size = FLOWER_RADIUS;
    paintGlow(context, 0, 0, size * 1.7, colour, 0.4);
    for (let leaf = 0; leaf < 3; leaf++) {
      context.rotate(TAU / 3);
      oval(context, [size * 0.85, size * 0.35, size * 0.38, size * 0.2, 0.4], "#2f9a62", 2);
    }
    for (let petal = 0; petal < 7; petal++) {
      context.rotate(TAU / 7);
      oval(context, [size * 0.58, 0, size * 0.42, size * 0.26], colour, 2);
    }
    oval(context, [0, 0, size * 0.36, size * 0.36], "#ffb627", 2.5);
    oval(context, [-3, -3, size * 0.24, size * 0.24], GOLD);
  },
}));
