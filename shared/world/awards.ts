import type { Player } from "./world.ts";

export interface Award {
  readonly title: string;
  /** One short line under the title. */
  readonly detail: string;
}

/** An award for a tally. It names no rank, so it is true of whoever gets it. */
interface Merit {
  readonly title: string;
  tally(player: Player): number;
  detail(tally: number): string;
}

/** Units. A player's arm span is about 700 of them and about 1.75 m. */
const METRE = 400;

function counted(count: number, one: string, many: string): string {
  return `${count.toLocaleString("en")} ${count === 1 ? one : many}`;
}

const MERITS: readonly Merit[] = [
  {
    title: "Star Scorer",
    tally: (player) => player.points,
    detail: (tally) => `${counted(tally, "point", "points")} for the team`,
  },
  {
    title: "Lifesaver",
    tally: (player) => player.saves,
    detail: (tally) => `${counted(tally, "save", "saves")}, just in time`,
  },
  {
    title: "Team Player",
    tally: (player) => player.passes,
    detail: (tally) => `${counted(tally, "pass", "passes")} between friends`,
  },
  {
    title: "Busy Hands",
    tally: (player) => player.hits,
    detail: (tally) => counted(tally, "touch", "touches"),
  },
  {
    title: "Powerhouse",
    tally: (player) => Math.round(player.hardestHit / METRE * 3.6),
    detail: (tally) => `A hit at ${tally} km/h`,
  },
];

/** For whoever is left: one for each seat, since a whole team may have touched nothing. */
const THANKS: readonly Award[] = [
  { title: "Good Sport", detail: "Makes every round better" },
  { title: "Lucky Charm", detail: "The team's secret weapon" },
  { title: "Cool Head", detail: "Calm in all the chaos" },
  { title: "Crowd Favourite", detail: "Played it with style" },
  { title: "Rising Star", detail: "Just getting warmed up" },
  { title: "Heart of the Team", detail: "Kept everyone going" },
  { title: "Bright Spark", detail: "Lit up the arena" },
  { title: "True Friend", detail: "There when it counted" },
];

/**
 * A different award for each player, in their order. Whoever stands out most in a tally is served
 * first, and nobody is praised for a tally of nothing.
 */
export function giveAwards(players: readonly Player[]): Award[] {
  const claims = MERITS.flatMap((merit) => {
    const tallies = players.map(merit.tally);
    const total = tallies.reduce((sum, tally) => sum + tally, 0);
    const best = Math.max(...tallies);
    return tallies.map((tally, index) => ({
      merit,
      index,
      tally,
      strength: tally > 0 ? tally / best + tally / total : 0,
    }));
  }).filter((claim) => claim.strength > 0).sort((a, b) => b.strength - a.strength);

  const awards = new Map<number, Award>();
  const given = new Set<Merit>();
  for (const { merit, index, tally } of claims) {
    if (awards.has(index) || given.has(merit)) continue;
    given.add(merit);
    awards.set(index, { title: merit.title, detail: merit.detail(tally) });
  }
  // The team's tallies pick where the thanks start, so that they vary from round to round.
  let next = players.reduce((sum, player) => sum + player.hits, 0);
  return players.map((_, index) => awards.get(index) ?? THANKS[next++ % THANKS.length]);
}
