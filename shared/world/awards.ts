import { TICKS_PER_SECOND } from "../physics/tick.ts";
import type { Tally } from "./world.ts";

export interface Award {
  /** The id of its rule. The page's catalogue has `award.ID`, and `award.ID.detail`. */
  readonly award: string;
  readonly amount: number;
}

/** An award for an amount of something. A game lists its own in `Game.awards`. */
export interface AwardRule {
  readonly id: string;
  /** How much of it a player has done, as a whole number. With 0 they do not get it. */
  amount(tally: Tally): number;
}

/** Ticks. Less is a twitch of the tracker, or someone walking through the picture. */
const LEAST_MOVING = TICKS_PER_SECOND / 2;
const LEAST_SEEN = TICKS_PER_SECOND * 5;

/** Only for whoever earned the most. */
const STAR_SCORER: AwardRule = {
  id: "starScorer",
  amount: ({ points }) => points,
};

/** For a player who moved, and has nothing else to show for it. */
const LIVE_WIRE: AwardRule = {
  id: "liveWire",
  amount: ({ movingTicks }) => Math.round(movingTicks / TICKS_PER_SECOND),
};

const COOL_HEAD: Award = { award: "coolHead", amount: 0 };

/**
 * An award for each player, in their order, that is true of them. Whoever stands out most is served
 * first, and two share a title only if one has earned no other. What bounced off a still body earns
 * nothing, and nobody is praised who was absent or left their hands lying.
 */
export function giveAwards(
  players: readonly (Tally & { readonly input: string })[],
  gameRules: readonly AwardRule[],
): (Award | undefined)[] {
  const earned = [STAR_SCORER, ...gameRules].flatMap((rule) => {
    const amounts = players.map((player) => hasMoved(player) ? rule.amount(player) : 0);
    const total = amounts.reduce((sum, amount) => sum + amount, 0);
    const best = Math.max(...amounts);
    return amounts
      .map((amount, index) => ({ rule, index, amount, strength: amount / best + amount / total }))
      .filter(({ amount }) => amount > 0 && (rule !== STAR_SCORER || amount === best));
  }).sort((a, b) => b.strength - a.strength);

  const given = new Map<number, AwardRule>();
  for (const { rule, index } of earned) {
    if (!given.has(index) && ![...given.values()].includes(rule)) given.set(index, rule);
  }
  return players.map((player, index) => {
    if (!hasMoved(player)) {
      return player.input === "camera" && player.seenTicks >= LEAST_SEEN ? COOL_HEAD : undefined;
    }
    const rule = given.get(index) ?? earned.find((each) => each.index === index)?.rule ?? LIVE_WIRE;
    return { award: rule.id, amount: rule.amount(player) };
  });
}

function hasMoved({ movingTicks }: Tally): boolean {
  return movingTicks >= LEAST_MOVING;
}

/** Two rounds' tallies as one. */
export function addTallies(a: Tally, b: Tally): Tally {
  const counts = { ...a.counts };
  for (const name in b.counts) counts[name] = (counts[name] ?? 0) + b.counts[name];
  return {
    hits: a.hits + b.hits,
    hardestHit: Math.max(a.hardestHit, b.hardestHit),
    seenTicks: a.seenTicks + b.seenTicks,
    movingTicks: a.movingTicks + b.movingTicks,
    points: a.points + b.points,
    counts,
  };
}
