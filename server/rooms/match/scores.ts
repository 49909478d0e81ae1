/** Carries a round's progress between the world and the record. */
import type { GameId } from "../../../shared/games/registry.ts";
import { TICKS_PER_SECOND } from "../../../shared/physics/tick.ts";
import { bestKey } from "../../../shared/protocol/control/best_key.ts";
import type {
  PlayerResult,
  RoomView,
  Setting,
} from "../../../shared/protocol/control/room_view.ts";
import { giveAwards } from "../../../shared/world/awards.ts";
import type { Game } from "../../../shared/world/game.ts";
import { isLost, type Round, type World } from "../../../shared/world/world.ts";
import type { RoomRecord } from "../../store/record.ts";
import { enterBest } from "./bests.ts";
import { addRoundToParty, partyView } from "./party.ts";
import { addRoundToScrapbook } from "./scrapbook.ts";
import { keepTallies, restoreTally } from "./tallies.ts";

export type Standings = Pick<RoomView, "best" | "party" | "result">;

export function recordProgress(record: RoomRecord, world: World): void {
  record.round = { ...world.round, game: world.round.game as GameId };
  keepTallies(record, world, record.seats);
}

export function restoreTallies(record: RoomRecord, world: World): void {
  for (const seat of record.seats) restoreTally(record, world, seat);
}

/** Enters the round that has just ended: its awards, the party's total, and the room's bests. */
export function recordResult(record: RoomRecord, world: World, game: Game): void {
  recordProgress(record, world);
  const { score } = world.round;
  const setting = settingOf(world.round);
  const key = bestKey(game.id as GameId, setting);
  const previousBest = record.best[key] ?? null;
  const players = awardsOf(record, record.tallies, [game]);
  record.result = { game: game.id as GameId, score, previousBest, players };
  enterBest(record, key, score);
  addRoundToParty(record, score, setting);
  addRoundToScrapbook(record, world, game);
}

/** The awards of those who are seated, in lane order, for their tallies in these games. */
export function awardsOf(
  { seats }: RoomRecord,
  tallies: RoomRecord["tallies"],
  games: readonly Game[],
): PlayerResult[] {
  const players = seats.flatMap((seat) =>
    tallies.filter((tally) => tally.seat === seat.id).map((tally) => ({ ...tally, ...seat }))
  );
  const awards = giveAwards(players, [...new Set(games.flatMap((game) => game.awards ?? []))]);
  return players.flatMap(({ slot, name, hits }, index) => {
    const award = awards[index];
    return award ? [{ slot, name, hits, ...award }] : [];
  });
}

export function standingsOf(record: RoomRecord): Standings {
  const { best, party, round, result } = record;
  return {
    best: { ...best },
    party: party && partyView(record, party),
    result: result && round && { ...result, setting: settingOf(round), lost: isLost(round) },
  };
}

function settingOf({ difficulty, length }: Round): Setting {
  return { difficulty, roundSeconds: Math.round(length / TICKS_PER_SECOND) };
}
