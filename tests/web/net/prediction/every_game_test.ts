import assert from "node:assert/strict";
import { describe, it } from "@std/testing/bdd";
import { Bot, BOT_POSE_TICKS } from "../../../../shared/bots/bot.ts";
import { GAMES } from "../../../../shared/games/registry.ts";
import { TICK_MS } from "../../../../shared/physics/tick.ts";
import { KIND } from "../../../../shared/protocol/kinds.ts";
import { copyState } from "../../../../shared/world/copy.ts";
import { createWorld, playerAt } from "../../../../shared/world/world.ts";
import { givePose } from "../../../support/world/scenes.ts";
import { SimParty } from "../../../support/rooms/sim_party.ts";

const FAR = { roundTripMs: 150, jitter: 0.2 };

/** A device whose player aims as a bot does, and notes points that it shows ahead of the server. */
async function aimer(party) {
  const device = await party.join(FAR);
  const { predictor, seats: [{ slot }] } = device.client;
  const player = Object.assign(device, { predicted: 0, confirmed: 0, keyframes: 0 });
  const bot = new Bot(slot, 1);
  const world = createWorld(0);
  device.onSnapshot = ([kind]) => player.keyframes += Number(kind === KIND.keyframe);
  party.repeat(() => BOT_POSE_TICKS * TICK_MS, () => {
    const now = device.clock.now();
    const view = predictor.view(now);
    if (!view) return;
    player.confirmed = playerAt(view.confirmed, slot)?.points ?? 0;
    const shown = playerAt(view.world, slot)?.points ?? 0;
    if (shown > player.confirmed) player.predicted = shown;
    copyState(world, view.world);
    for (const body of view.bodies) givePose(world, body.slot, body.pose);
    const pose = bot.pose(world, view.game);
    predictor.sendPose(slot, pose, BOT_POSE_TICKS * TICK_MS, now);
  });
  return player;
}

async function untilPredicted(party, player, who) {
  const isDone = () => player.predicted > 0 && player.confirmed > 0;
  for (let seconds = 0; seconds < 30 && !isDone(); seconds += 0.25) await party.clock.advance(250);
  assert.ok(isDone(), `${who} was shown no points ahead of the server`);
}

describe("every scored game, over a slow link", () => {
  for (const { id, name } of GAMES.filter(({ scored }) => scored)) {
    it(`predicts points in ${name}, for a late joiner too, with no resync`, async () => {
      const party = await SimParty.open(1, id);
      const first = await aimer(party);
      await party.clock.advance(500);
      first.keyframes = 0;
      first.client.start();
      await untilPredicted(party, first, "the first player");

      const late = await aimer(party);
      await party.clock.advance(500);
      late.keyframes = 0;
      await untilPredicted(party, late, "the late joiner");
      assert.deepEqual([first.keyframes, late.keyframes], [0, 0]);
    });
  }
});
