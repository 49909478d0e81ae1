import { HANDS_ONLY, hasJoint, JOINT, JOINT_COUNT, SEGMENTS } from "./skeleton.ts";

/** Units to either side of the shoulders. The largest body's arms reach 350. */
const MAX_REACH = 520;

/** Sifts until nothing more falls out, so that a client which sifts the result again keeps it all. */
export function plausibleJoints(seen: number, joints: Int16Array): number {
  const kept = withoutOverlongLimbs(withinReach(seen, joints), joints);
  return kept === seen ? kept : plausibleJoints(kept, joints);
}

/** Leaves out joints too far to the side for any person, so that no body can wall the arena. */
function withinReach(seen: number, joints: Int16Array): number {
  // Two fingers may be far apart, so hands with no body are left be.
  const trunk = seen & ~HANDS_ONLY;
  if (trunk === 0) return seen;
  const anchor = hasJoint(seen, JOINT.spine_shoulder) ? JOINT.spine_shoulder : firstJoint(trunk);
  for (let joint = 0; joint < JOINT_COUNT; joint++) {
    if (Math.abs(joints[joint * 2] - joints[anchor * 2]) > MAX_REACH) seen &= ~(1 << joint);
  }
  return seen;
}

function firstJoint(mask: number): number {
  let joint = 0;
  while (!hasJoint(mask, joint)) joint++;
  return joint;
}

/** Leaves out the far end of each limb that is longer than any person's. */
function withoutOverlongLimbs(seen: number, joints: Int16Array): number {
  for (let s = 0; s < SEGMENTS.length; s++) {
    const { from, to, maxLength } = SEGMENTS[s];
    const dx = joints[to * 2] - joints[from * 2];
    const dy = joints[to * 2 + 1] - joints[from * 2 + 1];
    if (dx * dx + dy * dy > maxLength * maxLength && hasJoint(seen, from)) seen &= ~(1 << to);
  }
  return seen;
}
