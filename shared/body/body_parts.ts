import type { Link, Motion } from "../physics/rig.ts";
import { HANDS_ONLY, hasJoint, HEAD_RADIUS, JOINT, SEGMENTS } from "./skeleton.ts";

/** The trunk, the arms and the legs. Each is a run of joints that hangs from one more. */
const RUNS = [
  { root: JOINT.spine_base, first: JOINT.spine_mid, last: JOINT.head },
  { root: JOINT.spine_shoulder, first: JOINT.l_shoulder, last: JOINT.l_thumb },
  { root: JOINT.spine_shoulder, first: JOINT.r_shoulder, last: JOINT.r_thumb },
  { root: JOINT.spine_base, first: JOINT.l_hip, last: JOINT.l_foot },
  { root: JOINT.spine_base, first: JOINT.r_hip, last: JOINT.r_foot },
];

/** What balls collide with, part by part: every segment, and the head's disc. */
export const BODY_PARTS: readonly (readonly Link[])[] = RUNS.map(({ first, last }) => [
  ...SEGMENTS.slice(first - 1, last).map(({ from, to, radius }) => ({ from, to, radius })),
  ...last === JOINT.head ? [{ from: last, to: last, radius: HEAD_RADIUS }] : [],
]);

export const BODY_LINKS: readonly Link[] = BODY_PARTS.flat();

/** The factor on the thickness of a helped player's hands. */
const HELPED_HAND_SCALE = 1.75;

/** Units. */
export const HAND_RADIUS = SEGMENTS[JOINT.l_hand_tip - 1].radius;
export const HELPED_HAND_RADIUS = Math.round(HAND_RADIUS * HELPED_HAND_SCALE);

const HELPED_PARTS: typeof BODY_PARTS = BODY_PARTS.map((links) =>
  links.map(({ from, to, radius }) => (
    {
      from,
      to,
      radius: hasJoint(HANDS_ONLY, from) ? Math.round(radius * HELPED_HAND_SCALE) : radius,
    }
  ))
);

export function bodyParts(helped: boolean): typeof BODY_PARTS {
  return helped ? HELPED_PARTS : BODY_PARTS;
}

/** The length of a body's `Motion.bounds`. */
export const BOUNDS_LENGTH = (RUNS.length + 1) * 4;

/** Units: the radius of each part's thickest link, in anybody. */
const THICKNESS = HELPED_PARTS.map((links) => Math.max(...links.map(({ radius }) => radius)));

/** Units. Further out than any joint, so that a part with none seen has bounds that hold nothing. */
const FAR = 16_000;

/** Sets a body's bounds from its joints. */
export function bound({ from, to, seen, bounds }: Motion): void {
  let left = FAR, right = -FAR, top = FAR, bottom = -FAR;
  let at = 0;
  for (let part = 0; part < RUNS.length; part++) {
    const { root, first, last } = RUNS[part];
    let minX = FAR, maxX = -FAR, minY = FAR, maxY = -FAR;
    for (let next = first - 1; next <= last; next++) {
      const joint = next < first ? root : next;
      if (!(seen >> joint & 1)) continue;
      const x = joint * 2;
      const fromX = from[x], fromY = from[x + 1], toX = to[x], toY = to[x + 1];
      minX = Math.min(minX, fromX, toX);
      maxX = Math.max(maxX, fromX, toX);
      minY = Math.min(minY, fromY, toY);
      maxY = Math.max(maxY, fromY, toY);
    }
    const thickness = THICKNESS[part];
    left = Math.min(left, bounds[at++] = minX - thickness);
    right = Math.max(right, bounds[at++] = maxX + thickness);
    top = Math.min(top, bounds[at++] = minY - thickness);
    bottom = Math.max(bottom, bounds[at++] = maxY + thickness);
  }
  bounds[at++] = left;
  bounds[at++] = right;
  bounds[at++] = top;
  bounds[at] = bottom;
}
