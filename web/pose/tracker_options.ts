import type { Pose } from "../../shared/body/pose.ts";
import type { Hint } from "../../shared/body/hints.ts";
import type { PoseAssets } from "../../shared/protocol/page_config.ts";
import type { Lane } from "../../shared/world/arena.ts";
import type { Problem } from "./problem.ts";

/** Which of the device's cameras to use. A device with one camera gives it for both. */
export type Facing = "front" | "back";

/** The lane of each person who has a seat. A camera's people are numbered from 0 to 3. */
export type Lanes = ReadonlyMap<number, Lane>;

export interface TrackerOptions {
  readonly assets: PoseAssets;
  /** `demo` is a drawn, moving figure that stands in for the camera. */
  readonly source: Facing | "demo";
  /** At least one. The lowest person starts on the screen's left. */
  readonly lanes: Lanes;
  /**
   * Called each time that a person is measured, and with `pose.seen` at 0 while they are not seen.
   * The pose is reused. `intervalMs` is the time between the capture of this and of their last.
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
  /** The one thing that would most help the camera to see a person, or null. Called on change. */
  onHint?(person: number, hint: Hint | null): void;
  /**
   * Called after each of the model's frames with everyone who is seen, from the screen's left to its right. One who
   * has no lane has asked for a place, and is followed until the next `Tracker.confirmPeople`.
   */
  onSeen?(people: readonly number[], intervalMs: number): void;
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
