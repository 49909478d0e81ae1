/** Awards that several games give. A party adds up the tallies of one name over all its games. */
import { type AwardRule, counted } from "../world/awards.ts";

/** Units. A player's arm span is about 700 of them and about 1.75 m. */
const METRE = 400;

/** Kilometres an hour. No ball falls this fast, so it takes a real swing. */
const POWERFUL = 15;

/** The award for what a game counts as `tally`. */
export function awardFor(tally: string, title: string, detail: AwardRule["detail"]): AwardRule {
  return { title, amount: ({ counts }) => counts[tally] ?? 0, detail };
}

export const LIFESAVER: AwardRule = awardFor(
  "saves",
  "Lifesaver",
  (amount) => `${counted(amount, "save", "saves")}, just in time`,
);

export const TEAM_PLAYER: AwardRule = awardFor(
  "passes",
  "Team Player",
  (amount) => `${counted(amount, "pass", "passes")} between friends`,
);

export const BUSY_HANDS: AwardRule = {
  title: "Busy Hands",
  amount: ({ hits }) => hits,
  detail: (amount) => counted(amount, "touch", "touches"),
};

export const POWERHOUSE: AwardRule = {
  title: "Powerhouse",
  amount({ hardestHit }): number {
    const speed = Math.round(hardestHit / METRE * 3.6);
    return speed >= POWERFUL ? speed : 0;
  },
  detail: (amount) => `A hit at ${amount} km/h`,
};
