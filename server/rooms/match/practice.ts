import type { PracticeView } from "../../../shared/protocol/control/room_view.ts";
import { ROUND_SECONDS } from "../../../shared/protocol/control/wire.ts";
import type { Game } from "../../../shared/world/game.ts";
import { createRound, type Player, type Round, type World } from "../../../shared/world/world.ts";
import { ticks } from "./waits.ts";

/** Ticks of play after which a practice ends, whoever has yet to try. */
const LONGEST_TICKS = ticks(12);
/** Ticks of moving that make a try: with a hit or a point, and for someone who has had neither. */
const MOVING_TICKS = { withSuccess: ticks(0.5), without: ticks(4) };
/** Ticks for which the last player to try sees that it worked. */
const LINGER_TICKS = ticks(1);

/** The go that everyone has at a game which is new to the room. Nothing in it counts. */
export class Practice {
  /** What the game is given to play. */
  readonly round: Round;
  #tried = 0;
  #endsAt = LONGEST_TICKS;

  /** `next` is the round that follows it. */
  constructor(readonly next: Round) {
    this.round = createRound(next.game, "cant-lose", ticks(ROUND_SECONDS.usual));
  }

  get view(): PracticeView {
    return { tried: this.#tried };
  }

  /** Says whether it is over. `present` has a bit for each slot that is worth waiting for. */
  look(world: World, game: Game, present: number): boolean {
    const { elapsed } = world.round;
    for (const player of world.players) {
      if (hasTried(world, game, player)) this.#tried |= 1 << player.slot;
    }
    if (present !== 0 && (present & ~this.#tried) === 0) {
      this.#endsAt = Math.min(this.#endsAt, elapsed + LINGER_TICKS);
    }
    return elapsed >= this.#endsAt;
  }
}

function hasTried(world: World, game: Game, player: Player): boolean {
  const { slot, hits, points, counts: { misses: _, ...counts }, movingTicks } = player;
  if (game.hasTried) return game.hasTried(world, world.state, slot);
  // A ball that falls on someone who stands and watches is a hit too.
  const hasScored = [hits, points, ...Object.values(counts)].some((count) => count > 0);
  return movingTicks >= (hasScored ? MOVING_TICKS.withSuccess : MOVING_TICKS.without);
}
