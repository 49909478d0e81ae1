import { clamp } from "../../../shared/physics/clamp.ts";
import type { Rect, Size } from "../landmarks.ts";
import type { Person } from "./person.ts";

/** The share of the way to the whole picture by which a window opens each frame. */
const OPENING = 0.06;

export function wholePicture({ width, height }: Size): Rect {
  return { x: 0, y: 0, width, height };
}

/** A close view of where someone was, in which the model sees them best. */
export function windowAround(
  { centre, span }: Pick<Person, "centre" | "span">,
  picture: Size,
): Rect {
  const share = clamp(2 * span / Math.min(picture.width, picture.height), 0.25, 1.5);
  const [width, height] = [share * picture.width, share * picture.height];
  return { x: centre.x - width / 2, y: centre.y + 0.15 * span - height / 2, width, height };
}

/** A window opens to the whole picture slowly enough for the eye to keep hold of its person. */
export function opened(window: Rect, picture: Size): Rect {
  const gap = Math.abs(window.x) + Math.abs(window.y) + Math.abs(picture.width - window.width);
  if (gap < 0.02 * picture.width) return wholePicture(picture);
  return {
    x: window.x * (1 - OPENING),
    y: window.y * (1 - OPENING),
    width: window.width + (picture.width - window.width) * OPENING,
    height: window.height + (picture.height - window.height) * OPENING,
  };
}
