/** What a level at the limit costs a room and a page, beside a built-in one, with eight bots. */
import { LEVELS, MAX_LEVELS, readLevels, writeLevel } from "../../shared/games/hoops/level/mod.ts";
import { TICK_MS } from "../../shared/physics/tick.ts";
import { measureFrames } from "./levels/frames.ts";
import { levelRound } from "../support/world/level_round.ts";
import { fullLevel, pileLevel, randomLevel } from "../support/world/random_levels.ts";

function timed(work: () => void): number {
  const start = performance.now();
  work();
  return performance.now() - start;
}

function measure(level: object, ticks: number) {
  const { moveBots, step } = levelRound(readLevels([level]), 8);
  const times = Array.from({ length: ticks * 2 }, () => [timed(moveBots), timed(step)]).slice(
    ticks,
  );
  const steps = times.map(([, ms]) => ms).sort((a, b) => a - b);
  const mean = (part: number) => times.reduce((sum, each) => sum + each[part], 0) / ticks;
  return {
    stepMs: mean(1),
    stepP99Ms: steps[Math.floor(ticks * 0.99)],
    botsMs: mean(0),
    shareOfTick: (mean(0) + mean(1)) / TICK_MS,
  };
}

export async function run({ quick }: { quick: boolean }): Promise<object> {
  const levels = {
    builtIn: { ...writeLevel(LEVELS[1]), baskets: 99, basketsWithEight: 99 },
    full: fullLevel(),
    random: randomLevel(1),
    pile: pileLevel(),
  };
  const ticks = Object.fromEntries(
    Object.entries(levels).map(([name, level]) => [name, measure(level, quick ? 600 : 3000)]),
  );
  const sets = Object.fromEntries(
    Object.entries({ full: fullLevel, random: (n) => randomLevel(n + 1, 300, 0) }).map(
      ([name, make]) => {
        const list = Array.from({ length: MAX_LEVELS }, (_, n) => make(n));
        const bytes = JSON.stringify(readLevels(list)).length;
        return [name, { bytes, checkMs: timed(() => readLevels(list)) }];
      },
    ),
  );
  console.table(ticks);
  console.table(sets);
  const frames = await measureFrames(levels, quick ? 2 : 10);
  console.table(frames);
  return { ticks, sets, frames };
}
