import assert from "node:assert/strict";
import { describe, it } from "@std/testing/bdd";
import { PauseGesture } from "../../../../../server/rooms/match/gestures/pause_gesture.ts";
import { LOOK_TICKS } from "../../../../../server/rooms/match/waits.ts";
import { tweenAt } from "../../../../../shared/body/body.ts";
import { createPose, type Pose, setJoint } from "../../../../../shared/body/pose.ts";
import { JOINT } from "../../../../../shared/body/skeleton.ts";
import { SCORED_GAMES } from "../../../../../shared/games/playlists.ts";
import { laneAt } from "../../../../../shared/world/arena.ts";
import { laneOf, type World } from "../../../../../shared/world/world.ts";
import { addNoise, loadTakes, playTake } from "../../../../support/world/mocap.ts";
import { playRound } from "../../../../support/world/play_round.ts";
import type { Style } from "../../../../support/players/styles.ts";

const LANE = laneAt(0, 1);
/** Units on every coordinate: three times what the other tests give a tracker. */
const NOISE = 9;

/** How often the gesture is seen in a motion. */
function countPauses(poseAt: (seconds: number) => Pose, seconds: number, seed: number) {
  const gesture = new PauseGesture();
  const source = { seed };
  let pauses = 0;
  for (let tick = 0; tick < seconds * 60; tick += LOOK_TICKS) {
    const pose = addNoise(poseAt(tick / 60), NOISE, source);
    const body = { seen: pose.seen, to: pose.joints };
    if (gesture.look(body, LANE.span, tick)) pauses++;
  }
  return pauses;
}

describe("the pause gesture", () => {
  const takes = loadTakes();

  it("is never made in the motion capture, at full speed or at half", () => {
    for (const take of takes) {
      for (let seed = 1; seed <= 20; seed++) {
        const speed = seed % 2 ? 1 : 0.5;
        const seconds = take.frames.length / 30 / speed;
        const poseAt = (at: number) => playTake(take, at * speed, LANE, createPose());
        assert.equal(countPauses(poseAt, seconds, seed), 0, `${take.name}, seed ${seed}`);
      }
    }
  });

  it("is never made by simulated players, whether they aim or flail, in any game", () => {
    for (const { id } of SCORED_GAMES) {
      const gestures = [new PauseGesture(), new PauseGesture(), new PauseGesture()];
      const onTick = (world: World) => {
        if (world.tick % LOOK_TICKS !== 0) return;
        gestures.forEach((gesture, slot) => {
          const body = tweenAt(world.bodies[slot], world.tick);
          assert.ok(!gesture.look(body, laneOf(world, slot).span, world.tick), id);
        });
      };
      const style: Style[] = ["aim", "first-timer", "flail"];
      playRound({ game: id, style, difficulty: "cant-lose", seconds: 45, onTick });
    }
  });

  it("is seen once when it is held for three seconds, through the same noise", () => {
    function crossed() {
      const pose = createPose();
      const put = (joint: number, x: number, y: number) =>
        setJoint(pose, joint, LANE.centre + x * LANE.span, LANE.shoulderY + y * LANE.span);
      put(JOINT.spine_shoulder, 0, 0);
      for (const [side, out] of [["l", -1], ["r", 1]] as const) {
        put(JOINT[`${side}_shoulder`], out * 0.1, 0);
        put(JOINT[`${side}_elbow`], out * 0.08, 0.15);
        put(JOINT[`${side}_hand`], out * -0.07, 0.01);
      }
      return pose;
    }
    for (let seed = 1; seed <= 20; seed++) assert.equal(countPauses(crossed, 3, seed), 1);
  });
});
