import { placeHand } from "../../shared/body/hands.ts";
import { createPose, GRIP_LEFT, GRIP_RIGHT, type Pose } from "../../shared/body/pose.ts";
import type { Collider } from "../../shared/physics/collider.ts";
import { Fingers } from "./fingers.ts";
import { Keys } from "./keys.ts";

/** Seconds after a touch or a key for which the hands are still being aimed, and stay where they are. */
const IN_USE_SECONDS = 1;

/** The pair of hands of someone with no camera. Whichever was used last, keys or pointer, leads. */
export class Hands {
  readonly #fingers = new Fingers();
  readonly #keys = new Keys();
  readonly #pose = createPose();
  #input: "pointer" | "keyboard" = "pointer";
  #unusedSeconds = Infinity;

  constructor(x: number, y: number) {
    this.#fingers.rest(x, y);
  }

  get input(): "pointer" | "keyboard" {
    return this.#input;
  }

  /** Whether a finger or a key is down, or anything has led the hands in the last moment. */
  get isInUse(): boolean {
    return this.#unusedSeconds < IN_USE_SECONDS;
  }

  /** The pointer's controls. Asking for them takes the hands from the keys. */
  byPointer(): Fingers {
    this.#input = "pointer";
    this.#unusedSeconds = 0;
    return this.#fingers;
  }

  pressKey(code: string): void {
    if (this.#input === "pointer") {
      const { left, right } = this.#fingers;
      this.#keys.x = (left.x + right.x) / 2;
      this.#keys.y = (left.y + right.y) / 2;
      this.#fingers.release();
      this.#input = "keyboard";
    }
    this.#unusedSeconds = 0;
    this.#keys.press(code);
  }

  liftKey(code: string): void {
    this.#keys.lift(code);
  }

  /** For when no key-up may come. */
  liftKeys(): void {
    this.#keys.release();
  }

  /** Lets go of everything, as when the window loses the focus. */
  release(): void {
    this.#keys.release();
    this.#fingers.release();
  }

  /** Takes the hands to the middle of a new lane, unless their player is leading them just now. */
  moveToLane(centre: number): void {
    if (this.isInUse) return;
    const { left, right } = this.#fingers;
    this.#keys.x = centre;
    this.#fingers.rest(centre, (left.y + right.y) / 2);
  }

  /** Moves the hands on, and gives them as a pose, which is reused. */
  advance(seconds: number, solids: readonly Collider[]): Pose {
    const pose = this.#pose;
    const isHeld = this.#keys.moving || this.#fingers.pressed;
    this.#unusedSeconds = isHeld ? 0 : this.#unusedSeconds + seconds;
    if (this.#input === "keyboard") {
      this.#keys.advance(seconds, solids);
      this.#fingers.rest(this.#keys.x, this.#keys.y);
      pose.grip = this.#keys.moving ? GRIP_LEFT | GRIP_RIGHT : 0;
    } else {
      pose.grip = this.#fingers.advance(seconds);
    }
    const { left, right } = this.#fingers;
    placeHand(pose, "l", left.x, left.y);
    placeHand(pose, "r", right.x, right.y);
    return pose;
  }
}
