/** A party's way through its games, in the record. */
import { presetOf, SCORED_GAMES, WARM_UP_SECONDS } from "../../../shared/games/playlists.ts";
import type { GameId } from "../../../shared/games/registry.ts";
import { TICKS_PER_SECOND } from "../../../shared/physics/tick.ts";
import { bestKey, partyBestKey } from "../../../shared/protocol/control/best_key.ts";
import type { PartyView, Setting } from "../../../shared/protocol/control/room_view.ts";
import { settingInForce } from "../../../shared/protocol/control/setting.ts";
import { addTallies } from "../../../shared/world/awards.ts";
import { createTally } from "../../../shared/world/world.ts";
import type { PartyRecord, RoomRecord } from "../../store/record.ts";
import { enterBest } from "./bests.ts";
import { drawGames, withPlayed } from "./draw.ts";
import { mergeTallies } from "./tallies.ts";

/** Deals a new party its games. */
export function createParty(record: RoomRecord): PartyRecord {
  const games = gamesOfNextParty(record);
  const setting = settingInForce(record.settings);
  const previousBest = record.best[partyBestKey(games, setting)] ?? null;
  record.deck.draws++;
  return { games, scores: [], tallies: [], setting, previousBest, finale: null };
}

/** It follows from the record alone, so that pages can fetch the first game's art beforehand. */
function gamesOfNextParty({ code, settings, deck }: RoomRecord): GameId[] {
  const preset = presetOf(settings);
  if (!preset) return [...settings.playlist as GameId[]];
  const seed = parseInt(code, 36) + deck.draws | 0;
  return drawGames(preset, SCORED_GAMES, deck.played, seed).map(({ id }) => id);
}

/** The game that a party under way plays next, if it has one left. */
export function nextPartyGame({ party }: RoomRecord): GameId | undefined {
  return party?.games[party.scores.length];
}

/** The game of the next round that starts. */
export function nextGame(record: RoomRecord): GameId {
  const { mode } = record.settings;
  return mode === "party" ? nextPartyGame(record) ?? gamesOfNextParty(record)[0] : mode;
}

/** The difficulty and length of the next round that starts. */
export function nextSetting(record: RoomRecord): Setting {
  const setting = settingInForce(record.settings);
  return isWarmUp(record) ? { ...setting, roundSeconds: WARM_UP_SECONDS } : setting;
}

function isWarmUp({ settings, party }: RoomRecord): boolean {
  return presetOf(settings)?.isBreak === true && party?.scores.length === 0;
}

/** Adds the round that has just ended to the party, if there is one. */
export function addRoundToParty(record: RoomRecord, score: number, setting: Setting): void {
  const { party, deck } = record;
  if (!party) return;
  const isAlike = party.setting &&
    (isWarmUp(record) || bestKey("party", party.setting) === bestKey("party", setting));
  deck.played = withPlayed(deck.played, party.games[party.scores.length]);
  party.scores.push(score);
  const sums = record.tallies.map((tally) => ({
    seat: tally.seat,
    ...addTallies(party.tallies.find(({ seat }) => seat === tally.seat) ?? createTally(), tally),
  }));
  party.tallies = mergeTallies(record, party.tallies, sums);
  if (!isAlike) party.setting = party.previousBest = null;
  if (party.setting && !nextPartyGame(record)) {
    enterBest(record, partyBestKey(party.games, party.setting), totalOf(party));
  }
}

export function partyView(record: RoomRecord, party: PartyRecord): PartyView {
  const { games, scores, setting, previousBest, finale } = party;
  const isBreak = presetOf(record.settings)?.isBreak === true;
  return {
    games,
    scores: [...scores],
    total: totalOf(party),
    setting,
    previousBest,
    finale,
    movedSeconds: isBreak ? movedSeconds(record, party) : null,
  };
}

/** The mean over the people who moved at all. */
function movedSeconds({ guests }: RoomRecord, { tallies }: PartyRecord): number {
  const people = new Set(guests.flatMap(({ places }) => places.map(({ id }) => id)));
  const moved = tallies.filter(({ seat, movingTicks }) => people.has(seat) && movingTicks > 0);
  const ticks = moved.reduce((sum, { movingTicks }) => sum + movingTicks, 0);
  return Math.round(ticks / Math.max(1, moved.length) / TICKS_PER_SECOND);
}

export function totalOf({ scores }: PartyRecord): number {
  return scores.reduce((total, score) => total + score, 0);
}
