import type { Game } from "./game.ts";
import { random } from "./random.ts";
import { createRound, createTally, type Phase, type Round, type World } from "./world.ts";

/** Puts a game with no end in the arena, to play with while people arrive. */
export function openLobby(world: World, game: Game): void {
  layOut(world, game, createRound(game.id, "normal", 0), "lobby");
}

/**
 * Starts a round after a countdown, in ticks, which may be 0. Given a round that was already under
 * way, it serves again with the progress kept; otherwise the players' tallies start from nothing.
 * Throws if the game refuses `config`.
 */
export function startRound(
  world: World,
  game: Game,
  round: Round,
  countdown: number,
  config?: unknown,
): void {
  if (round.elapsed === 0) {
    world.players = world.players.map((player) => ({
      ...player,
      ...createTally(),
      sampledHands: [],
    }));
  }
  layOut(world, game, { ...round }, "playing", config);
  countDown(world, countdown);
}

export function pauseRound(world: World): void {
  world.phase = "paused";
}

/** Goes on from where a pause froze the round, after a countdown in ticks. */
export function countDown(world: World, ticks: number): void {
  world.phase = ticks > 0 ? "countdown" : "playing";
  world.countdown = world.countdownLength = ticks;
}

function layOut(world: World, game: Game, round: Round, phase: Phase, config?: unknown): void {
  world.config = game.readConfig?.(config) ?? null;
  // Moves the seed on, so that no two rounds are served alike.
  random(world);
  world.phase = phase;
  world.round = round;
  world.balls = [];
  world.colliders = [];
  world.nextId = 0;
  world.state = game.start(world);
}
