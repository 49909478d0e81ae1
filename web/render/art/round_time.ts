import type { View } from "../../net/view.ts";

/** `round.elapsed` at the very moment that a view shows, so that what goes by it moves smoothly. */
export function roundTime({ world, time }: View): number {
  // A view lies up to a tick before its world, which in a round's first tick is before the round.
  return Math.max(0, world.round.elapsed + (world.phase === "playing" ? time - world.tick : 0));
}
