import { bodyParts } from "../../../shared/body/body_parts.ts";
import type { Pose } from "../../../shared/body/pose.ts";
import {
  HANDS_ONLY,
  hasJoint,
  hasSegment,
  HEAD_RADIUS,
  JOINT,
  type JointName,
  type Segment,
  SEGMENTS,
} from "../../../shared/body/skeleton.ts";
import { clamp } from "../../../shared/physics/clamp.ts";
import type { Brush } from "../canvas/brush.ts";
import { PAPER } from "../canvas/palette.ts";
import { headSprite, inksOf, RIM, WISP_DROP, wispSprite } from "./body_sprites.ts";
import { drawFace, type Expression } from "./face.ts";
import { strokeSegments } from "./limbs.ts";

/** How a body is shown, apart from where its joints are. */
export interface Look extends Expression {
  slot: number;
  /** One of this device's own, which gets a white rim. */
  mine: boolean;
  /** From 0 to 1: how brightly it is lit by a hit. */
  flash: number;
  /** Has the helping hand, and so larger hands. */
  helped?: boolean;
}

/** Units. A pointer's face hangs under its hands, clear of the side that balls land on. */
const POINTER_FACE_RADIUS = 38;
const POINTER_FACE_DROP = 18;
/** Radians. A head that tilts less keeps its face upright, which is cheaper to draw. */
const UPRIGHT = 0.1;
/** Units. Wrists that are further apart belong to two fingers, and each hand gets a face. */
const WRISTS_TOGETHER = 70;

function endingAt(...names: JointName[]): Segment[] {
  return names.map((name) => SEGMENTS[JOINT[name] - 1]);
}

const SPINE = endingAt("spine_mid", "spine_shoulder");
const LEGS = endingAt("l_knee", "l_ankle", "r_knee", "r_ankle");
const SHOES = endingAt("l_foot", "r_foot");
const UPPER_ARMS = endingAt("l_elbow", "r_elbow");
const FOREARMS = endingAt("l_wrist", "r_wrist");
const HANDS = endingAt("l_hand", "l_hand_tip", "l_thumb", "r_hand", "r_hand_tip", "r_thumb");
const HELPED_HANDS = HANDS.map((segment) => (
  { ...segment, ...bodyParts(true).flat().find(({ to }) => to === segment.to) }
));
const GIRDLES = endingAt("l_hip", "r_hip", "l_shoulder", "r_shoulder", "neck", "head");
const CORE = [...SPINE, ...LEGS, ...GIRDLES, ...UPPER_ARMS];
const ALL_BUT_HANDS = [...CORE, ...SHOES, ...FOREARMS];
const SHINY = [...LEGS, ...UPPER_ARMS, ...FOREARMS];
const CHEST = SPINE[1];
const KNEES = 1 << JOINT.l_knee | 1 << JOINT.r_knee;

/** One stroke in place of those between two joints, as wide as the one that ends at the second. */
function across(from: JointName, to: JointName): Segment {
  return { ...SEGMENTS[JOINT[to] - 1], from: JOINT[from] };
}

/** A friend on a struggling device, in two thirds of the strokes, if all these joints are seen. */
const SKETCH_CORE = [
  across("spine_base", "spine_shoulder"),
  across("spine_shoulder", "head"),
  across("l_shoulder", "r_shoulder"),
  across("l_hip", "r_hip"),
  ...LEGS.map((segment) => ({ ...segment, radius: 22 })),
  ...UPPER_ARMS,
];
const SKETCH_HANDS = [across("l_wrist", "l_hand_tip"), across("r_wrist", "r_hand_tip")];
const SKETCH_JOINTS = [...SKETCH_CORE, ...SKETCH_HANDS]
  .reduce((joints, { from, to }) => joints | 1 << from | 1 << to, 0);

/** Where a body glows, most telling first. Radii are units. */
const LIGHTS = [
  { joint: JOINT.head, radius: 125, opacity: 0.42 },
  { joint: JOINT.l_hand, radius: 110, opacity: 0.42 },
  { joint: JOINT.r_hand, radius: 110, opacity: 0.42 },
  { joint: JOINT.spine_mid, radius: 240, opacity: 0.3 },
  { joint: JOINT.l_knee, radius: 150, opacity: 0.18 },
  { joint: JOINT.r_knee, radius: 150, opacity: 0.18 },
];

function drawGlow(brush: Brush, { joints, seen }: Pose, look: Look): void {
  const { skin } = inksOf(look.slot);
  const strength = (look.mine ? 1.3 : brush.frugal ? 0 : 1) + look.flash;
  const few = look.mine || look.flash > 0 ? 3 : 0;
  for (let index = 0; index < (brush.frugal ? few : LIGHTS.length); index++) {
    const { joint, radius, opacity } = LIGHTS[index];
    if (!hasJoint(seen, joint)) continue;
    const shine = Math.min(opacity * strength, 1);
    brush.glow(joints[joint * 2], joints[joint * 2 + 1], radius, skin, shine);
  }
}

function drawWisp(brush: Brush, { joints, seen }: Pose, slot: number, seconds: number): void {
  if (seen & KNEES) return;
  for (let joint = JOINT.spine_base; joint <= JOINT.spine_shoulder; joint++) {
    if (!hasJoint(seen, joint)) continue;
    const sway = Math.sin(seconds * 1.7 + slot) * 0.12;
    const x = joints[joint * 2] - sway * WISP_DROP;
    return brush.sprite(wispSprite(slot), x, joints[joint * 2 + 1] + WISP_DROP, 1, sway);
  }
}

