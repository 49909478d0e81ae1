import { countMiss, slotAt } from "../../kit/helping_hand.ts";
import { type Ball, NONE } from "../../physics/ball.ts";
import type { Collider } from "../../physics/collider.ts";
import { emit } from "../../physics/scene.ts";
import { ARENA_HEIGHT } from "../../world/arena.ts";
import { count, earn, playerAt, type World } from "../../world/world.ts";
import { halfWidthOf } from "./court.ts";
import { MATCH_POINTS } from "./levels.ts";
import type { Volley } from "./state.ts";

/** A return scores this, times the number of returns in its rally, up to `MAX_STREAK`. */
const RETURN_POINTS = 10;
const MAX_STREAK = 10;

/** For a ball past the computer, and for a match; times the number of the match. */
const GOAL_POINTS = 50;
const MATCH_BONUS = 200;

/** A return from beyond this share of the way to a paddle's tip is a save. */
const SAVE_OFFSET = 0.75;

/** Scores a hit for `slot` if it answers the computer, and is not a rattle between rows. */
export function scoreHit(
  world: World,
  ball: Ball,
  volley: Volley,
  paddle: Collider,
  slot: number,
): void {
  const { id, x, y } = ball;
  if (paddle.kind === "rival") volley.incoming = true;
  const player = playerAt(world, slot);
  if (!player || !volley.incoming || ball.vy > 0) return;
  // The step counts the hits of a held paddle.
  if (paddle.holder === NONE) player.hits++;
  if (volley.slot !== NONE && volley.slot !== slot) count(world, slot, "passes");
  if (Math.abs(x - paddle.x) > SAVE_OFFSET * halfWidthOf(paddle)) count(world, slot, "saves");
  volley.incoming = false;
  volley.slot = slot;
  const value = RETURN_POINTS * Math.min(++volley.returns, MAX_STREAK);
  earn(world, slot, value);
  emit(world, "return", { id, other: volley.returns, slot, x, y, value });
}

/** Gives the point for a ball that is out, and ends the match if that decides it. */
export function scoreOut(world: World, { id, x, y }: Ball, { slot }: Volley): void {
  const { round } = world;
  if (y > 0) {
    countMiss(world, slotAt(world, x));
    emit(world, "miss", { id, x, y: ARENA_HEIGHT });
    if (round.lost < MATCH_POINTS - 1) round.lost++;
    else if (round.maxLives > 0) loseMatch(world);
    return;
  }
  // A ball that no player sent is a point of the match, but nothing for the score.
  const value = slot === NONE ? 0 : GOAL_POINTS * (round.level + 1);
  earn(world, slot, value);
  emit(world, "goal", { id, slot, x, y: 0, value });
  if (++round.won >= MATCH_POINTS) winMatch(world);
}

function winMatch(world: World): void {
  const { round } = world;
  round.level++;
  // Paddles that nobody has held may win a match too, but earn nothing by it.
  const bonus = round.score > 0 ? MATCH_BONUS * round.level : 0;
  round.score += bonus;
  round.won = round.lost = 0;
  emit(world, "won", { value: bonus });
}

function loseMatch(world: World): void {
  const { round } = world;
  if (--round.lives > 0) {
    round.won = round.lost = 0;
    return emit(world, "lost");
  }
  round.lost = MATCH_POINTS;
  world.phase = "results";
}
