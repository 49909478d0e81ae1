import { ARENA_HEIGHT, ARENA_WIDTH } from "../../../shared/world/arena.ts";
import { fade, mix } from "../canvas/colour.ts";
import { scatter, TAU } from "../canvas/easing.ts";
import { PAPER } from "../canvas/palette.ts";
import { type Context, paintGlow } from "../canvas/sprite.ts";

/** Fills the arena with stars on a gradient. Keep both colours dark, so that the balls shine. */
export function paintSky(context: Context, top: string, horizon: string): void {
  const gradient = context.createLinearGradient(0, 0, 0, ARENA_HEIGHT);
  gradient.addColorStop(0, top);
  gradient.addColorStop(0.5, mix(top, horizon, 0.35));
  gradient.addColorStop(1, horizon);
  context.fillStyle = gradient;
  context.fillRect(0, 0, ARENA_WIDTH, ARENA_HEIGHT);
  for (let star = 0; star < 150; star++) {
    const x = scatter(star) * ARENA_WIDTH;
    const height = scatter(star + 500) ** 1.4;
    const size = 1 + scatter(star + 900) ** 4 * 2.6;
    const y = height * ARENA_HEIGHT * 0.75;
    if (size > 2.8) paintGlow(context, x, y, 22, "#9db8ff", 0.2);
    context.fillStyle = fade(PAPER, 0.1 + 0.45 * (1 - height) * scatter(star + 77));
    context.beginPath();
    context.arc(x, y, size, 0, TAU);
    context.fill();
  }
}

/** Fills a range of soft hills from about `y` down. Each `seed` gives another range. */
export function paintHills(
  context: Context,
  y: number,
  height: number,
  colour: string,
  seed: number,
): void {
  const gradient = context.createLinearGradient(0, y - height, 0, ARENA_HEIGHT);
  gradient.addColorStop(0, colour);
  gradient.addColorStop(1, mix(colour, "#060918", 0.5));
  context.fillStyle = gradient;
  context.beginPath();
  context.moveTo(0, ARENA_HEIGHT);
  for (let x = 0; x <= ARENA_WIDTH; x += 12) {
    const rise = Math.sin(x / 260 + seed * 2.1) * 0.65 + Math.sin(x / 117 + seed * 5.3) * 0.35;
    context.lineTo(x, y - rise * height);
  }
  context.lineTo(ARENA_WIDTH, ARENA_HEIGHT);
  context.fill();
}

/** Fills a flat-bottomed cloud, `width` across, that rests on a point. */
export function paintCloud(
  context: Context,
  x: number,
  y: number,
  width: number,
  colour: string,
): void {
  const unit = width / 10;
  context.fillStyle = colour;
  context.beginPath();
  context.roundRect(x - 5 * unit, y - 1.6 * unit, width, 1.6 * unit, 0.8 * unit);
  for (const [offset, radius] of [[-2.4, 1.3], [-0.2, 1.9], [2.3, 1.35]]) {
    context.moveTo(x + (offset + radius) * unit, y - (radius + 0.2) * unit);
    context.arc(x + offset * unit, y - (radius + 0.2) * unit, radius * unit, 0, TAU);
  }
  context.fill();
}
