import { TICKS_PER_SECOND } from "../../../shared/physics/tick.ts";
import { ARENA_HEIGHT, ARENA_WIDTH } from "../../../shared/world/arena.ts";
import type { Round } from "../../../shared/world/world.ts";
import type { Deadline, Frame } from "../art/game_art.ts";
import { ALARM, GOLD, INK, PAPER } from "../canvas/palette.ts";
import { cached, type Sprite } from "../canvas/sprite.ts";

/** The end of a round, in seconds, in which the clock turns red and ticks aloud. */
export const RUSH_SECONDS = 10;

/** The same for a game's own deadline, which comes round more often. */
const HURRY_SECONDS = 5;

/** Units from the middle of the score to the middle of the clock, and of the lives. */
const SIDE_OFFSET = 360;
/** More lives than this are shown as a number. */
const MAX_HEARTS = 5;
/** The row is large already, and on a phone it must still leave the corners to the games. */
export const MAX_ZOOM = 1.25;
/** Units from the top to the middle of the row. At any zoom it ends above Rally's paddles. */
export const ROW_Y = 68;

const numberText = cached((value: number) => `${value}`);
const clockText = cached((seconds: number) =>
  `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, "0")}`
);

const heartSprite = cached((colour: string): Sprite => ({
  width: 64,
  height: 64,
  paint(context): void {
    const heart = new Path2D("M0 22C-34-2-22-32 0-13C22-32 34-2 0 22Z");
    context.strokeStyle = INK;
    context.lineWidth = 16;
    context.stroke(heart);
    context.fillStyle = context.strokeStyle = colour;
    context.lineWidth = 6;
    context.fill(heart);
    context.stroke(heart);
  },
}));

/** Whole seconds left in a round, or Infinity if it has no end. */
export function secondsLeft({ length, elapsed }: Readonly<Round>): number {
  return length > 0 ? Math.max(0, Math.ceil((length - elapsed) / TICKS_PER_SECOND)) : Infinity;
}

/** Draws the clock, score and lives. `bump`, from 0 to 1, swells the score as it rises. */
export function drawHud(frame: Frame, bump: number, deadline?: Deadline): void {
  const { brush, calm } = frame;
  const { round, phase } = frame.view.world;
  const zoom = Math.min(frame.zoom, MAX_ZOOM);
  const middle = ARENA_WIDTH / 2;

  const size = 88 * zoom * (calm ? 1 : 1 + bump * 0.2);
  brush.text(numberText(round.score), middle, ROW_Y, size, bump > 0.3 ? GOLD : PAPER);

  const left = round.length > 0 ? Math.max(0, round.length - round.elapsed) : Infinity;
  if (deadline && deadline.left < left) {
    drawClock(frame, deadline.left, deadline.length, HURRY_SECONDS, zoom);
  } else if (left < Infinity) drawClock(frame, left, round.length, RUSH_SECONDS, zoom);
  if (phase === "playing" && secondsLeft(round) <= RUSH_SECONDS) {
    drawRushEdge(frame, 0.4 + beatOf(frame, left) * 0.6);
  }
  if (round.maxLives > 0) drawLives(frame, round, middle + SIDE_OFFSET * zoom, ROW_Y, zoom);
}

/** 1 as each second of the ticks that are `left` begins, and dying away to 0. */
function beatOf({ calm, view }: Frame, left: number): number {
  if (calm || view.world.phase !== "playing") return 0;
  return ((left - 1) % TICKS_PER_SECOND / TICKS_PER_SECOND) ** 3;
}

function drawClock(
  frame: Frame,
  left: number,
  length: number,
  redSeconds: number,
  zoom: number,
): void {
  const { brush } = frame;
  const seconds = Math.ceil(left / TICKS_PER_SECOND);
  const isRed = seconds <= redSeconds;
  const colour = isRed ? ALARM : PAPER;
  const size = 52 * zoom * (isRed ? 1 + beatOf(frame, left) * 0.25 : 1);
  const x = ARENA_WIDTH / 2 - SIDE_OFFSET * zoom;
  brush.ring(x - 78 * zoom, ROW_Y, 21 * zoom, 10 * zoom, "#ffffff26");
  brush.ring(x - 78 * zoom, ROW_Y, 21 * zoom, 10 * zoom, colour, left / length);
  brush.text(clockText(seconds), x - 36 * zoom, ROW_Y, size, colour, "left");
}

function drawLives({ brush }: Frame, round: Round, x: number, y: number, zoom: number): void {
  if (round.maxLives > MAX_HEARTS) {
    brush.sprite(heartSprite(ALARM), x - 60 * zoom, y, 1.1 * zoom);
    brush.text(numberText(round.lives), x - 16 * zoom, y, 52 * zoom, PAPER, "left");
    return;
  }
  for (let life = 0; life < round.maxLives; life++) {
    const heart = heartSprite(life < round.lives ? ALARM : "#3a3f66");
    brush.sprite(heart, x + (life - (round.maxLives - 1) / 2) * 58 * zoom, y, zoom);
  }
}

function drawRushEdge({ brush: { context } }: Frame, strength: number): void {
  context.fillStyle = ALARM;
  context.globalAlpha = strength * 0.2;
  for (let width = 10; width <= 40; width += 10) {
    context.fillRect(0, 0, ARENA_WIDTH, width);
    context.fillRect(0, ARENA_HEIGHT - width, ARENA_WIDTH, width);
    context.fillRect(0, width, width, ARENA_HEIGHT - width * 2);
    context.fillRect(ARENA_WIDTH - width, width, width, ARENA_HEIGHT - width * 2);
  }
  context.globalAlpha = 1;
}
