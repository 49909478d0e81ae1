import { emit } from "../../physics/scene.ts";
import { TICKS_PER_SECOND } from "../../physics/tick.ts";
import { ARENA_WIDTH } from "../../world/arena.ts";
import { chance } from "../../world/random.ts";
import type { Difficulty, Round, World } from "../../world/world.ts";
import { FIELD_MARGIN, ID_BLOCK, type MeadowState } from "./field.ts";
import { addFlower } from "./flower.ts";
import { addGrasshopper } from "./grasshopper.ts";

interface Pace {
  /** The difficulty at the start, and the seconds after which it rises by one. */
  readonly firstLevel: number;
  readonly levelSeconds: number;
  /** Seconds between grasshoppers, for one player at the start. */
  readonly gapSeconds: number;
}

const PACES: Readonly<Record<Difficulty, Pace>> = {
  "cant-lose": { firstLevel: 0, levelSeconds: 20, gapSeconds: 4 },
  easy: { firstLevel: 0, levelSeconds: 20, gapSeconds: 6.5 },
  normal: { firstLevel: 0, levelSeconds: 12, gapSeconds: 4.8 },
  hard: { firstLevel: 2, levelSeconds: 10, gapSeconds: 3.4 },
};

/** Pellets are then as fast as a jump, and nobody could follow faster ones. */
const TOP_LEVEL = 10;

/**
 * Three streams come down the field: flowers; rovers, which are grasshoppers anywhere; and for a
 * team flankers, which are grasshoppers along the very sides, for the outer lanes to stop.
 */
const FLOWERS = 0;
const ROVERS = 1;
const FLANKERS = 2;

/** Ticks until the first of each stream. A flower comes first, so that the team finds the bee. */
export const FIRST_WAITS: readonly number[] = [0, 180, 60];

/**
 * How often rovers and flankers come, by the number of players. Two get fewer rovers than one,
 * since the bee then flies in the wide gap between them.
 */
const ROVER_RATES = [1.4, 0.85, 1.45, 1.45, 1.6, 1.8, 2, 2.2];
const FLANKER_RATES = [0, 0.9, 1, 1.2, 1.6, 2, 2.4, 2.8];

/** Rovers come this much more often for each level. */
const LEVEL_RATE = 0.25;

/** Ticks between flowers. */
const FLOWER_GAP = 170;

/**
 * Units from the middle between which flowers grow, the furthest by the number of players. None
 * comes to a bee that nobody steers, and a crowd moves the mean of its hands less far.
 */
const FLOWER_NEAREST = 96;
const FLOWER_FURTHEST = [520, 380, 320, 280, 250, 230, 220, 210];

/** Units from the side to a flanker, and to the nearest rover. */
const FLANK_MARGIN = 52;
const ROVER_MARGIN = 140;

/** Stepping by this share of the width spreads any few arrivals evenly over it. */
const GOLDEN_STEP = 0.618;
const JITTER = 0.12;

/** The difficulty *d*, which rises as the round goes on. */
export function levelOf({ difficulty, elapsed }: Round): number {
  const { firstLevel, levelSeconds } = PACES[difficulty];
  return Math.min(TOP_LEVEL, firstLevel + Math.floor(elapsed / (levelSeconds * TICKS_PER_SECOND)));
}

/** Raises the difficulty, and lets in the grasshoppers and flowers that are due. */
export function sendArrivals(world: World, state: MeadowState): void {
  const { round } = world;
  const { sent, waits } = state;
  const team = Math.max(world.players.length - 1, 0);
  const level = levelOf(round);
  if (level > round.level) {
    round.level = level;
    emit(world, "swarm", { value: level });
  }
  const gap = PACES[round.difficulty].gapSeconds * TICKS_PER_SECOND;
  const nextId = (stream: number): number => (++sent[stream] * sent.length + stream) * ID_BLOCK;
  const place = (stream: number): number => ARENA_WIDTH / 2 + across(world, stream, sent[stream]);

  if (--waits[FLOWERS] <= 0) {
    addFlower(world, nextId(FLOWERS), place(FLOWERS));
    waits[FLOWERS] = FLOWER_GAP;
  }
  if (--waits[ROVERS] <= 0) {
    addGrasshopper(world, state, nextId(ROVERS), place(ROVERS), -FIELD_MARGIN);
    waits[ROVERS] = Math.round(gap / ROVER_RATES[team] / (1 + LEVEL_RATE * level));
  }
  if (team > 0 && --waits[FLANKERS] <= 0) {
    addGrasshopper(world, state, nextId(FLANKERS), place(FLANKERS), -FIELD_MARGIN);
    waits[FLANKERS] = Math.round(gap / FLANKER_RATES[team]);
  }
}

/** Units to the right of the middle at which the `count`th arrival of a stream comes. */
function across({ seed, players }: World, stream: number, count: number): number {
  if (stream === FLANKERS) return (count % 2 * 2 - 1) * (ARENA_WIDTH / 2 - FLANK_MARGIN);
  const turns = chance(seed, stream, 0) + count * GOLDEN_STEP +
    chance(seed, stream, count) * JITTER;
  const share = turns % 1 * 2 - 1;
  if (stream === ROVERS) return share * (ARENA_WIDTH / 2 - ROVER_MARGIN);
  const furthest = FLOWER_FURTHEST[Math.max(players.length - 1, 0)];
  return (share < 0 ? -1 : 1) * FLOWER_NEAREST + share * (furthest - FLOWER_NEAREST);
}
