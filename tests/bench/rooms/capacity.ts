import { type Contender, POSES_PER_SECOND } from "./contender.ts";
import { Load, sleep } from "./load.ts";

/** The fewest that are tried, and the most, which bounds the load. */
const FEWEST_ROOMS = 40;
const MOST_ROOMS = 300;

/**
 * Adds rooms until under 99% of ticks are less than a tick late, the server needs more than a core,
 * or the load itself can't keep up, and says which. In the last case the server may hold more.
 */
export async function findCapacity(aloft: Contender, step: number, seconds: number) {
  const load = new Load(aloft);
  // Made first, since a busy server turns new rooms away well before its ticks run late.
  const rooms = [];
  while (rooms.length < MOST_ROOMS) rooms.push(await aloft.createRoom());
  await sleep(1);
  const { coreShare: idleShare } = await load.measure(seconds);
  const held = { rooms: 0, coreShare: 0, idleShare, limitedBy: "the most that are tried" };
  try {
    await load.fill(rooms.splice(0, FEWEST_ROOMS - step));
    while (rooms.length > 0) {
      await load.fill(rooms.splice(0, step));
      await sleep(1);
      const { timelyShare, coreShare, messagesUp } = await load.measure(seconds);
      if (timelyShare < 0.99) return { ...held, limitedBy: "late ticks" };
      if (coreShare > 1) return { ...held, limitedBy: "one core" };
      if (messagesUp < 0.97 * POSES_PER_SECOND) return { ...held, limitedBy: "the load's process" };
      Object.assign(held, { rooms: load.rooms, coreShare });
    }
    return held;
  } finally {
    await load.empty();
  }
}
