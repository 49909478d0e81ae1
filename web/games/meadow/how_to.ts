import { WING_FRAMES } from "../../../shared/games/meadow/grasshopper.ts";
import { clamp } from "../../../shared/physics/clamp.ts";
import { t } from "../../language/messages.ts";
import { HOW_TO_HEIGHT, HOW_TO_WIDTH } from "../../render/art/game_art.ts";
import { drawPuppet } from "../../render/avatar/puppet.ts";
import type { Brush } from "../../render/canvas/brush.ts";
import { easeOut } from "../../render/canvas/easing.ts";
import { GOLD, INK, PAPER } from "../../render/canvas/palette.ts";
import { drawHeading, drawMark } from "./actors.ts";
import { beeSprite, flowerSprite, PETAL_COLOURS } from "./creatures.ts";
import { drawPlants, TURF } from "./grass.ts";

/** Seconds. It plays twice in a countdown. */
const LOOP = 2.5;

/** Two panels: the marked hand leads the bee to a flower, and another swats a grasshopper. */
export function drawHowTo(brush: Brush, seconds: number): void {
  const time = seconds % LOOP;
  brush.box(HOW_TO_WIDTH / 2, HOW_TO_HEIGHT / 2, HOW_TO_WIDTH, HOW_TO_HEIGHT, 0, TURF);
  drawPlants(brush, 0);
  drawSteering(brush, time);
  drawSwatting(brush, time);
  brush.box(HOW_TO_WIDTH / 2, HOW_TO_HEIGHT / 2, 10, HOW_TO_HEIGHT, 0, INK);
  brush.text(t("meadow.steer"), 30, 48, 46, PAPER, "left", HOW_TO_WIDTH / 2 - 60);
  brush.text(t("meadow.swat"), HOW_TO_WIDTH / 2 + 34, 48, 46, PAPER, "left", HOW_TO_WIDTH / 2 - 60);
}

function drawSteering(brush: Brush, time: number): void {
  const lean = (lag: number): number => easeOut((time - 0.3 - lag) / 1.1);
  const right = [270 + lean(0) * 85, 290 - lean(0) * 10] as const;
  const beeX = 270 + lean(0.25) * 85;
  const picked = time > 1.55;
  if (!picked) brush.sprite(flowerSprite(PETAL_COLOURS[0]), 355, 20 + time * 85, 0.8);
  drawPuppet(brush, { slot: 0, at: [185, 345], left: [105, 420], right });
  drawMark(brush, [...right, beeX, 200], 0.7);
  brush.sprite(beeSprite(time * 24 % 2 < 1), beeX, 200, 0.75);
  if (picked) brush.text("+20", 345, 120 - (time - 1.55) * 40, 48, GOLD);
}

function drawSwatting(brush: Brush, time: number): void {
  const swing = easeOut((time - 0.95) / 0.3) - easeOut((time - 1.8) / 0.6);
  const right = [815 + swing * 5, 370 - swing * 150] as const;
  drawPuppet(brush, { slot: 1, at: [720, 345], left: [625, 400], right });
  brush.sprite(beeSprite(time * 24 % 2 < 1), 600, 250, 0.75);

  const flown = clamp((time - 0.7) / 0.4, 0, 1);
  const flung = Math.max(0, time - 1.1);
  const x = 930 - flown * 90 + flung * 200;
  const y = 70 + flown * 105 - flung * 420;
  const wings = flown > 0 ? Math.floor(time * 30) % WING_FRAMES : undefined;
  drawHeading(brush, wings, flung > 0 ? [x, y, 1, -2] : [x, y, -1, 0.8], 0.7 + flown * 0.15);
  if (flung === 0) return;
  if (flung < 0.3) brush.ring(830, 205, 30 + flung * 200, 10 - flung * 30, PAPER);
  brush.text("+40", 900, 250 - flung * 30, 48, GOLD);
}
