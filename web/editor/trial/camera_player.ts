import type { Signal } from "@preact/signals";
import { TICK_MS } from "../../../shared/physics/tick.ts";
import { laneOf } from "../../../shared/world/world.ts";
import { type ProblemKind, toProblem } from "../../pose/problem.ts";
import { config, preferences } from "../../session/page/device.ts";
import { PoseHold } from "../../session/pose_hold.ts";
import type { LocalRound } from "./local_round.ts";

export type CameraStatus = "starting" | "looking" | "seen" | ProblemKind;

/** Ticks that a repeated pose is given. */
const HELD_TICKS = 3;

/** Plays a slot by the camera until `lifetime` aborts. Call what it returns before each step. */
export function playByCamera(
  round: LocalRound,
  slot: number,
  status: Signal<CameraStatus>,
  lifetime: AbortSignal,
): () => void {
  const hold = new PoseHold();
  import("../../pose/tracker.ts").then(({ Tracker }) => {
    if (lifetime.aborted) return;
    const tracker = new Tracker({
      assets: config.pose,
      source: preferences.peek().facing,
      lanes: new Map([[0, laneOf(round.world, slot)]]),
      onPose(person, pose, intervalMs): void {
        if (person !== 0) return;
        round.pose(slot, pose, intervalMs / TICK_MS);
        hold.keep(pose, performance.now());
        status.value = hold.isSeen ? "seen" : "looking";
      },
      onProblem: (problem) => status.value = problem?.kind ?? "starting",
    });
    lifetime.addEventListener("abort", () => tracker.stop());
  }).catch((error) => status.value = toProblem(error, "download").kind);
  return () => {
    const pose = hold.due(performance.now());
    if (pose) round.pose(slot, pose, HELD_TICKS);
  };
}
