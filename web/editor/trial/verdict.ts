/** Whether bots can finish a level. */
import type { Level } from "../../../shared/games/registry.ts";
import { LocalRound, type Outcome } from "./local_round.ts";

/** Bots slip as people do, so one miss says little. */
export const TRIES = 3;

/** Ticks played between two chances for the page to draw. */
const SLICE_TICKS = 240;

/** The first go at which so many bots finish, or their best. Nothing once `isWanted` says no. */
export async function tryWithBots(
  level: Level,
  players: number,
  isWanted: () => boolean = () => true,
): Promise<Outcome | undefined> {
  let best: Outcome | undefined;
  for (let seed = 1; seed <= TRIES; seed++) {
    const round = new LocalRound(level, new Array(players).fill("bot"), seed);
    while (!round.outcome) {
      round.step();
      if (round.world.tick % SLICE_TICKS > 0) continue;
      await new Promise((resolve) => setTimeout(resolve));
      if (!isWanted()) return undefined;
    }
    if (round.outcome.finished) return round.outcome;
    if (!best || round.outcome.baskets > best.baskets) best = round.outcome;
  }
  return best;
}
