import { placeHand } from "../../shared/body/hands.ts";
import { createFigure, type Figure, GRIP_LEFT, GRIP_RIGHT } from "../../shared/body/pose.ts";
import type { Collider } from "../../shared/physics/collider.ts";
import { Fingers } from "./fingers.ts";
import { Keys } from "./keys.ts";

/** The pair of hands of someone with no camera. Whichever was used last, keys or pointer, leads. */
export class Hands {
  readonly #fingers = new Fingers();
  readonly #keys = new Keys();
  readonly #figure = createFigure();
  #input: "pointer" | "keyboard" = "pointer";

  constructor(x: number, y: number) {
    this.#fingers.rest(x, y);
  }

  get input(): "pointer" | "keyboard" {
    return this.#input;
  }

  /** The pointer's controls. Asking for them takes the hands from the keys. */
  byPointer(): Fingers {
    this.#input = "pointer";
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
    this.#keys.press(code);
  }

  liftKey(code: string): void {
    this.#keys.lift(code);
  }

  /** Lets go of everything, as when the window loses the focus and no key-up will come. */
  release(): void {
    this.#keys.release();
    this.#fingers.release();
  }

  /** Moves the hands on, and gives them as a figure, which is reused. */
  advance(seconds: number, solids: readonly Collider[]): Figure {
    const figure = this.#figure;
    if (this.#input === "keyboard") {
      this.#keys.advance(seconds, solids);
      this.#fingers.rest(this.#keys.x, this.#keys.y);
      figure.grip = this.#keys.moving ? GRIP_LEFT | GRIP_RIGHT : 0;
    } else {
      figure.grip = this.#fingers.advance(seconds);
    }
    const { left, right } = this.#fingers;
    placeHand(figure, "l", left.x, left.y);
    placeHand(figure, "r", right.x, right.y);
    return figure;
  }
}
