import { trunkSpan } from "../body_size.ts";
import {
  between,
  distance,
  isInside,
  type Landmark,
  type Landmarks,
  LEFT,
  middleOf,
  NOSE,
  type Point,
  type Rect,
  type Size,
} from "../landmarks.ts";
import type { Colour, Eyes } from "./eyes.ts";

/** Someone found in a frame, with what tells them from others. */
export interface Person {
  readonly landmarks: Landmarks;
  /** Between the shoulders. */
  readonly centre: Point;
  /** Pixels. Their arm span, roughly. */
  readonly span: number;
  /** Of their top. */
  readonly colour: Colour;
}

/** Arm spans between two faces, under which they are one person's. */
const SAME_FACE = 0.06;

/** Arm spans between the shoulders, under which someone is seen side-on. */
const FACING_WIDTH = 0.08;

/** The model's confidence above which a limb is really there. */
const SURE = 0.6;

/** Arm spans from the middle of a head to beyond its hair. */
const HEAD_REACH = 0.085;

/** The middle value of each channel over the chest, which a hand or a print does not sway. */
function chestColour(landmarks: Landmarks, eyes: Eyes): Colour {
  const samples = [0.1, 0.3, 0.5].flatMap((down) => {
    const [left, right] = [0, 1].map((side) =>
      between(landmarks[LEFT.shoulder + side], landmarks[LEFT.hip + side], down)
    );
    return [0.2, 0.5, 0.8].map((across) => eyes.colourAt(between(left, right, across)));
  });
  const median = (channel: number): number =>
    samples.map((colour) => colour[channel]).sort((a, b) => a - b)[samples.length >> 1];
  return [median(0), median(1), median(2)];
}

/** Pass the colour if it is known well enough, since reading pixels takes time. */
export function describePerson(landmarks: Landmarks, eyes: Eyes, colour?: Colour): Person {
  return {
    landmarks,
    centre: middleOf(landmarks, "shoulder"),
    span: trunkSpan(landmarks),
    colour: colour ?? chestColour(landmarks, eyes),
  };
}

/** 0 for one colour, and over 1 for two that no change of light would confuse. */
export function colourDifference(a: Colour, b: Colour): number {
  // The constant keeps the noise of dark colours from counting as a hue.
  const total = ([red, green, blue]: Colour): number => red + green + blue + 90;
  const hue = Math.hypot(...a.map((value, n) => (value + 30) / total(a) - (b[n] + 30) / total(b)));
  return Math.hypot(hue / 0.12, Math.log(total(a) / total(b)) / 0.7);
}

export function areSame(a: Person, b: Person): boolean {
  const span = Math.max(a.span, b.span);
  return distance(a.landmarks[NOSE], b.landmarks[NOSE]) < SAME_FACE * span;
}

/**
 * Players face the screen. Walkers don't, and nor does furniture that the model takes for someone.
 * With their back turned, a person's left shoulder is on the picture's left.
 */
export function isFacing({ landmarks, span }: Pick<Person, "landmarks" | "span">): boolean {
  return landmarks[LEFT.shoulder].x - landmarks[LEFT.shoulder + 1].x > FACING_WIDTH * span;
}

/** Whether someone asks for a place: they face the camera, with a wrist higher than their nose. */
export function isCalling(person: Person, picture: Size): boolean {
  const { landmarks } = person;
  const isRaised = (wrist: Landmark): boolean =>
    wrist.visibility > SURE && wrist.y < landmarks[NOSE].y;
  return isFacing(person) && conviction(person, picture) > SURE &&
    (isRaised(landmarks[LEFT.wrist]) || isRaised(landmarks[LEFT.wrist + 1]));
}

/** 0 to 1. The model is sure of a real person's limbs where they are in view, but not a phantom's. */
function conviction({ landmarks }: Person, picture: Size): number {
  const inView = [LEFT.shoulder, LEFT.elbow, LEFT.wrist, LEFT.knee]
    .flatMap((at) => [landmarks[at], landmarks[at + 1]])
    .filter((point) => isInside(point, picture));
  return inView.reduce((sum, { visibility }) => sum + visibility, 0) / Math.max(inView.length, 1);
}

/** Larger for someone who is larger in the picture, nearer to its middle, facing it, and clear. */
export function prominence(person: Person, picture: Size): number {
  const centrality = 1 - Math.min(Math.abs(person.centre.x / picture.width - 0.5), 0.5);
  return person.span * centrality * (isFacing(person) ? 1 : 0.5) * conviction(person, picture) ** 2;
}

/** The model finds a person by their face, so covering the head hides them. */
export function headBox({ landmarks, span }: Person): Rect {
  const { x, y } = between(middleOf(landmarks, "ear"), landmarks[NOSE]);
  const reach = HEAD_REACH * span;
  return { x: x - reach, y: y - 1.2 * reach, width: 2 * reach, height: 2.4 * reach };
}

/** Head, trunk and legs. In what is left of a headless body, the model can see a second person. */
export function bodyBoxes(person: Person): Rect[] {
  const { landmarks, span } = person;
  const around = (points: Point[], across: number): Rect => {
    const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
    const [x, y] = [Math.min(...xs) - across * span, Math.min(...ys) - 0.05 * span];
    const [right, bottom] = [Math.max(...xs) + across * span, Math.max(...ys) + 0.05 * span];
    return { x, y, width: right - x, height: bottom - y };
  };
  const both = (...parts: number[]): Point[] =>
    parts.flatMap((at) => [landmarks[at], landmarks[at + 1]]);
  return [
    headBox(person),
    around(both(LEFT.shoulder, LEFT.hip), 0),
    around(both(LEFT.hip, LEFT.knee, LEFT.ankle), 0.05),
  ];
}

export function overlap(a: Rect, b: Rect): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}
