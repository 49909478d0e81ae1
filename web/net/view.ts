import type { Pose } from "../../shared/body/pose.ts";
import type { Ball } from "../../shared/physics/ball.ts";
import type { Collider } from "../../shared/physics/collider.ts";
import type { TickEvent } from "../../shared/physics/scene.ts";
import type { Game } from "../../shared/world/game.ts";
import type { WorldState } from "../../shared/world/world.ts";

/** A ball where it is to be drawn. Each is drawn at a time of its own. */
export interface DrawnBall {
  x: number;
  y: number;
  /** Ticks: the moment that this ball is showing. */
  time: number;
  /** The ball itself at that moment: its id, kind, radius, velocity and the rest. */
  ball: Readonly<Ball>;
  /** The world at that moment, for what the game's state says about this ball. */
  world: Readonly<WorldState>;
}

export interface DrawnCollider {
  /** Where to draw its owner. The collider's offset is still to be added. */
  x: number;
  y: number;
  collider: Readonly<Collider>;
}

export interface DrawnBody {
  slot: number;
  /** Whether this device plays it. */
  mine: boolean;
  /** Ticks: the moment that this body is showing. */
  time: number;
  /** Its `seen` is 0 while the player is out of the picture. */
  pose: Pose;
}

export interface LinkStats {
  roundTripMs: number;
  /** How far this device's clock runs ahead of the server's. Negative for a watcher. */
  leadMs: number;
  /** Units: the largest correction that is still fading from a ball. */
  correction: number;
  /** `poor` when play suffers, and `stalled` when nothing has come for half a second. */
  quality: "good" | "poor" | "stalled";
}

/** One frame's picture of the room. It is overwritten for the next frame, so copy what you keep. */
export interface View {
  /** Ticks, with a fraction: this device's own time. */
  time: number;
  game: Game;
  /** The world as predicted for that time. Draw the score, clock and countdown from it. */
  world: Readonly<WorldState>;
  /** The newest world that the server vouches for. Its phase says when a round is really over. */
  confirmed: Readonly<WorldState>;
  balls: DrawnBall[];
  colliders: DrawnCollider[];
  /** One for each player, in the order of their lanes. */
  bodies: DrawnBody[];
  /** What is seen to happen in this frame. Each event comes once, however often it is replayed. */
  events: TickEvent[];
  stats: LinkStats;
}
