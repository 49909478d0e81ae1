import { clamp } from "../../../shared/physics/clamp.ts";
import { t } from "../../language/messages.ts";
import { drawPuppet } from "../../render/avatar/puppet.ts";
import { BALL_COLOUR, ballSprite } from "../../render/balls/ball_sprite.ts";
import type { Brush } from "../../render/canvas/brush.ts";
import { GOLD } from "../../render/canvas/palette.ts";
import { drawHandle } from "./handle.ts";
import { drawPaddle, drawRival } from "./paddles.ts";

/** Seconds from one point of the story to the next. */
const BEAT_SECONDS = 0.8;

/** Units: the ball at each beat. It is returned, comes back, is returned again, and gets past. */
const BALL_PATH = [[560, 90], [330, 362], [500, 90], [680, 362], [860, -40], [860, -40]];

/** Units: where the paddles are at each beat. */
const PADDLE_PATH = [520, 320, 470, 640, 640, 520];
const RIVAL_PATH = [560, 520, 490, 520, 620, 560];
const PADDLE_Y = 402;
const HAND_Y = 205;
const RIVAL_Y = 50;

/** A raised hand slides a paddle to and fro by its handle, until a ball gets past the computer. */
export function drawHowTo(brush: Brush, seconds: number): void {
  const beats = seconds / BEAT_SECONDS % BALL_PATH.length;
  const from = Math.floor(beats);
  const to = Math.min(from + 1, BALL_PATH.length - 1);
  const share = beats - from;
  const eased = share * share * (3 - 2 * share);
  const between = (start: number, end: number, way: number): number => start + (end - start) * way;
  const ballX = between(BALL_PATH[from][0], BALL_PATH[to][0], share);
  const ballY = between(BALL_PATH[from][1], BALL_PATH[to][1], share);
  const x = between(PADDLE_PATH[from], PADDLE_PATH[to], eased);

  const bodyX = 330 + (x - 480) * 0.78;
  drawPuppet(brush, { slot: 0, at: [bodyX, 255], left: [bodyX - 70, 370], right: [x, HAND_Y] });
  drawHandle(brush, [x, HAND_Y, x, PADDLE_Y], 0, 0.8);
  drawPaddle(brush, x, PADDLE_Y, 70, 0, true);
  for (let side = -1; side <= 1; side += 2) {
    const tip = x + side * 62;
    brush.capsule(tip - side * 16, HAND_Y - 16, tip, HAND_Y, 4, GOLD);
    brush.capsule(tip - side * 16, HAND_Y + 16, tip, HAND_Y, 4, GOLD);
  }
  drawRival(brush, between(RIVAL_PATH[from], RIVAL_PATH[to], eased), RIVAL_Y, 70, ballX);
  brush.sprite(ballSprite(BALL_COLOUR)(22), ballX, ballY);
  if (from >= 4) {
    brush.text(t("rally.point"), 850, 130, 60 * clamp((beats - 4) * 5, 0, 1), GOLD, "centre", 280);
  }
}
