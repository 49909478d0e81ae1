import type { Brush } from "../canvas/brush.ts";
import { TAU } from "../canvas/easing.ts";
import { INK } from "../canvas/palette.ts";
import { cached, type Context, type Sprite } from "../canvas/sprite.ts";

/** `keen` is a ball coming close, `joy` a hit or points, `worry` a loss, and `asleep` a paused round. */
export type Mood = "content" | "blink" | "keen" | "joy" | "worry" | "asleep";

/** Units. The features are painted for a large head, so that they are only ever scaled down. */
const PAINTED_RADIUS = 57;
/** The rest are in 44ths of the head's radius. */
const MAGNIFY = PAINTED_RADIUS / 44;
const EYE_X = 16;
const EYE_Y = -6;
const EYE_RADIUS = 12.5;
const PUPIL_RADIUS = 8;

function oval(context: Context, x: number, y: number, rx: number, ry: number, fill: string): void {
  context.fillStyle = fill;
  context.beginPath();
  context.ellipse(x, y, rx, ry, 0, 0, TAU);
  context.fill();
}

/** Strokes a curve between two level points, with its middle `bend` units lower. */
function curve(context: Context, x: number, y: number, half: number, bend: number): void {
  context.beginPath();
  context.moveTo(x - half, y);
  context.quadraticCurveTo(x, y + bend * 2, x + half, y);
  context.stroke();
}

function hasOpenEyes(mood: Mood): boolean {
  return mood === "content" || mood === "keen" || mood === "worry";
}

function paintMouth(context: Context, mood: Mood): void {
  if (mood === "content" || mood === "blink") return curve(context, 0, 16, 12, 6);
  if (mood === "worry") return curve(context, 0, 23, 10, -5);
  if (mood === "keen") return oval(context, 0, 21, 7.5, 9, INK);
  if (mood === "asleep") return oval(context, 0, 19, 5, 4, INK);
  const grin = new Path2D("M-16 9H16C16 35-16 35-16 9Z");
  context.fillStyle = INK;
  context.fill(grin);
  context.stroke(grin);
  context.clip(grin);
  oval(context, 0, 29, 11, 9, "#ff7d96");
}

const featuresSprite = cached((mood: Mood): Sprite => ({
  width: 76 * MAGNIFY,
  height: 76 * MAGNIFY,
  paint(context): void {
    context.scale(MAGNIFY, MAGNIFY);
    context.strokeStyle = INK;
    context.lineWidth = 5;
    for (const side of [-1, 1]) {
      oval(context, side * 27, 12, 7, 5, "#ff4f8b55");
      if (hasOpenEyes(mood)) oval(context, side * EYE_X, EYE_Y, EYE_RADIUS, 14, "#ffffff");
      else curve(context, side * EYE_X, EYE_Y + 1, 9, mood === "joy" ? -7 : 3);
    }
    paintMouth(context, mood);
  },
}));

const PUPILS: Sprite = {
  width: (EYE_X * 2 + 20) * MAGNIFY,
  height: 20 * MAGNIFY,
  paint(context): void {
    context.scale(MAGNIFY, MAGNIFY);
    for (const x of [-EYE_X, EYE_X]) {
      oval(context, x, 0, PUPIL_RADIUS, PUPIL_RADIUS + 1, INK);
      oval(context, x - 2.4, -3, 2.4, 2.4, "#ffffff");
    }
  },
};

/** What a face shows. */
export interface Expression {
  mood: Mood;
  /** Where it looks, each from -1 to 1. */
  gazeX: number;
  gazeY: number;
}

/** Draws eyes and a mouth on a disc of `radius`, tilted by `angle` radians. */
export function drawFace(
  brush: Brush,
  { mood, gazeX, gazeY }: Expression,
  x: number,
  y: number,
  radius: number,
  angle: number,
): void {
  const size = radius / PAINTED_RADIUS;
  const scale = size * MAGNIFY;
  // The whole face slides a little with the eyes, which reads as the head turning.
  const faceX = x + gazeX * 5 * scale;
  const faceY = y + gazeY * 4 * scale;
  brush.sprite(featuresSprite(mood), faceX, faceY, size, angle);
  if (!hasOpenEyes(mood)) return;
  const roam = (EYE_RADIUS - PUPIL_RADIUS) * scale;
  const eyesX = faceX - EYE_Y * Math.sin(angle) * scale;
  const eyesY = faceY + EYE_Y * Math.cos(angle) * scale;
  brush.sprite(PUPILS, eyesX + gazeX * roam, eyesY + gazeY * roam, size, angle);
}
