import { HOW_TO_HEIGHT, HOW_TO_WIDTH } from "../../render/art/game_art.ts";
import { drawPuppet } from "../../render/avatar/puppet.ts";
import type { Brush } from "../../render/canvas/brush.ts";
import { ALARM, GOLD } from "../../render/canvas/palette.ts";
import { skinOf } from "./skins.ts";

/** Seconds for which the ball flies from one friend to the other. */
const PASS_SECONDS = 1.25;

/** Units: where each friend stands and strikes, from the middle, and how high the ball goes. */
const BODY_OFFSET = 330;
const HAND_OFFSET = 215;
const HAND_Y = 255;
const ARC = 150;
const BALL_SCALE = 0.8;
const BALL_ABOVE_HAND = 50;

const MIDDLE = HOW_TO_WIDTH / 2;

function arcAt(share: number): [x: number, y: number] {
  const y = HAND_Y - BALL_ABOVE_HAND - ARC * 4 * share * (1 - share);
  return [MIDDLE + (share * 2 - 1) * HAND_OFFSET, y];
}

/** Two friends lob a ball to each other over a glowing floor, and the multiplier grows. */
export function drawHowTo(brush: Brush, seconds: number): void {
  const passes = Math.floor(seconds / PASS_SECONDS);
  const flown = seconds / PASS_SECONDS - passes;
  const share = passes % 2 ? 1 - flown : flown;

  brush.glow(MIDDLE, HOW_TO_HEIGHT + 170, 380, ALARM, 0.6);
  brush.box(MIDDLE, HOW_TO_HEIGHT, HOW_TO_WIDTH, 24, 0, ALARM);
  for (let dot = 1; dot < 12; dot++) brush.disc(...arcAt(dot / 12), 5, "#4a52a3");
  for (const side of [-1, 1]) {
    const distance = side < 0 ? share : 1 - share;
    const receiving = (side > 0) === (passes % 2 === 0);
    const swing = Math.sin(Math.min(distance * 3, 1) * Math.PI) * (receiving ? 55 : -50);
    const inner = [MIDDLE + side * HAND_OFFSET, HAND_Y + swing] as const;
    const outer = [MIDDLE + side * (BODY_OFFSET + 95), 385] as const;
    const [left, right] = side < 0 ? [outer, inner] : [inner, outer];
    drawPuppet(brush, {
      slot: side < 0 ? 0 : 1,
      at: [MIDDLE + side * BODY_OFFSET, 290],
      left,
      right,
    });
  }
  brush.sprite(skinOf("ball"), ...arcAt(share), BALL_SCALE);
  const pop = 1 + 0.3 * Math.max(0, 1 - flown * 5);
  if (passes > 0) brush.text(`×${passes + 1}`, MIDDLE, 270, 90 * pop, GOLD);
}
