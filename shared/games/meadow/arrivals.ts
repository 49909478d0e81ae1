import { mendBee } from "./bee.ts";
import { emit } from "../../physics/scene.ts";
import { TICKS_PER_SECOND } from "../../physics/tick.ts";
import { ARENA_WIDTH } from "../../world/arena.ts";
import { chance } from "../../world/random.ts";
import type { Difficulty, Round, World } from "../../world/world.ts";
import { FIELD_MARGIN, ID_BLOCK, type MeadowState } from "./field.ts";
import { addFlower } from "./flower.ts";
import { addGrasshopper } from "./grasshopper.ts";
import { turnOf } from "./mark.ts";

interface Pace {
  /** The difficulty at the start, and the seconds after which it rises by one. */
  readonly firstLevel: number;
  readonly levelSeconds: number;
  /** Seconds between grasshoppers, for one player at the start. */
  readonly gapSeconds: number;
  /** Whether each rise of the difficulty gives a heart back. */
  readonly mends: boolean;
}

const PACES: Readonly<Record<Difficulty, Pace>> = {
  "cant-lose": { firstLevel: 0, levelSeconds: 20, gapSeconds: 4, mends: true },
  easy: { firstLevel: 0, levelSeconds: 15, gapSeconds: 10, mends: true },
  normal: { firstLevel: 0, levelSeconds: 14, gapSeconds: 7, mends: true },
  hard: { firstLevel: 2, levelSeconds: 10, gapSeconds: 3.4, mends: false },
};

/** Pellets are then as fast as a jump, and nobody could follow faster ones. */
const TOP_LEVEL = 10;

/** Two streams come down the field. */
const FLOWERS = 0;
const GRASSHOPPERS = 1;

/** Ticks until the first of each stream. A flower comes first, so that the team finds the bee. */
export const FIRST_WAITS: readonly number[] = [0, 180];

/** How often grasshoppers come, by the number of players. */
const TEAM_RATES = [1.3, 1.3, 1.5, 1.7, 1.9, 2.1, 2.3, 2.5];

/** Grasshoppers come this much more often for each level. */
const LEVEL_RATE = 0.25;

/** Ticks between flowers. */
const FLOWER_GAP = 170;

/** Units from the side to the nearest grasshopper. */
const SIDE_MARGIN = 52;

/** With this many players, every other one comes along a side, for the outer lanes to stop. */
const FLANKED_TEAM = 4;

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
    if (PACES[round.difficulty].mends) mendBee(world);
  }
  const gap = PACES[round.difficulty].gapSeconds * TICKS_PER_SECOND;
  const nextId = (stream: number): number => (++sent[stream] * sent.length + stream) * ID_BLOCK;

  if (--waits[FLOWERS] <= 0) {
    const { slot, side, x } = turnOf(world, sent[FLOWERS]);
    state.turns.push({ id: addFlower(world, nextId(FLOWERS), x).id, slot, side });
    waits[FLOWERS] = FLOWER_GAP;
  }
  if (--waits[GRASSHOPPERS] <= 0) {
    const x = across(world, sent[GRASSHOPPERS]);
    addGrasshopper(world, state, nextId(GRASSHOPPERS), x, -FIELD_MARGIN);
    waits[GRASSHOPPERS] = Math.round(gap / TEAM_RATES[team] / (1 + LEVEL_RATE * level));
  }
}

/** Where across the field the `count`th grasshopper comes. */
function across({ seed, players }: World, count: number): number {
  if (players.length >= FLANKED_TEAM && count % 2 === 0) {
    return count % 4 === 0 ? SIDE_MARGIN : ARENA_WIDTH - SIDE_MARGIN;
  }
  const turns = chance(seed, GRASSHOPPERS, -1) + count * GOLDEN_STEP +
    chance(seed, GRASSHOPPERS, count) * JITTER;
  return SIDE_MARGIN + turns % 1 * (ARENA_WIDTH - 2 * SIDE_MARGIN);
}
