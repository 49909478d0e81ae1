/** Awards that several games give. A party adds up the tallies of one name over all its games. */
import type { AwardRule } from "../world/awards.ts";

/** Units. A player's arm span is about 700 of them and about 1.75 m. */
const METRE = 400;

/** Kilometres an hour. No ball falls this fast, so it takes a real swing. */
const POWERFUL = 15;

/** The award for what a game counts as `tally`. */
export function awardFor(tally: string, id: string): AwardRule {
  return { id, amount: ({ counts }) => counts[tally] ?? 0 };
}

export const LIFESAVER: AwardRule = awardFor("saves", "lifesaver");

export const TEAM_PLAYER: AwardRule = awardFor("passes", "teamPlayer");

export const BUSY_HANDS: AwardRule = {
  id: "busyHands",
  amount: ({ hits }) => hits,
};

export const POWERHOUSE: AwardRule = {
  id: "powerhouse",
  amount({ hardestHit }): number {
    const speed = Math.round(hardestHit / METRE * 3.6);
    return speed >= POWERFUL ? speed : 0;
  },
};
