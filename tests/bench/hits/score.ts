import { quantile } from "../../support/quantile.ts";
import type { Sighting, Sightings } from "./sightings.ts";
import type { Truth } from "./truth.ts";

/** Ticks by which a shown hit and the server's may differ and be the same hit. */
const SAME = 3;
const INSTANT = 2;
/** Ticks without another touch that make a hit one's own alone: half a second. */
const ALONE = 30;

function shareOf<T>(items: T[], test: (item: T) => boolean): number {
  return items.filter(test).length / items.length;
}

/** Holds what the players were shown, from one tick to another, against what the server did. */
export function score(viewers: Sightings[], truth: Truth, first: number, last: number) {
  const counts = ({ tick }: { tick: number }) => tick >= first && tick <= last;
  const shown = (own: boolean) =>
    viewers.flatMap(({ hits, slot }) =>
      hits.filter((hit) => counts(hit) && (hit.slot === slot) === own)
    );
  const [mine, theirs] = [shown(true), shown(false)];
  const happened = ({ ball, slot, tick }: Sighting) =>
    truth.between(ball, tick - SAME, tick + SAME).some((real) =>
      real.kind === "hit" && real.slot === slot
    );
  const isAlone = ({ ball, slot, tick }: Sighting) =>
    truth.between(ball, tick - ALONE, tick).every((real) => real.slot === slot);
  const everMine = viewers.flatMap(({ hits, slot }) => hits.filter((hit) => hit.slot === slot));
  const real = truth.hits.filter(counts);
  return {
    hits: real.length,
    instant: shareOf(mine, ({ delay }) => delay <= INSTANT),
    confirmed: shareOf(mine, happened),
    confirmedAlone: shareOf(mine.filter(isAlone), happened),
    neverShown: shareOf(
      real,
      ({ id, slot, tick }) =>
        !everMine.some((hit) =>
          Math.abs(hit.tick - tick) <= SAME && hit.slot === slot && hit.ball === id
        ),
    ),
    ownGap: quantile(mine.flatMap(({ gap }) => gap ?? []), 0.95),
    othersGap: quantile(theirs.flatMap(({ gap }) => gap ?? []), 0.95),
    phantom: shareOf(theirs, (hit) => !happened(hit)),
    jump: quantile(viewers.flatMap(({ jumps }) => jumps), 0.99),
    /** How many of the others' real hits each player was shown. */
    othersShown: theirs.filter(happened).length / (real.length * (viewers.length - 1)),
  };
}

export type Score = ReturnType<typeof score>;
