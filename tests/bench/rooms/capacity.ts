import { rounded } from "../../support/quantile.ts";
import { type Contender, POSES_PER_SECOND } from "./contender.ts";
import { Load, type Sample, sleep } from "./load.ts";

/** The fewest that are tried, and the most, which bounds the load. */
const FEWEST_ROOMS = 30;
const MOST_ROOMS = 300;

/** Seconds for a new room's countdown, and for a look at each number of rooms on the way up. */
const SETTLE = 4;
const GLANCE = 2;

/** Why the server doesn't hold this load. If it is the load's process, the server may hold more. */
function limitOf({ timelyShare, coreShare, messagesUp }: Sample): string | undefined {
  if (timelyShare < 0.99) return "late ticks";
  if (coreShare > 1) return "one core";
  return messagesUp < 0.97 * POSES_PER_SECOND ? "the load's process" : undefined;
}

/**
 * Adds rooms until a glance shows a limit, and then takes them away until the rest hold for
 * `seconds`: 99% of ticks less than a tick late, on at most one core.
 */
export async function findCapacity(aloft: Contender, step: number, seconds: number) {
  const load = new Load(aloft);
  // Made first, since a busy server turns new rooms away well before its ticks run late.
  const rooms = [];
  while (rooms.length < MOST_ROOMS) rooms.push(await aloft.createRoom());
  await sleep(1);
  const { coreShare: idleShare } = await load.measure(GLANCE);
  async function measure(settle: number, seconds: number): Promise<Sample> {
    await sleep(settle);
    const sample = await load.measure(seconds);
    const [core, timely] = [sample.coreShare, sample.timelyShare].map(rounded);
    console.error(`${load.rooms} rooms for ${seconds} s: ${core} of a core, ${timely} on time`);
    return sample;
  }
  try {
    let limitedBy: string | undefined;
    await load.fill(rooms.splice(0, FEWEST_ROOMS));
    await sleep(SETTLE);
    while (!limitedBy && rooms.length > 0) {
      await load.fill(rooms.splice(0, step));
      // A second glance, lest one slow moment of the machine's end the search.
      limitedBy = limitOf(await measure(1, GLANCE)) && limitOf(await measure(0, GLANCE));
    }
    for (;;) {
      if (limitedBy) load.shrinkTo(load.rooms - step);
      if (load.rooms === 0) throw new Error(`Cannot hold any rooms, for ${limitedBy}`);
      const sample = await measure(SETTLE, seconds);
      const limit = limitOf(sample);
      if (!limit) {
        await aloft.verify();
        limitedBy ??= "the most that are tried";
        return { ...sample, rooms: load.rooms, idleShare, limitedBy };
      }
      limitedBy = limit;
    }
  } finally {
    await load.empty();
  }
}
