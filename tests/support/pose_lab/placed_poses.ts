import { copyPose, createPose, type Pose } from "../../../shared/body/pose.ts";
import { hasJoint, JOINT, type JointName } from "../../../shared/body/skeleton.ts";
import { laneAt } from "../../../shared/world/arena.ts";
import type { Point } from "../../../web/pose/landmarks.ts";
import type { Detection } from "../../../web/pose/model/detector.ts";
import { Follower } from "../../../web/pose/retarget/follower.ts";
import { jointOf } from "../../../web/pose/retarget/joints.ts";
import type { PictureTransform } from "../../../web/pose/tracker_options.ts";

/** A player's pose in one frame, and where the picture lay behind it. */
export interface Placed {
  pose: Pose;
  transform: PictureTransform;
}

/** For each person, their pose in each frame as the tracker would give it, or null. */
export function placeAll(detections: Detection[], frames: { atMs: number }[]): (Placed | null)[][] {
  const people = detections[0].sightings.length;
  return Array.from({ length: people }, (_, person) => {
    const follower = new Follower(people > 1);
    return detections.map(({ sightings, picture }, index) => {
      const elapsedMs = index === 0 ? 33 : frames[index].atMs - frames[index - 1].atMs;
      const pose = createPose();
      copyPose(
        pose,
        follower.update(sightings[person], picture, laneAt(person, people), elapsedMs),
      );
      return pose.seen === 0 ? null : { pose, transform: follower.transform! };
    });
  });
}

export function inArena(placed: Placed | null, name: JointName): Point | null {
  return placed && hasJoint(placed.pose.seen, JOINT[name])
    ? jointOf(placed.pose, JOINT[name])
    : null;
}

/** Where a joint of the pose is drawn on the camera's picture. */
export function inPicture(placed: Placed | null, name: JointName): Point | null {
  const joint = inArena(placed, name);
  if (joint === null) return null;
  const { x, y, scale } = placed!.transform;
  return { x: (x - joint.x) / scale, y: (joint.y - y) / scale };
}
