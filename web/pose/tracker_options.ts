import type { Pose } from "../../shared/body/pose.ts";
import type { PoseAssets } from "../../shared/protocol/page_config.ts";
import type { Lane } from "../../shared/world/arena.ts";
import type { Hint } from "./hints.ts";
import type { Problem } from "./problem.ts";

/** Which of the device's cameras to use. A device with one camera gives it for both. */
export type Facing = "front" | "back";

export interface TrackerOptions {
  readonly assets: PoseAssets;
  /** `demo` is a drawn, moving figure that stands in for the camera. */
  readonly source: Facing | "demo";
  /** How many people play at this camera, 1 to 4. Person 0 starts on the screen's left. */
  readonly people: number;
  /** A lane for each person. */
  readonly lanes: readonly Lane[];
  /**
   * Called for each person after each frame, and with `pose.seen` at 0 while they are not seen.
   * The pose is reused. `intervalMs` is the time between this frame's capture and the last one's.
   */
  onPose(person: number, pose: Pose, intervalMs: number): void;
  /**
   * How far ahead to predict a pose, given the milliseconds after which this device would show it.
   * Without it, that far.
   */
  leadMs?(delayMs: number): number;
  /** The share of the download that has arrived, 0 to 1. */
  onProgress?(share: number): void;
  /** The first frame since a start or a problem has been through the model. */
  onReady?(): void;
  /** The one thing that would most help the camera to see, or null. Called on change. */
  onHint?(hint: Hint | null): void;
  /** Why tracking has stopped, or null when it is over. `Tracker.retry` tries again. */
  onProblem?(problem: Problem | null): void;
}

/**
 * Lays the camera's picture, `width` by `height` pixels, behind a person's skeleton: pixel (px, py)
 * is at (x - px * scale, y + py * scale) in the arena. On a canvas, that is
 * `transform(-scale, 0, 0, scale, x, y)` and then `drawImage(picture, 0, 0)`.
 */
export interface PictureTransform {
  readonly x: number;
  readonly y: number;
  readonly scale: number;
  readonly width: number;
  readonly height: number;
}
