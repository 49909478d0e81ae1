/** The wall itself, on its way down the runway. */
import { PASSING_TICKS, type WallState } from "../../../shared/games/wall/state.ts";
import { clamp } from "../../../shared/physics/clamp.ts";
import { ARENA_HEIGHT, ARENA_WIDTH, laneAt } from "../../../shared/world/arena.ts";
import type { Frame } from "../../render/art/game_art.ts";
import { roundTime } from "../../render/art/round_time.ts";
import type { Brush } from "../../render/canvas/brush.ts";
import { mix } from "../../render/canvas/colour.ts";
import { INK, PAPER } from "../../render/canvas/palette.ts";
import { cached } from "../../render/canvas/sprite.ts";
import { BEAVER_SEAT, beaverSprite } from "./beavers.ts";
import { drawHoles } from "./cut_outs.ts";
import { FAR_SCALE, VANISHING } from "./runway.ts";

/** Each wall has the next. All are darker than any player. */
export const BRICK_COLOURS = ["#a8432f", "#1f7480", "#8a3a86", "#9a6420", "#3a57a8", "#37753a"];

const mortarOf = cached((colour: string) => mix(colour, INK, 0.35));
const lightOf = cached((colour: string) => mix(colour, PAPER, 0.14));

/** Units. */
const BRICK_WIDTH = 160;
const BRICK_HEIGHT = 72;
const MORTAR = 8;
/** From the highest hand's place to the top of the wall. */
const LINTEL = 130;

/** Shares of the wall's width at which beavers ride: on top, or in windows for one player or more. */
const BEAVERS = [0.08, 0.29, 0.71, 0.92];
const WINDOWS = [[0.1, 0.25, 0.75, 0.9], [0.055, 0.945]];

/** Units. On a wall that is any taller, beavers would be behind the score. */
const LEAST_TOP = 255;
const WINDOW_SILL = 860;

const CAPSTONE = "#f0d9b0";

export function drawComingWall({ brush, state: { wall }, view, calm }: Frame<WallState>): void {
  if (!wall) return;
  const { context } = brush;
  const now = roundTime(view);
  const come = clamp((now - wall.leavesAt) / (wall.arrivesAt - wall.leavesAt), 0, 1);
  const past = clamp((now - wall.arrivesAt) / PASSING_TICKS, 0, 1);
  const scale = FAR_SCALE + (1 - FAR_SCALE) * come * (0.4 + 0.6 * come);
  const { span, shoulderY } = laneAt(0, wall.holes.length);
  const top = shoulderY - span * 0.31 - LINTEL;
  // It rests at the players for a moment, so that they see how they did, and then drops away.
  const drop = Math.max(0, past * 2 - 1) ** 2 * (ARENA_HEIGHT + 160 - top);

  context.save();
  context.globalAlpha = Math.min(1, come * 20, calm ? 2 - past * 2 : 1);
  context.translate(VANISHING.x, VANISHING.y + (calm ? 0 : drop));
  context.scale(scale, scale);
  context.translate(-VANISHING.x, -VANISHING.y);
  context.imageSmoothingEnabled = true;
  const colour = BRICK_COLOURS[view.world.round.level % BRICK_COLOURS.length];
  drawBricks(brush, 0, top, ARENA_WIDTH, ARENA_HEIGHT - top, colour);
  const beaver = beaverSprite(past === 0 ? "riding" : wall.crashed ? "startled" : "cheering");
  const hasWindows = top < LEAST_TOP;
  const seat = hasWindows ? WINDOW_SILL : top;
  for (const share of hasWindows ? WINDOWS[wall.holes.length > 1 ? 1 : 0] : BEAVERS) {
    const x = share * ARENA_WIDTH;
    const hop = calm ? 0 : Math.abs(Math.sin(now / 9 + share * 9)) * (past > 0 ? 16 : 5);
    if (hasWindows) brush.box(x, seat - 86, 180, 190, 44, INK);
    brush.sprite(beaver, x, seat - BEAVER_SEAT + 6 - hop);
    if (hasWindows) brush.box(x, seat + 4, 196, 30, 8, CAPSTONE);
  }
  drawHoles(brush, wall, span, ARENA_HEIGHT);
  context.restore();
}

/** Plain rectangles, which cost much less than a picture of this size that grows in every frame. */
export function drawBricks(
  { context, frugal }: Brush,
  left: number,
  top: number,
  width: number,
  height: number,
  colour: string,
): void {
  const length = frugal ? BRICK_WIDTH * 2 : BRICK_WIDTH;
  context.fillStyle = colour;
  context.fillRect(left, top, width, height);
  for (let row = 0, y = 0; y < height; row++, y += BRICK_HEIGHT) {
    const tall = Math.min(BRICK_HEIGHT, height - y);
    const first = row % 2 ? length / 2 : length;
    context.fillStyle = lightOf(colour);
    for (let x = first + row * 3 % 5 * BRICK_WIDTH; !frugal && x < width; x += BRICK_WIDTH * 5) {
      context.fillRect(left + x, top + y, Math.min(BRICK_WIDTH, width - x), tall);
    }
    context.fillStyle = mortarOf(colour);
    context.fillRect(left, top + y, width, MORTAR);
    for (let x = first; x < width; x += length) {
      context.fillRect(left + x, top + y, MORTAR, tall);
    }
  }
  context.fillStyle = CAPSTONE;
  context.fillRect(left - 12, top, width + 24, 22);
}
