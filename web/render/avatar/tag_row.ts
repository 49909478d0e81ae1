import { clamp } from "../../../shared/physics/clamp.ts";
import { ARENA_WIDTH } from "../../../shared/world/arena.ts";

/** A name tag's middle and half its size, in units. */
export interface TagPlace {
  x: number;
  y: number;
  halfWidth: number;
  halfHeight: number;
}

/** Enough for a bunch of eight to come apart as far as the eye can tell. */
const PASSES = 12;

/** Slides tags sideways until those at one height lie side by side, inside the arena. */
export function spreadTags(tags: readonly TagPlace[]): void {
  for (let pass = 0, isCrowded = true; pass < PASSES && isCrowded; pass++) {
    isCrowded = false;
    for (let i = 0; i < tags.length; i++) {
      const tag = tags[i];
      for (let j = i + 1; j < tags.length; j++) if (pushApart(tag, tags[j])) isCrowded = true;
      const inside = clamp(tag.x, tag.halfWidth, ARENA_WIDTH - tag.halfWidth);
      if (Math.abs(inside - tag.x) > 1) isCrowded = true;
      tag.x = inside;
    }
  }
}

function pushApart(a: TagPlace, b: TagPlace): boolean {
  const overlap = a.halfWidth + b.halfWidth - Math.abs(b.x - a.x);
  if (overlap < 1 || Math.abs(b.y - a.y) >= a.halfHeight + b.halfHeight) return false;
  const push = (b.x < a.x ? -overlap : overlap) / 2;
  a.x -= push;
  b.x += push;
  return true;
}
