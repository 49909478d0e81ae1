/** The water inside the tank, with a duck that shows its level from across a room. */
import type { LeaksState } from "../../../shared/games/leaks/state.ts";
import { ARENA_HEIGHT, ARENA_WIDTH } from "../../../shared/world/arena.ts";
import type { Frame } from "../../render/art/game_art.ts";
import { HUD_BOTTOM } from "../../render/art/reserved_rows.ts";
import type { Brush } from "../../render/canvas/brush.ts";
import { DUCK } from "./creatures.ts";

const WATER = "#2fb4f070";
export const FOAM = "#d6f7ff";

/** Units. An empty tank has a puddle. */
const PUDDLE = 100;
const WAVE_STEP = 40;

/** Units: the height of the surface. */
export function surfaceOf(water: number): number {
  return ARENA_HEIGHT - PUDDLE - water * (ARENA_HEIGHT - PUDDLE - HUD_BOTTOM);
}

export function drawTankWater({ brush, state, seconds, calm }: Frame<LeaksState>): void {
  drawWater(brush, ARENA_WIDTH, surfaceOf(state.water), ARENA_HEIGHT, calm ? 0 : seconds, 1);
}

export function drawWater(
  brush: Brush,
  width: number,
  surface: number,
  floor: number,
  seconds: number,
  duckScale: number,
): void {
  const { context } = brush;
  const duckX = width * (0.06 + 0.015 * Math.sin(seconds * 0.6));
  brush.sprite(DUCK, duckX, surface + waveAt(duckX, seconds) - 30 * duckScale, duckScale);
  context.beginPath();
  for (let x = 0; x <= width; x += WAVE_STEP) context.lineTo(x, surface + waveAt(x, seconds));
  context.strokeStyle = FOAM;
  context.lineWidth = 6;
  context.stroke();
  context.lineTo(width, floor);
  context.lineTo(0, floor);
  context.fillStyle = WATER;
  context.fill();
}

function waveAt(x: number, seconds: number): number {
  return Math.sin(x / 70 + seconds * 2.4) * 7;
}
