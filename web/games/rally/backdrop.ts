import { RIVAL_ROWS, TEAM_ROWS } from "../../../shared/games/rally/court.ts";
import { ARENA_HEIGHT, ARENA_WIDTH } from "../../../shared/world/arena.ts";
import { fade } from "../../render/canvas/colour.ts";
import { TAU } from "../../render/canvas/easing.ts";
import { type Context, paintGlow } from "../../render/canvas/sprite.ts";

/** The computer's colour and the team's. Neither is any one player's. */
export const RIVAL_COLOUR = "#ff4fa3";
export const TEAM_COLOUR = "#7fe9ff";

const LINE = "#8d96ff";
/** Units between the lines of the floor's grid. */
const GRID = 120;

/** A neon court from above: the computer's half at the top, and the team's below. */
export function paintCourt(context: Context): void {
  const floor = context.createLinearGradient(0, 0, 0, ARENA_HEIGHT);
  floor.addColorStop(0, "#2c0d38");
  floor.addColorStop(0.5, "#0d0f30");
  floor.addColorStop(1, "#082a4a");
  context.fillStyle = floor;
  context.fillRect(0, 0, ARENA_WIDTH, ARENA_HEIGHT);
  paintGlow(context, ARENA_WIDTH / 2, ARENA_HEIGHT / 2, 700, LINE, 0.1);

  context.fillStyle = fade(LINE, 0.06);
  for (let x = GRID; x < ARENA_WIDTH; x += GRID) context.fillRect(x - 1, 0, 2, ARENA_HEIGHT);
  for (let y = GRID / 2; y < ARENA_HEIGHT; y += GRID) context.fillRect(0, y - 1, ARENA_WIDTH, 2);

  const middle = ARENA_HEIGHT / 2;
  context.strokeStyle = fade(LINE, 0.3);
  context.lineWidth = 6;
  context.beginPath();
  context.moveTo(0, middle);
  context.lineTo(ARENA_WIDTH / 2 - 90, middle);
  context.arc(ARENA_WIDTH / 2, middle, 90, TAU / 2, TAU * 1.5);
  context.moveTo(ARENA_WIDTH / 2 + 90, middle);
  context.lineTo(ARENA_WIDTH, middle);
  context.stroke();

  paintSide(context, RIVAL_ROWS, 0, RIVAL_COLOUR);
  paintSide(context, TEAM_ROWS, ARENA_HEIGHT, TEAM_COLOUR);
  context.fillStyle = fade(LINE, 0.7);
  for (const x of [0, ARENA_WIDTH - 7]) context.fillRect(x, 0, 7, ARENA_HEIGHT);
}

/** The rails that a side's paddles run on, and the glowing edge that it guards. */
function paintSide(context: Context, rows: readonly number[], edge: number, colour: string): void {
  context.fillStyle = fade(colour, 0.16);
  for (const y of rows) {
    for (let x = 18; x < ARENA_WIDTH; x += 30) context.fillRect(x, y - 2, 14, 4);
  }
  const inner = edge === 0 ? 110 : edge - 110;
  const glow = context.createLinearGradient(0, edge, 0, inner);
  glow.addColorStop(0, fade(colour, 0.9));
  glow.addColorStop(0.06, fade(colour, 0.8));
  glow.addColorStop(0.07, fade(colour, 0.22));
  glow.addColorStop(1, fade(colour, 0));
  context.fillStyle = glow;
  context.fillRect(0, Math.min(edge, inner), ARENA_WIDTH, 110);
}
