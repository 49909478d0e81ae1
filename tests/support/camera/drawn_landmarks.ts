import type { Pose } from "../../../shared/body/pose.ts";
import { JOINT } from "../../../shared/body/skeleton.ts";
import { drawnJoints, type DrawnPerson } from "../../../web/pose/drawn/person.ts";
import { between, type Landmark, LEFT, type Point } from "../../../web/pose/landmarks.ts";
import { jointOf } from "../../../web/pose/retarget/joints.ts";

export const ARMS_OUT = { left: [90, 90], right: [90, 90] } as const;
export const ARMS_DOWN = { left: [12, 8], right: [12, 8] } as const;

/** What a flawless model would say of a drawn person. Like the real one, it is sure of its guesses. */
export function landmarksOf(person: DrawnPerson): Landmark[] {
  const nose = { x: person.x, y: person.y - 0.12 * person.span };
  const points: Point[] = Array(33).fill(nose);
  (["left", "right"] as const).forEach((side, offset) => {
    const { tip, ...joints } = drawnJoints(person, side);
    const knuckles = between(joints.wrist, tip, 2 / 3);
    const parts = {
      ...joints,
      ear: { x: nose.x + (offset ? -0.05 : 0.05) * person.span, y: nose.y },
      pinky: knuckles,
      index: knuckles,
      thumb: between(joints.wrist, tip, 0.4),
      heel: joints.ankle,
      toe: { x: joints.ankle.x, y: joints.ankle.y + 0.04 * person.span },
    };
    for (const [part, at] of Object.entries(LEFT)) points[at + offset] = parts[part as "ear"];
  });
  return points.map(({ x, y }) => ({ x, y, visibility: 0.99 }));
}

/** The landmarks from which the product makes this pose, which is in pixels. */
export function landmarksOfPose(pose: Pose): Landmark[] {
  const points: Point[] = Array(33).fill(jointOf(pose, JOINT.head));
  (["l", "r"] as const).forEach((side, offset) => {
    const at = (name: string) => jointOf(pose, JOINT[`${side}_${name}` as "head"]);
    for (const part of ["shoulder", "elbow", "wrist", "thumb", "hip", "knee", "ankle"] as const) {
      points[LEFT[part] + offset] = at(part);
    }
    const knuckles = between(at("wrist"), at("hand_tip"), 2 / 3);
    points[LEFT.index + offset] = points[LEFT.pinky + offset] = knuckles;
    points[LEFT.heel + offset] = at("ankle");
    points[LEFT.toe + offset] = at("foot");
  });
  return points.map(({ x, y }) => ({ x, y, visibility: 0.99 }));
}
