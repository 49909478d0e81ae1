import type { Ball } from "../../../shared/physics/ball.ts";
import type { TickEvent } from "../../../shared/physics/scene.ts";
import type { WorldState } from "../../../shared/world/world.ts";
import type { Tune } from "../../audio/music/tune.ts";
import type { Sound } from "../../audio/sound.ts";
import type { DrawnBall, View } from "../../net/view.ts";
import type { Brush } from "../canvas/brush.ts";
import type { Context, Sprite } from "../canvas/sprite.ts";
import type { Effects } from "./effects.ts";

/** Units. The how-to picture is drawn in a box of this size, with the origin at its top left. */
export const HOW_TO_WIDTH = 1000;
export const HOW_TO_HEIGHT = 440;

/** All that one frame is drawn from, and with. The same object serves every frame. */
export interface Frame<State = unknown> {
  readonly brush: Brush;
  readonly effects: Effects;
  readonly sound: Sound;
  readonly view: View;
  /** The game's own state: `view.world.state`. */
  readonly state: State;
  /** The view's time in seconds, to animate by. It slows down in a replay. */
  readonly seconds: number;
  /** From 1 to 2. Multiply the size of small text by it, to keep it readable on a phone. */
  readonly zoom: number;
  /** The player asks for reduced motion: leave out whatever moves only for show. */
  readonly calm: boolean;
  /** How many hits a ball has had since it was served. */
  hitsOf(ballId: number): number;
}

/** Ticks left until something ends, out of how many. */
export interface Deadline {
  readonly left: number;
  readonly length: number;
}

/**
 * How a game looks and sounds. The stage draws the bodies, plain balls, score, clock and lives,
 * and calls on this for the rest, in the order below. Drawing depends on the frame alone, since a
 * replay shows old views again, and it makes no gradient, shadow or filter: those go in a sprite.
 */
export interface GameArt<State = unknown> {
  /** Its music. Without one, the lobby's goes on. */
  readonly tune?: Tune;
  /** In place of `tune`, for music that depends on the round. `null` stops it dead. */
  tuneNow?(world: Readonly<WorldState>): Tune | null;
  /** Paints the whole arena, once for each size of screen. Keep it dark and calm. */
  paintBackdrop(context: Context): void;
  /** Behind the bodies and balls: scenery that moves, goals, paddles. */
  drawBehind?(frame: Frame<State>): void;
  /** From 0 to 1, and 1 if left out. Bodies that touch nothing should step back. */
  readonly bodyOpacity?: number;
  /** More figures. The clock, score and lives take the middle 1,100 units of the top 130. */
  drawHud?(frame: Frame<State>): void;
  /** A limit of the game's own. The one clock shows it whenever it comes before the round's end. */
  deadline?(frame: Frame<State>): Deadline;
  /** Balls fly in front of the figures. Set this where things would drift slowly across them. */
  readonly hudInFront?: boolean;
  /**
   * A ball's picture at its real size, which the stage then trails, squashes and marks when it is
   * above the arena. `undefined` gives the plain ball; `null` leaves it wholly to `drawInFront`.
   */
  ballSkin?(ball: Readonly<Ball>, drawn: DrawnBall): Sprite | null | undefined;
  /** Over the bodies and balls, and under the sparks. */
  drawInFront?(frame: Frame<State>): void;
  /** Shows how to play, `seconds` after the countdown began. `drawPuppet` gives it people. */
  drawHowTo?(brush: Brush, seconds: number): void;
  /**
   * Answers an event with effects and sounds. Unless it returns true, the stage adds its own: a
   * spark and a rising note for a `hit`, and a soft knock for a `bounce` or a `collision`.
   */
  react?(frame: Frame<State>, event: TickEvent): boolean | void;
}
