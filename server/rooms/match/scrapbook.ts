/** Enters a round that has just ended in what the room remembers: parties, progress and badges. */
import { presetOf, SCORED_GAMES } from "../../../shared/games/playlists.ts";
import type { GameId } from "../../../shared/games/registry.ts";
import {
  BADGE_GOALS,
  BADGE_IDS,
  type BadgeId,
} from "../../../shared/protocol/control/scrapbook.ts";
import type { Game } from "../../../shared/world/game.ts";
import type { World } from "../../../shared/world/world.ts";
import type { RoomRecord } from "../../store/record.ts";
import { nextPartyGame, totalOf } from "./party.ts";

/** Past parties that a record keeps. It is written every second in play, so it must stay small. */
export const MAX_PAST_PARTIES = 12;

/** Milliseconds between parties that count as on different days, in whatever time zone. */
const NIGHT_MS = 10 * 60 * 60 * 1000;

const IS_EARNED: Record<BadgeId, (record: RoomRecord) => boolean> = {
  "first-party": hasPartyEnded,
  "new-best": ({ result }) => result!.score > (result!.previousBest ?? Infinity),
  "full-house": (record) => peopleIn(record) >= BADGE_GOALS.people,
  "on-the-move": (record) => hasPartyEnded(record) && presetOf(record.settings)?.isBreak === true,
  "explorers": ({ best }) =>
    SCORED_GAMES.every(({ id }) => Object.keys(best).some((key) => key.split("/")[0] === id)),
  "regulars": ({ scrapbook }) => scrapbook.days >= BADGE_GOALS.days,
};

/** Call once the result is in the record. What bots do by themselves is not remembered. */
export function addRoundToScrapbook(record: RoomRecord, world: World, game: Game): void {
  const { scrapbook, party, settings: { playlist } } = record;
  const people = peopleIn(record);
  scrapbook.newBadges = [];
  if (people === 0) return;
  if (record.kept && game.resumeLevel) {
    scrapbook.progress[game.id as GameId] = game.resumeLevel(world);
  }
  if (party && hasPartyEnded(record)) {
    const at = record.usedAt ?? 0;
    if (at - (scrapbook.parties.at(0)?.at ?? -Infinity) >= NIGHT_MS) scrapbook.days++;
    scrapbook.parties = [{ at, playlist, total: totalOf(party), people }, ...scrapbook.parties]
      .slice(0, MAX_PAST_PARTIES);
  }
  scrapbook.newBadges = BADGE_IDS.filter((id) =>
    !scrapbook.badges.includes(id) && IS_EARNED[id](record)
  );
  scrapbook.badges = [...scrapbook.badges, ...scrapbook.newBadges];
}

function hasPartyEnded(record: RoomRecord): boolean {
  return record.party !== null && !nextPartyGame(record);
}

function peopleIn({ seats }: RoomRecord): number {
  return seats.filter(({ input }) => input !== "bot").length;
}
