/** Carries a round's progress between the world and the record. */
import { type GameId, GAMES } from "../../../shared/games/registry.ts";
import type { PartyView, RoomView } from "../../../shared/protocol/control/messages.ts";
import { giveAwards } from "../../../shared/world/awards.ts";
import { playerAt, type World } from "../../../shared/world/world.ts";
import type { RoomRecord } from "../../store/record.ts";

export const PARTY_GAMES = GAMES.filter((game) => game.scored).map((game) => game.id);

export type Standings = Pick<RoomView, "best" | "party" | "result">;

export function recordProgress(record: RoomRecord, world: World): void {
  record.round = { ...world.round, game: world.round.game as GameId };
  record.tallies = record.seats.flatMap(({ id, slot }) => {
    const player = playerAt(world, slot);
    if (!player) return [];
    const { hits, hardestHit, points, passes, saves } = player;
    return [{ seat: id, hits, hardestHit, points, passes, saves }];
  });
}

export function restoreTallies(record: RoomRecord, world: World): void {
  for (const { seat: id, ...tally } of record.tallies) {
    const seat = record.seats.find((seat) => seat.id === id);
    const player = seat && playerAt(world, seat.slot);
    if (player) Object.assign(player, tally);
  }
}

/** Enters the round that has just ended: its awards, the party's total, and the room's bests. */
export function recordResult(record: RoomRecord, world: World): void {
  recordProgress(record, world);
  const { best, party, seats } = record;
  const { score } = world.round;
  const game = world.round.game as GameId;
  const awards = giveAwards(world.players);
  const players = world.players.map(({ slot, hits }, lane) => ({
    slot,
    name: seats.find((seat) => seat.slot === slot)!.name,
    hits,
    award: awards[lane].title,
    detail: awards[lane].detail,
  }));
  record.result = { game, score, previousBest: best[game] ?? null, players };
  best[game] = Math.max(score, best[game] ?? score);
  party?.scores.push(score);
  if (party && !nextPartyGame(record)) best.party = Math.max(sum(party.scores), best.party ?? 0);
}

/** The game that a party under way plays next, if it has one left. */
export function nextPartyGame({ party }: RoomRecord): GameId | undefined {
  return party ? PARTY_GAMES.at(party.scores.length) : undefined;
}

/** The game of the next round that starts. */
export function nextGame(record: RoomRecord): GameId {
  const { mode } = record.settings;
  return mode === "party" ? nextPartyGame(record) ?? PARTY_GAMES[0] : mode;
}

export function standingsOf({ best, party, result }: RoomRecord): Standings {
  const partyView: PartyView | null = party &&
    { ...party, games: PARTY_GAMES, scores: [...party.scores], total: sum(party.scores) };
  return { best: { ...best }, party: partyView, result };
}

function sum(scores: readonly number[]): number {
  return scores.reduce((total, score) => total + score, 0);
}
