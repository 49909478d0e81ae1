import type { Brush } from "../../render/canvas/brush.ts";
import { INK, PAPER, PLAYER_STYLES } from "../../render/canvas/palette.ts";

/** Units. */
const POLE_RADIUS = 8;
const GRIP_RADIUS = 30;

/** The pole by which a hand slides its paddle, as a broom's handle does, with a knob on the hand. */
export function drawHandle(
  brush: Brush,
  [handX, handY, paddleX, paddleY]: readonly number[],
  slot: number,
  size = 1,
): void {
  const { colour } = PLAYER_STYLES[slot];
  brush.glow(handX, handY, GRIP_RADIUS * 3 * size, colour, 0.5);
  brush.capsule(handX, handY, paddleX, paddleY, POLE_RADIUS * size, colour);
  brush.capsule(handX, handY, paddleX, paddleY, 2 * size, PAPER);
  brush.disc(handX, handY, GRIP_RADIUS * size, colour);
  brush.emblem(slot, handX, handY, GRIP_RADIUS * 1.2 * size, INK);
}
