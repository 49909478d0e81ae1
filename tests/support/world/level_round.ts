import { forgetBefore, schedulePose } from "../../../shared/body/body.ts";
import { createPoseInput } from "../../../shared/body/pose.ts";
import { Bot, BOT_POSE_TICKS } from "../../../shared/bots/bot.ts";
import { hoops } from "../../../shared/games/hoops/hoops.ts";
import { quantise } from "../../../shared/protocol/grid.ts";
import { startRound } from "../../../shared/world/round.ts";
import { step } from "../../../shared/world/step.ts";
import { createRound, createWorld, setPlayers } from "../../../shared/world/world.ts";

/** A round of Hoops on a config, which bots play a tick at a time. */
export function levelRound(config: unknown, players: number, seed = 1) {
  const world = createWorld(seed);
  const bots = Array.from({ length: players }, (_, slot) => new Bot(slot, seed));
  const input = createPoseInput();
  setPlayers(world, bots.map(({ slot }) => ({ slot, input: "bot" })));
  startRound(world, hoops, createRound(hoops.id, "cant-lose", 0), 0, config);
  function moveBots() {
    if (world.tick % BOT_POSE_TICKS !== 0) return;
    for (const bot of bots) {
      forgetBefore(world.bodies[bot.slot], world.tick);
      quantise(input, bot.pose(world, hoops), world.tick + 1, BOT_POSE_TICKS);
      schedulePose(world.bodies[bot.slot], input);
    }
  }
  return { world, moveBots, step: () => step(world, hoops) };
}
