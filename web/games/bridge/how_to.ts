import { HOW_TO_HEIGHT, HOW_TO_WIDTH } from "../../render/art/game_art.ts";
import { drawPuppet } from "../../render/avatar/puppet.ts";
import type { Brush } from "../../render/canvas/brush.ts";
import { easeOut } from "../../render/canvas/easing.ts";
import { DOOR, drawChick, HOME, HOUSE_BASE, strideAt } from "./chicks.ts";
import { drawLedge } from "./gorge.ts";

/** Units: the height of the cliffs, and their width. */
const GROUND = 270;
const CLIFF = 150;

/** Units a second. */
const PACE = 260;

/** Two friends raise their arms between two cliffs, and chicks walk home across them. */
export function drawHowTo(brush: Brush, seconds: number): void {
  brush.box(HOW_TO_WIDTH / 2, HOW_TO_HEIGHT, HOW_TO_WIDTH, 60, 0, "#2478c4");
  drawLedge(brush, 0, CLIFF, GROUND, HOW_TO_HEIGHT);
  drawLedge(brush, HOW_TO_WIDTH - CLIFF, HOW_TO_WIDTH, GROUND, HOW_TO_HEIGHT);
  brush.sprite(DOOR, 72, GROUND - HOUSE_BASE);
  brush.sprite(HOME, HOW_TO_WIDTH - 72, GROUND - HOUSE_BASE);
  const y = GROUND + 14;
  const handY = y + 260 * (1 - easeOut(seconds * 2));
  for (let slot = 0; slot < 2; slot++) {
    const x = 322 + slot * 356;
    drawPuppet(brush, { slot, at: [x, y], left: [x - 220, handY], right: [x + 220, handY] });
  }
  for (let chick = 0; chick < 6; chick++) {
    const x = 72 + (seconds * PACE - chick * 165);
    if (x >= 72 && x < HOW_TO_WIDTH - 72) drawChick(brush, x, GROUND, strideAt(seconds + chick));
  }
}
