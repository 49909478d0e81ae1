import { PADDLE_RADIUS } from "../../../shared/games/rally/court.ts";
import { NONE } from "../../../shared/physics/ball.ts";
import { clamp } from "../../../shared/physics/clamp.ts";
import type { Brush } from "../../render/canvas/brush.ts";
import { INK, PAPER, PLAYER_STYLES } from "../../render/canvas/palette.ts";
import { RIVAL_COLOUR } from "./backdrop.ts";

/** A paddle that is nobody's own. */
const SPARE_COLOUR = "#9aa3c7";

/** Units. The outline lies inside the paddle, so what is seen is what the ball meets. */
const OUTLINE = 5;

/**
 * One of the team's paddles, in the colour of `slot`. It is lit while held, and else an outline.
 * `half` is the distance from its middle to the centre of either end.
 */
export function drawPaddle(
  brush: Brush,
  x: number,
  y: number,
  half: number,
  slot: number,
  held: boolean,
): void {
  const colour = slot === NONE ? SPARE_COLOUR : PLAYER_STYLES[slot].colour;
  if (held) drawHalo(brush, x, y, half, colour);
  brush.capsule(x - half, y, x + half, y, PADDLE_RADIUS, colour);
  if (held) brush.capsule(x - half, y - 9, x + half, y - 9, 3, "#ffffff99");
  else brush.capsule(x - half, y, x + half, y, PADDLE_RADIUS - OUTLINE, INK);
  if (slot === NONE) return;
  if (held) brush.box(x, y, 46, PADDLE_RADIUS * 2 - 2, 8, colour);
  brush.emblem(slot, x, y, held ? 30 : 22, held ? INK : colour);
}

/** One of the computer's paddles. Its eyes follow `lookX`. */
export function drawRival(brush: Brush, x: number, y: number, half: number, lookX: number): void {
  drawHalo(brush, x, y, half, RIVAL_COLOUR);
  brush.capsule(x - half, y, x + half, y, PADDLE_RADIUS, RIVAL_COLOUR);
  brush.capsule(x - 36, y, x + 36, y, PADDLE_RADIUS - OUTLINE, INK);
  const gaze = clamp((lookX - x) / 25, -14, 14);
  for (let side = -1; side <= 1; side += 2) brush.box(x + side * 17 + gaze, y, 15, 14, 4, PAPER);
}

function drawHalo(brush: Brush, x: number, y: number, half: number, colour: string): void {
  const { context } = brush;
  const before = context.globalAlpha;
  context.globalAlpha = before * 0.14;
  brush.capsule(x - half, y, x + half, y, PADDLE_RADIUS + 16, colour);
  brush.capsule(x - half, y, x + half, y, PADDLE_RADIUS + 7, colour);
  context.globalAlpha = before;
}
