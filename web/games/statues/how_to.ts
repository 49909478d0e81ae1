import { HOW_TO_HEIGHT, HOW_TO_WIDTH } from "../../render/art/game_art.ts";
import { drawPuppet } from "../../render/avatar/puppet.ts";
import type { Brush } from "../../render/canvas/brush.ts";
import { GOLD } from "../../render/canvas/palette.ts";
import { drawIce, ICE, snowflakeSprite } from "./freeze.ts";
import { drawGiant, drawSnores } from "./giant.ts";

/** Units: the middle of each half from the picture's, and the heights of the giant and the player. */
const HALF_X = 190;
const GIANT_Y = 100;
const BODY_Y = 330;
const GIANT_SCALE = 0.48;

/** Side by side: someone dances under the sleeping giant, and is frozen under the waking one. */
export function drawHowTo(brush: Brush, seconds: number): void {
  const middle = HOW_TO_WIDTH / 2;
  brush.box(middle / 2, HOW_TO_HEIGHT / 2, middle, HOW_TO_HEIGHT, 0, "#3d2350");
  brush.box(middle * 1.5, HOW_TO_HEIGHT / 2, middle, HOW_TO_HEIGHT, 0, "#12305a");

  const left = middle - HALF_X;
  const swing = Math.sin(seconds * 7.5);
  drawGiant(brush, left, GIANT_Y, "asleep", 0, GIANT_SCALE);
  drawSnores(brush, left, GIANT_Y + 20, seconds, 0.6);
  drawPuppet(brush, {
    slot: 1,
    at: [left + swing * 20, BODY_Y - Math.abs(swing) * 10],
    left: [left - 130, BODY_Y - swing * 100],
    right: [left + 130, BODY_Y + swing * 100],
  });
  for (let spark = 0; spark < 6; spark++) {
    const age = (seconds + spark / 6) % 1;
    const x = left + (spark % 2 ? 1 : -1) * (110 + age * 60);
    brush.disc(x, BODY_Y + 60 - spark * 22 - age * 50, 10 * (1 - age), GOLD);
  }

  const right = middle + HALF_X;
  drawGiant(brush, right, GIANT_Y, "awake", Math.sin(seconds * 3), GIANT_SCALE);
  drawIce(brush, right, BODY_Y - 112, HOW_TO_HEIGHT + 40, 320);
  drawPuppet(brush, {
    slot: 0,
    at: [right, BODY_Y],
    left: [right - 120, BODY_Y - 70],
    right: [right + 125, BODY_Y + 50],
  });
  brush.sprite(snowflakeSprite, right + 160, BODY_Y - 112, 0.9);
  brush.capsule(middle, 0, middle, HOW_TO_HEIGHT, 3, ICE);
}
