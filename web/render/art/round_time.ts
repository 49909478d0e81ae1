import type { View } from "../../net/view.ts";

/** `round.elapsed` at the very moment that a view shows, so that what goes by it moves smoothly. */
export function roundTime({ world, time }: View): number {
  return world.round.elapsed + (world.phase === "playing" ? time - world.tick : 0);
}
