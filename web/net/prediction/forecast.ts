import type { Ball } from "../../../shared/physics/ball.ts";
import { copyBalls, copyState } from "../../../shared/world/copy.ts";
import { gameOf } from "../../../shared/world/game.ts";
import { step } from "../../../shared/world/step.ts";
import { createWorld, type World } from "../../../shared/world/world.ts";
import type { Timeline } from "./timeline.ts";

/** Where the balls will go after my own time. It is never drawn or rewound, so it keeps only them. */
export class Forecast {
  readonly #timeline: Timeline;
  readonly #world: World;
  readonly #balls: Ball[][] = [];
  #from = 0;
  #steps = 0;

  constructor(timeline: Timeline) {
    this.#timeline = timeline;
    this.#world = { ...createWorld(0), bodies: timeline.bodies };
  }

  /** Forgets what it has worked out. Ticks up to `tick` are read from the timeline. */
  restart(tick: number): void {
    this.#from = tick;
    this.#steps = 0;
  }

  ballsAt(tick: number): readonly Ball[] {
    const ahead = tick - this.#from;
    if (ahead <= 0) return this.#timeline.at(tick).world.balls;
    const world = this.#world;
    if (this.#steps === 0) copyState(world, this.#timeline.at(this.#from).world);
    while (this.#steps < ahead) {
      step(world, gameOf(world, this.#timeline.games));
      copyBalls(this.#balls[this.#steps++] ??= [], world.balls);
    }
    return this.#balls[ahead - 1];
  }
}
