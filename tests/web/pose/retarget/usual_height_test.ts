import { describe, it } from "@std/testing/bdd";
import assert from "node:assert/strict";
import { JOINT } from "../../../../shared/body/skeleton.ts";
import { poseOf } from "../../../../shared/kit/poses.ts";
import { TICK_MS } from "../../../../shared/physics/tick.ts";
import { startRound } from "../../../../shared/world/round.ts";
import { step } from "../../../../shared/world/step.ts";
import { createRound, createWorld, setPlayers } from "../../../../shared/world/world.ts";
import { ARMS_DOWN } from "../../../support/camera/drawn_landmarks.ts";
import { drawnMovement, FilmedPlayer, LANE } from "../../../support/camera/filmed.ts";
import { givePose } from "../../../support/world/scenes.ts";
import { CAMERAS } from "../../../support/camera/sim_camera.ts";

/** Counts the ticks for which the shoulders are under a low bar, and over a high one. */
const BARS = {
  id: "bars",
  scored: true,
  solidLimbs: false,
  start: () => ({ under: 0, over: 0 }),
  judge(world, state) {
    const y = poseOf(world, 0)?.joints[JOINT.spine_shoulder * 2 + 1];
    if (y > LANE.shoulderY + 0.15 * LANE.span) state.under++;
    if (y < LANE.shoulderY - 0.06 * LANE.span) state.over++;
  },
};

/** Whole seconds that the game counts for someone who is `rise` arm spans higher for a while. */
function counted(rise, seconds) {
  const world = createWorld(1);
  setPlayers(world, [{ slot: 0, input: "camera" }]);
  startRound(world, BARS, createRound(BARS.id, "normal", 0), 0);
  const movement = drawnMovement((ms) => {
    const share = Math.max(0, Math.min(ms / 300, 1, (seconds * 1000 + 300 - ms) / 300));
    return { x: 320, y: 150 - 280 * rise * share, span: 280, ...ARMS_DOWN };
  });
  const player = new FilmedPlayer(movement, CAMERAS.slow, 1, -2000);
  for (let nowMs = -2000; nowMs < (seconds + 3) * 1000; nowMs += TICK_MS) {
    if (player.dueAtMs <= nowMs) givePose(world, 0, player.next().pose, 4);
    step(world, BARS);
  }
  return { under: Math.round(world.state.under / 60), over: Math.round(world.state.over / 60) };
}

describe("a game that judges height", () => {
  it("sees a crouch for as long as it is held, and no jump after it", () => {
    assert.deepEqual(counted(-0.2, 15), { under: 15, over: 0 });
  });

  it("sees tiptoes for as long as they are held", () => {
    assert.deepEqual(counted(0.09, 8), { under: 0, over: 8 });
  });
});
