import { copyFigure, createFigure, type Figure } from "../../../shared/body/pose.ts";
import { hasJoint, JOINT, type JointName } from "../../../shared/body/skeleton.ts";
import { laneAt } from "../../../shared/world/arena.ts";
import type { Point } from "../../../web/pose/landmarks.ts";
import type { Detection } from "../../../web/pose/model/detector.ts";
import { Follower } from "../../../web/pose/retarget/follower.ts";
import { jointOf } from "../../../web/pose/retarget/joints.ts";
import type { PictureTransform } from "../../../web/pose/tracker_options.ts";

/** A player's figure in one frame, and where the picture lay behind it. */
export interface Placed {
  figure: Figure;
  transform: PictureTransform;
}

/** For each person, their figure in each frame as the tracker would give it, or null. */
export function placeAll(detections: Detection[], frames: { atMs: number }[]): (Placed | null)[][] {
  const people = detections[0].sightings.length;
  return Array.from({ length: people }, (_, person) => {
    const follower = new Follower(people > 1);
    return detections.map(({ sightings, picture }, index) => {
      const elapsedMs = index === 0 ? 33 : frames[index].atMs - frames[index - 1].atMs;
      const figure = createFigure();
      copyFigure(
        figure,
        follower.update(sightings[person], picture, laneAt(person, people), elapsedMs),
      );
      return figure.seen === 0 ? null : { figure, transform: follower.transform! };
    });
  });
}

export function inArena(placed: Placed | null, name: JointName): Point | null {
  return placed && hasJoint(placed.figure.seen, JOINT[name])
    ? jointOf(placed.figure, JOINT[name])
    : null;
}

/** Where a joint of the figure is drawn on the camera's picture. */
export function inPicture(placed: Placed | null, name: JointName): Point | null {
  const joint = inArena(placed, name);
  if (joint === null) return null;
  const { x, y, scale } = placed!.transform;
  return { x: (x - joint.x) / scale, y: (joint.y - y) / scale };
}
