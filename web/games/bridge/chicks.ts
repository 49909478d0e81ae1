/** The walkers, who are chicks in boots, and the hen who waits for them. */
import type { Brush } from "../../render/canvas/brush.ts";
import { TAU } from "../../render/canvas/easing.ts";
import { ALARM, INK, PAPER } from "../../render/canvas/palette.ts";
import { cached, type Context, type Sprite } from "../../render/canvas/sprite.ts";

export type Gait = "stand" | "left" | "right" | "flap" | "float";

/** Units from a sprite's middle down to its feet. */
const FEET = 44;

/** Fills an SVG path, with a dark edge that parts it from any player's colour. */
export function shape(context: Context, colour: string, outline: string, edge = 7): void {
  const path = new Path2D(outline);
  context.strokeStyle = INK;
  context.lineWidth = edge;
  if (edge > 0) context.stroke(path);
  context.fillStyle = colour;
  context.fill(path);
}

function dot(context: Context, colour: string, x: number, y: number, radius: number): void {
  context.fillStyle = colour;
  context.beginPath();
  context.arc(x, y, radius, 0, TAU);
  context.fill();
}

function paintChick(context: Context, gait: Gait, runs: boolean): void {
  const stride = gait === "left" ? 11 : gait === "right" ? -11 : 0;
  const isAlarmed = gait === "flap" || gait === "float";
  for (const x of [-10 - stride * 0.6, 6 + stride]) shape(context, ALARM, `M${x} 22h9v11h7v9h-16z`);
  if (runs) shape(context, "#ff4fa3", "M-6-12L-46-22-38-2-46 14-8 10z");
  const down = runs ? PAPER : "#ffdf3d";
  shape(
    context,
    down,
    "M-2-30l-7-13 10 6 5-10 3 17C36-26 36 26 2 28-16 28-26 18-36-2l12 1Q-22-26-2-30",
    11,
  );
  const wing = isAlarmed ? "M-2 6Q-26 2-26-22Q-6-18-2 6" : "M0 2Q-4 22-20 6Q-10 0 0 2";
  shape(context, runs ? "#d9cfe8" : "#f5ae1f", wing, 0);
  shape(context, "#ff8426", isAlarmed ? "M25-11l16-4-10 9 9 8-15-2z" : "M25-11l16 6-16 6z", 4);
  if (isAlarmed) dot(context, PAPER, 13, -12, 9);
  dot(context, INK, 14, -12, 5);
  dot(context, PAPER, 15.5, -14, 1.8);
  dot(context, "#ff9d7a", 13, 2, 5);
}

const chickSprite = cached((runs: boolean) =>
  cached((gait: Gait): Sprite => ({
    width: 104,
    height: 104,
    paint: (context) => paintChick(context, gait, runs),
  }))
);

const UMBRELLA: Sprite = {
  width: 130,
  height: 110,
  paint(context): void {
    shape(context, PAPER, "M-2-44h4V52h-4z", 5);
    shape(context, ALARM, "M-58 4C-52-54 52-54 58 4Q39-10 20 4Q0-10-20 4Q-39-10-58 4");
    shape(context, PAPER, "M0-39Q18-24 20 4Q0-10-20 4Q-18-24 0-39", 0);
  },
};

/** Draws a chick with its feet at a point. */
export function drawChick(
  brush: Brush,
  x: number,
  y: number,
  gait: Gait,
  runs = false,
  scale = 1,
): void {
  if (gait === "float") brush.sprite(UMBRELLA, x - 12 * scale, y - 112 * scale, scale);
  brush.sprite(chickSprite(runs)(gait), x, y - FEET * scale, scale);
}

/** The gait of one that walks, at a time in seconds. */
export function strideAt(seconds: number): Gait {
  return Math.floor(seconds * 7) % 2 ? "left" : "right";
}

/** Units from the middle of either house down to the ground. */
export const HOUSE_BASE = 115;

export const DOOR: Sprite = {
  width: 150,
  height: 240,
  paint(context): void {
    shape(context, "#c8483f", "M-58 115V0L0-46 58 0V115z");
    shape(context, PAPER, "M-68 4L0-54 68 4 60 14 0-36-60 14z");
    shape(context, PAPER, "M-42 115V52a42 42 0 0 1 84 0V115z", 0);
    shape(context, "#2a1420", "M-35 115V52a35 35 0 0 1 70 0V115z", 0);
  },
};

export const HOME: Sprite = {
  width: 150,
  height: 240,
  paint(context): void {
    shape(context, "#f3dcae", "M-56 115V14H56V115z");
    shape(context, "#ffb63d", "M-35 115V62a35 35 0 0 1 70 0V115z", 5);
    shape(context, ALARM, "M0 82C-26 62-14 44 0 58 14 44 26 62 0 82", 0);
    shape(context, "#4f8fe0", "M-69 22L-40-24H40L69 22z");
    shape(context, ALARM, "M-32-94q-8-22 6-16 6-14 12 0 14-4 4 18z", 5);
    shape(
      context,
      PAPER,
      "M-38-80c0-24 34-24 34 0q4 16 26 6l22-22c16 40 0 72-40 72-36 0-46-26-42-56",
    );
    shape(context, "#ff8426", "M-38-86l-17 7 17 7z", 4);
    shape(context, "#d9cfe8", "M-8-56q18 0 36-8-4 34-36 8", 0);
    dot(context, INK, -26, -83, 4);
  },
};
