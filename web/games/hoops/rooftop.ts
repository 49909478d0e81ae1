import { ARENA_HEIGHT, ARENA_WIDTH } from "../../../shared/world/arena.ts";
import { paintSky } from "../../render/art/night_sky.ts";
import { scatter, TAU } from "../../render/canvas/easing.ts";
import { type Context, paintGlow } from "../../render/canvas/sprite.ts";

/** Units. Where the court's floor meets the skyline. */
const FLOOR_Y = 960;

/** A court on a roof, at night, with the city behind it. */
export function paintRooftop(context: Context): void {
  paintSky(context, "#0a0c26", "#43204f");
  paintGlow(context, ARENA_WIDTH / 2, FLOOR_Y, 1100, "#e0603c", 0.22);
  paintSkyline(context, 0, 330, "#2a1a4c", "#ffb86b14");
  paintSkyline(context, 50, 190, "#191338", "#ffc98a2b");
  paintFloor(context);
}

function paintSkyline(
  context: Context,
  seed: number,
  tallest: number,
  colour: string,
  light: string,
): void {
  for (let x = -30, house = seed; x < ARENA_WIDTH; house++) {
    const columns = 3 + Math.floor(scatter(house) * 3);
    const width = columns * 28 + 16;
    const height = tallest * (0.35 + scatter(house + 200) * 0.65);
    context.fillStyle = colour;
    context.beginPath();
    context.roundRect(x, FLOOR_Y - height, width, height + 20, 10);
    context.fill();
    context.fillStyle = light;
    for (let pane = 0; pane < columns * Math.floor(height / 38 - 0.5); pane++) {
      if (scatter(house * 97 + pane) < 0.6) continue;
      const top = FLOOR_Y - height + 20 + Math.floor(pane / columns) * 38;
      context.fillRect(x + 16 + pane % columns * 28, top, 12, 18);
    }
    x += width + scatter(house + 400) * 26;
  }
}

function paintFloor(context: Context): void {
  const gradient = context.createLinearGradient(0, FLOOR_Y, 0, ARENA_HEIGHT);
  gradient.addColorStop(0, "#2c1a3e");
  gradient.addColorStop(1, "#170f2a");
  context.fillStyle = gradient;
  context.fillRect(0, FLOOR_Y, ARENA_WIDTH, ARENA_HEIGHT - FLOOR_Y);
  context.strokeStyle = "#ff9f6b30";
  context.lineWidth = 4;
  context.stroke(
    new Path2D(`M0 ${FLOOR_Y}H${ARENA_WIDTH}M${ARENA_WIDTH / 2} ${FLOOR_Y}V${ARENA_HEIGHT}`),
  );
  for (const [x, radius] of [[0, 480], [ARENA_WIDTH / 2, 200], [ARENA_WIDTH, 480]]) {
    context.beginPath();
    context.ellipse(x, FLOOR_Y + 66, radius, radius / 20 + 26, 0, 0, TAU);
    context.stroke();
  }
}
