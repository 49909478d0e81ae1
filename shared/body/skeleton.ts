/** The 25 joints, parents before children. `l_` is the person's own left. */
// deno-fmt-ignore
export const JOINT_NAMES = [
  "spine_base", "spine_mid", "spine_shoulder", "neck", "head",
  "l_shoulder", "l_elbow", "l_wrist", "l_hand", "l_hand_tip", "l_thumb",
  "r_shoulder", "r_elbow", "r_wrist", "r_hand", "r_hand_tip", "r_thumb",
  "l_hip", "l_knee", "l_ankle", "l_foot",
  "r_hip", "r_knee", "r_ankle", "r_foot",
] as const;

export type JointName = (typeof JOINT_NAMES)[number];
export type Side = "l" | "r";

export const JOINT_COUNT = JOINT_NAMES.length;

/** Each joint's index: its bit in a mask, and half its place in a list of coordinates. */
export const JOINT = Object.fromEntries(
  JOINT_NAMES.map((name, index) => [name, index]),
) as Readonly<Record<JointName, number>>;

/** The mask of a body that is seen whole. */
export const ALL_JOINTS = (1 << JOINT_COUNT) - 1;

/** The mask of the four joints from each wrist on: all that a pointer has. */
export const HANDS_ONLY = 15 << JOINT.l_wrist | 15 << JOINT.r_wrist;

/** The middle of the left hand, and of the right. */
export const HAND_JOINTS = [JOINT.l_hand, JOINT.r_hand] as const;

/** A capsule between two joints. It exists while both are seen. */
export interface Segment {
  readonly from: number;
  readonly to: number;
  /** Units. Drawn and collided alike. */
  readonly radius: number;
  /** Units. Nearly twice a real limb's length, so that only a forged body is longer. */
  readonly maxLength: number;
}

function segment(from: JointName, to: JointName, radius: number, maxLength: number): Segment {
  return { from: JOINT[from], to: JOINT[to], radius, maxLength };
}

function arm(side: Side): Segment[] {
  return [
    segment("spine_shoulder", `${side}_shoulder`, 23, 170),
    segment(`${side}_shoulder`, `${side}_elbow`, 21, 230),
    segment(`${side}_elbow`, `${side}_wrist`, 20, 230),
    segment(`${side}_wrist`, `${side}_hand`, 23, 90),
    segment(`${side}_hand`, `${side}_hand_tip`, 23, 90),
    segment(`${side}_hand`, `${side}_thumb`, 12, 90),
  ];
}

function leg(side: Side): Segment[] {
  return [
    segment("spine_base", `${side}_hip`, 25, 130),
    segment(`${side}_hip`, `${side}_knee`, 24, 330),
    segment(`${side}_knee`, `${side}_ankle`, 21, 330),
    segment(`${side}_ankle`, `${side}_foot`, 19, 140),
  ];
}

/** The 24 segments. Segment `n` ends at joint `n + 1`. */
export const SEGMENTS: readonly Segment[] = [
  segment("spine_base", "spine_mid", 37, 230),
  segment("spine_mid", "spine_shoulder", 40, 230),
  segment("spine_shoulder", "neck", 13, 110),
  segment("neck", "head", 13, 140),
  ...arm("l"),
  ...arm("r"),
  ...leg("l"),
  ...leg("r"),
];

/** Units. The head is a disc, a little large so that its face reads from a sofa. */
export const HEAD_RADIUS = 52;

export function hasJoint(mask: number, joint: number): boolean {
  return (mask >> joint & 1) === 1;
}

export function hasSegment(mask: number, { from, to }: Segment): boolean {
  return (mask >> from & mask >> to & 1) === 1;
}