function drawEmblem(brush: Brush, { joints, seen }: Pose, slot: number): void {
  if (!hasSegment(seen, CHEST)) return;
  const x = joints[CHEST.from * 2] * 0.4 + joints[CHEST.to * 2] * 0.6;
  const y = joints[CHEST.from * 2 + 1] * 0.4 + joints[CHEST.to * 2 + 1] * 0.6;
  brush.emblem(slot, x, y, CHEST.radius * 1.3, inksOf(slot).emblem);
}

function rimOf({ mine, slot }: Look): string {
  return mine ? PAPER : inksOf(slot).rim;
}

function drawHeadAt(brush: Brush, look: Look, x: number, y: number, size: number, tilt = 0): void {
  brush.sprite(headSprite(look.slot)(rimOf(look)), x, y, size / HEAD_RADIUS);
  drawFace(brush, look, x, y, size, tilt);
}

function drawHead(brush: Brush, { joints, seen }: Pose, look: Look): void {
  if (!hasJoint(seen, JOINT.head)) return;
  const x = joints[JOINT.head * 2];
  const y = joints[JOINT.head * 2 + 1];
  const tilt = hasJoint(seen, JOINT.neck)
    ? Math.atan2(x - joints[JOINT.neck * 2], joints[JOINT.neck * 2 + 1] - y)
    : 0;
  drawHeadAt(
    brush,
    look,
    x,
    y,
    HEAD_RADIUS,
    clamp(tilt - clamp(tilt, -UPRIGHT, UPRIGHT), -0.6, 0.6),
  );
}

/** A pair of hands with no body is a little creature, with the hands for wings. */
function drawPointerFaces(brush: Brush, { joints, seen }: Pose, look: Look): void {
  if (seen & ~HANDS_ONLY) return;
  const left = JOINT.l_wrist * 2, right = JOINT.r_wrist * 2;
  const dx = joints[right] - joints[left];
  const dy = joints[right + 1] - joints[left + 1];
  const together = seen === HANDS_ONLY && dx * dx + dy * dy < WRISTS_TOGETHER ** 2;
  for (let wrist = JOINT.l_wrist; wrist <= JOINT.r_wrist; wrist += JOINT.r_wrist - JOINT.l_wrist) {
    if (!hasJoint(seen, wrist)) continue;
    const x = joints[wrist * 2] + (together ? dx / 2 : 0);
    const y = joints[wrist * 2 + 1] + (together ? dy / 2 : 0) + POINTER_FACE_DROP;
    drawHeadAt(brush, look, x, y, POINTER_FACE_RADIUS);
    if (together) return;
  }
}

/** Draws whatever is seen of a pose. `seconds` moves what sways. */
export function drawBody(brush: Brush, pose: Pose, look: Look, seconds = 0): void {
  const { context } = brush;
  const { skin, shine, glove } = inksOf(look.slot);
  // Rims double the strokes, so a struggling device keeps them for its own players alone.
  const rim = brush.frugal && !look.mine ? 0 : RIM;
  const isSketch = rim === 0 && (pose.seen & SKETCH_JOINTS) === SKETCH_JOINTS;
  drawGlow(brush, pose, look);
  drawWisp(brush, pose, look.slot, seconds);

  if (rim) strokeSegments(context, pose, ALL_BUT_HANDS, rimOf(look), 0);
  strokeSegments(context, pose, isSketch ? SKETCH_CORE : CORE, skin, rim);
  strokeSegments(context, pose, SHOES, glove, rim);
  drawEmblem(brush, pose, look.slot);
  drawHead(brush, pose, look);

  // Forearms and hands go last: they do the hitting, and often cross the face or the chest.
  strokeSegments(context, pose, FOREARMS, skin, rim);
  if (!brush.frugal) strokeSegments(context, pose, SHINY, shine, 0, 0.24);
  const hands = look.helped ? HELPED_HANDS : isSketch ? SKETCH_HANDS : HANDS;
  if (rim) strokeSegments(context, pose, hands, look.mine ? PAPER : skin, 0);
  strokeSegments(context, pose, hands, glove, rim);
  drawPointerFaces(brush, pose, look);
}

/** Draws a pose flat and see-through, for a game in which limbs touch nothing. */
export function drawGhost(brush: Brush, pose: Pose, look: Look, opacity: number): void {
  const { context } = brush;
  const { joints, seen } = pose;
  context.globalAlpha = opacity * (look.mine ? 1 : 0.75);
  context.strokeStyle = inksOf(look.slot).skin;
  context.lineWidth = UPPER_ARMS[0].radius * 2;
  // One stroke for the whole body, so that it is no brighter where limbs overlap.
  context.beginPath();
  for (const segment of SEGMENTS) {
    if (!hasSegment(seen, segment)) continue;
    context.moveTo(joints[segment.from * 2], joints[segment.from * 2 + 1]);
    context.lineTo(joints[segment.to * 2] + 0.01, joints[segment.to * 2 + 1]);
  }
  context.stroke();
  context.globalAlpha = Math.min(1, opacity * 2);
  drawHead(brush, pose, look);
  drawPointerFaces(brush, pose, look);
  context.globalAlpha = 1;
}
