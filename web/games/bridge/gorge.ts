/** The setting: a river gorge at dawn, with its cliffs and rocks. */
import { RIVER_Y } from "../../../shared/games/bridge/bridge.ts";
import { PLANK_DEPTH } from "../../../shared/games/bridge/footing.ts";
import { ARENA_HEIGHT, ARENA_WIDTH } from "../../../shared/world/arena.ts";
import { paintCloud, paintHills, paintSky } from "../../render/art/night_sky.ts";
import type { Brush } from "../../render/canvas/brush.ts";
import { scatter } from "../../render/canvas/easing.ts";
import { INK } from "../../render/canvas/palette.ts";
import { type Context, paintGlow } from "../../render/canvas/sprite.ts";

export function paintGorge(context: Context): void {
  paintSky(context, "#0d1c47", "#3f86a8");
  paintGlow(context, 960, 620, 760, "#ffc38a", 0.3);
  for (const [x, y, width] of [[300, 250, 300], [1560, 220, 360], [1120, 330, 200]]) {
    paintCloud(context, x, y, width, "#ffffff17");
  }
  for (const [x, peak] of [[250, 380], [1650, 350], [700, 450], [1230, 420]]) {
    context.fillStyle = "#2b4a7c";
    context.fill(new Path2D(`M${x - 480} 950L${x} ${peak}L${x + 480} 950z`));
    context.fillStyle = "#6d8cba";
    const snow = `M${x} ${peak}l72 ${(950 - peak) * 0.15}-42-14-28 26-30-28-44 16z`;
    context.fill(new Path2D(snow));
  }
  paintHills(context, 770, 40, "#1d4a62", 7);
  context.fillStyle = "#14394c";
  for (let pine = 0; pine < 44; pine++) {
    const x = (pine + scatter(pine)) * ARENA_WIDTH / 44, top = 760 + scatter(pine + 50) * 90;
    context.fill(new Path2D(`M${x} ${top}l30 70h-14l34 80h-16l30 90h-128l30-90h-16l34-80h-14z`));
  }
  context.fillStyle = "#1c62a8";
  context.fillRect(0, RIVER_Y - 30, ARENA_WIDTH, ARENA_HEIGHT);
}

/** The near water, which the ledges stand in, with ripples that drift by. */
export function drawRiver(brush: Brush, seconds: number): void {
  const { context } = brush;
  context.fillStyle = "#2478c4";
  context.fillRect(0, RIVER_Y, ARENA_WIDTH, ARENA_HEIGHT - RIVER_Y);
  context.fillStyle = "#8fd4ff";
  context.fillRect(0, RIVER_Y, ARENA_WIDTH, 5);
  for (let ripple = 0; ripple < 14; ripple++) {
    const x = (ripple * 150 + seconds * 40) % 2100 - 90;
    context.fillRect(x, RIVER_Y + 18 + ripple * 23 % 50, 70, 4);
  }
}

/** A cliff or a rock with grass on top, from `y` down to `bottom`. */
export function drawLedge(
  brush: Brush,
  left: number,
  right: number,
  y: number,
  bottom = RIVER_Y,
): void {
  if (y >= bottom) return;
  const { context } = brush;
  const width = right - left;
  context.fillStyle = "#6b4a48";
  context.fillRect(left + 5, y + 10, width - 10, bottom - y);
  context.fillStyle = "#523840";
  context.fillRect(right - 21, y + 10, 16, bottom - y);
  context.fillRect(left + 5, y + 10, width - 10, 30);
  context.fillStyle = "#85605a";
  for (let row = 0; y + 90 + row * 62 < bottom; row++) {
    for (let x = 12 + row % 2 * 52; x + 44 < width || x === 12; x += 124) {
      context.fillRect(left + x, y + 62 + row * 62, Math.min(54, width - x - 26), 14);
    }
  }
  brush.box(left + width / 2, y + 13, width + 8, 28, 12, "#58c24f");
  brush.box(left + width / 2, y + 4, width - 4, 10, 5, "#9be86c");
}

/** A plank whose middle line is that of the hands under it. */
export function drawPlank(brush: Brush, x: number, y: number, dx: number, dy: number): void {
  const top = y - PLANK_DEPTH + 10;
  brush.capsule(x, top, x + dx, top + dy, 14, INK);
  brush.capsule(x, top, x + dx, top + dy, 10, "#e0a45e");
  brush.capsule(x + dx * 0.1, top + dy * 0.1, x + dx * 0.9, top + dy * 0.9, 1.5, "#a86f36");
}
