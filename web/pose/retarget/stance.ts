import { clamp } from "../../../shared/physics/clamp.ts";
import { type Point, type Size } from "../landmarks.ts";
import { UsualHeight } from "./usual_height.ts";

/** The share of the picture's width, either side of home, that takes a player all the way. */
const STEP_SHARE = 0.25;

/** Arm spans, about 75 cm. Nobody need step further, however much room the picture has. */
const LONGEST_STEP = 0.42;

/** Milliseconds without a step after which someone has arrived, and the most that it may take. */
const REST_MS = 400;
const ARRIVAL_MS = 4000;

/** Arm spans. A move of the chest smaller than this is no step. */
const REST = 0.03;

/** 1 for someone at a desk, whose picture is far narrower than their arms; 0 for those further off. */
export function closeness(picture: Size, span: number): number {
  return clamp((0.9 - picture.width / span) / 0.25, 0, 1);
}

/**
 * Where a person is, compared with where they usually are. It works in arm spans from the middle of
 * the picture, which don't change when they step towards the camera.
 */
export class Stance {
  /** From -1, all the way to the screen's left, to 1. */
  side = 0;
  /** Arm spans above their usual height. */
  rise = 0;
  readonly #sharesCamera: boolean;
  readonly #height = new UsualHeight();
  #spot: number | null = null;
  #ageMs = 0;
  #restMs = 0;

  constructor(sharesCamera: boolean) {
    this.#sharesCamera = sharesCamera;
  }

  update(chest: Point, picture: Size, span: number, elapsedMs: number): void {
    const x = (picture.width / 2 - chest.x) / span;
    const y = (picture.height / 2 - chest.y) / span;
    const range = Math.min(STEP_SHARE * picture.width / span, LONGEST_STEP);
    // Someone alone in a room has the middle of the picture as home; others have their own spot.
    const ownSpot = this.#sharesCamera ? 1 : closeness(picture, span);
    this.#spot = clamp(this.#arrive(x, elapsedMs), x - range, x + range);
    this.side = clamp((x - ownSpot * this.#spot) / range, -1, 1);
    this.rise = this.#height.rise(y, span, elapsedMs);
  }

  /** Someone's spot comes along with them until they first stand still. */
  #arrive(x: number, elapsedMs: number): number {
    const spot = this.#spot ?? x;
    this.#ageMs += elapsedMs;
    if (this.#restMs >= REST_MS || this.#ageMs >= ARRIVAL_MS) return spot;
    this.#restMs = Math.abs(x - spot) > REST ? 0 : this.#restMs + elapsedMs;
    return clamp(spot, x - REST, x + REST);
  }
}
