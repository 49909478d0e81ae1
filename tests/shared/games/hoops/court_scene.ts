import type { Pose } from "../../../../shared/body/pose.ts";
import { LEVELS } from "../../../../shared/games/hoops/level/built_in.ts";
import { readLevels } from "../../../../shared/games/hoops/level/config.ts";
import { hoops } from "../../../../shared/games/hoops/hoops.ts";
import { BALL } from "../../../../shared/games/hoops/serving.ts";
import type { HoopsState } from "../../../../shared/games/hoops/state.ts";
import type { Ball } from "../../../../shared/physics/ball.ts";
import type { TickEvent } from "../../../../shared/physics/scene.ts";
import { startRound } from "../../../../shared/world/round.ts";
import { addBall } from "../../../../shared/world/world.ts";
import { openRound, type RoundOptions, runTicks } from "../../../support/world/play_round.ts";

/** A level, by its name or as its pieces, with no balls but those that a test puts there unless `served` is set. */
export function court(
  name: string | object[],
  options: Partial<RoundOptions> & { served?: boolean } = {},
) {
  const level = Math.max(0, LEVELS.findIndex((level) => level.name === name));
  const world = openRound({ game: "hoops", seconds: 0, round: { level }, ...options });
  if (typeof name !== "string") {
    startRound(world, hoops, world.round, 0, readLevels([{ version: 1, pieces: name }]));
  }
  const state = world.state as HoopsState;
  if (!options.served) state.waits.fill(1e9);
  const events: TickEvent[] = [];
  let ids = 50;
  return {
    world,
    state,
    pieces: (kind: string) => world.colliders.filter((collider) => collider.kind === kind),
    eventsOf: (kind: string) => events.filter((event) => event.kind === kind),
    /** A ball that slot 0 has struck. */
    ball(traits: Partial<Ball>) {
      const ball = addBall(world, { ...BALL, id: ids++, lastSlot: 0, ...traits });
      state.progress.push({ id: ball.id, x: ball.x, y: ball.y, idle: 0, untouched: 0 });
      return ball;
    },
    run(ticks: number, poses?: (tick: number) => Pose[]) {
      events.push(...runTicks(world, ticks, poses));
    },
  };
}
