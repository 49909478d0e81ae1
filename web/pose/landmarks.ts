import { length } from "../../shared/physics/ball.ts";

/** Pixels of the camera's picture, unmirrored, unless a name or comment says otherwise. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface Rect extends Point, Size {}

/** One of MediaPipe's 33 points. The model guesses those that it can't see, even off the picture. */
export interface Landmark extends Point {
  /** The model's confidence, 0 to 1, that the point is in view. */
  readonly visibility: number;
}

export type Landmarks = readonly Landmark[];

export const NOSE = 0;

/** MediaPipe's numbers for the person's left side. The same point on the right is the next. */
export const LEFT = {
  ear: 7,
  shoulder: 11,
  elbow: 13,
  wrist: 15,
  pinky: 17,
  index: 19,
  thumb: 21,
  hip: 23,
  knee: 25,
  ankle: 27,
  heel: 29,
  toe: 31,
} as const;

export type Part = keyof typeof LEFT;

export function distance(a: Point, b: Point): number {
  return length(a.x - b.x, a.y - b.y);
}

/** The point `share` of the way from `a` to `b`. */
export function between(a: Point, b: Point, share = 0.5): Point {
  return { x: a.x + (b.x - a.x) * share, y: a.y + (b.y - a.y) * share };
}

/** Halfway between a part's left and right. */
export function middleOf(landmarks: Landmarks, part: Part): Point {
  return between(landmarks[LEFT[part]], landmarks[LEFT[part] + 1]);
}

/** Whether a point is in the picture, or at most `margin` pixels outside it. */
export function isInside({ x, y }: Point, { width, height }: Size, margin = 0): boolean {
  return x >= -margin && x <= width + margin && y >= -margin && y <= height + margin;
}

/** The share of the way that a value with time constant `constantMs` follows in `elapsedMs`. */
export function followShare(elapsedMs: number, constantMs: number): number {
  return 1 - Math.exp(-elapsedMs / constantMs);
}
