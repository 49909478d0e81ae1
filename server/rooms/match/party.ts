/** A party's way through its games, in the record. */
import { type GameId, GAMES } from "../../../shared/games/registry.ts";
import { bestKey } from "../../../shared/protocol/control/best_key.ts";
import type { PartyView, Setting } from "../../../shared/protocol/control/room_view.ts";
import { addTallies } from "../../../shared/world/awards.ts";
import { createTally } from "../../../shared/world/world.ts";
import type { PartyRecord, RoomRecord } from "../../store/record.ts";
import { mergeTallies } from "./tallies.ts";

const PARTY_GAMES = GAMES.filter((game) => game.scored).map((game) => game.id);

export function createParty(
  { settings: { difficulty, roundSeconds }, best }: RoomRecord,
): PartyRecord {
  const setting = { difficulty, roundSeconds };
  const previousBest = best[bestKey("party", setting)] ?? null;
  return { games: [...PARTY_GAMES], scores: [], tallies: [], setting, previousBest, finale: null };
}

/** The game that a party under way plays next, if it has one left. */
export function nextPartyGame({ party }: RoomRecord): GameId | undefined {
  return party?.games[party.scores.length];
}

/** The game of the next round that starts. */
export function nextGame(record: RoomRecord): GameId {
  const { mode } = record.settings;
  return mode === "party" ? nextPartyGame(record) ?? PARTY_GAMES[0] : mode;
}

/** Adds the round that has just ended to the party, if there is one. */
export function addRoundToParty(record: RoomRecord, score: number, setting: Setting): void {
  const { party, best } = record;
  if (!party) return;
  party.scores.push(score);
  const sums = record.tallies.map((tally) => ({
    seat: tally.seat,
    ...addTallies(party.tallies.find(({ seat }) => seat === tally.seat) ?? createTally(), tally),
  }));
  party.tallies = mergeTallies(record, party.tallies, sums);
  const key = bestKey("party", setting);
  if (!party.setting || bestKey("party", party.setting) !== key) {
    party.setting = party.previousBest = null;
  } else if (!nextPartyGame(record)) best[key] = Math.max(totalOf(party), best[key] ?? 0);
}

export function partyView(party: PartyRecord): PartyView {
  const { games, scores, setting, previousBest, finale } = party;
  return { games, scores: [...scores], total: totalOf(party), setting, previousBest, finale };
}

function totalOf({ scores }: PartyRecord): number {
  return scores.reduce((total, score) => total + score, 0);
}
