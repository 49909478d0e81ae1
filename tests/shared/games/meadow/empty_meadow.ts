import type { Pose } from "../../../../shared/body/pose.ts";
import { beeOf } from "../../../../shared/games/meadow/bee.ts";
import type { MeadowState } from "../../../../shared/games/meadow/field.ts";
import { addGrasshopper } from "../../../../shared/games/meadow/grasshopper.ts";
import type { TickEvent } from "../../../../shared/physics/scene.ts";
import { addBall, byId } from "../../../../shared/world/world.ts";
import { openRound, type RoundOptions, runTicks } from "../../../support/world/play_round.ts";

/** The rules' figures are for a field 480 high, and the arena is 1080. */
export const UNIT = 1080 / 480;

/** A round into which nothing comes but what a test puts there. The bee hovers where it is put. */
export function emptyMeadow(beeX = 960, beeY = 700, options: Partial<RoundOptions> = {}) {
  const world = openRound({ game: "meadow", seconds: 0, ...options });
  const state = world.state as MeadowState;
  state.waits.fill(1e9);
  const bee = Object.assign(beeOf(world), { x: beeX, y: beeY });
  const events: TickEvent[] = [];
  let ids = 0;
  return {
    world,
    state,
    bee,
    eventsOf: (kind: string) => events.filter((event) => event.kind === kind),
    grasshopper(x: number, y: number) {
      const mind = addGrasshopper(world, state, ids += 100, x, y);
      return { mind, body: byId(world.balls, mind.id)! };
    },
    pellet: (x: number, y: number, vx: number, vy: number) =>
      addBall(world, {
        id: ids += 100,
        kind: "pellet",
        x,
        y,
        vx,
        vy,
        radius: 16,
        hitsBalls: false,
      }),
    run(ticks: number, poses?: (tick: number) => Pose[]) {
      events.push(...runTicks(world, ticks, poses));
    },
  };
}
