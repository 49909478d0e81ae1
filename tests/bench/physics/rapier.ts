import RAPIER from "@dimforge/rapier2d-compat";
import type { Link } from "../../../shared/physics/rig.ts";
import { ARENA_HEIGHT, ARENA_WIDTH } from "../../../shared/world/arena.ts";

await RAPIER.init();

export interface Setting {
  /** Steps a tick. */
  steps: number;
  ccd: "none" | "hard" | "soft";
  /** Units ahead that soft CCD looks. */
  softCcdDistance?: number;
  solverIterations: number;
}

/** Units to Rapier's metre. Its docs ask for objects of about a metre's size. */
const METRE = 100;

/** Balls and kinematic capsules in Rapier, in the arena's units. */
export class RapierArena {
  readonly #world = new RAPIER.World({ x: 0, y: 900 / METRE });
  readonly #setting: Setting;
  readonly balls: RAPIER.RigidBody[] = [];
  readonly #limbs: { body: RAPIER.RigidBody; link: Link; player: number }[] = [];
  readonly #place = { x: 0, y: 0 };

  constructor(setting: Setting) {
    this.#setting = setting;
    this.#world.timestep = 1 / 60 / setting.steps;
    this.#world.numSolverIterations = setting.solverIterations;
  }

  addBall(x: number, y: number, radius: number): void {
    const { ccd, softCcdDistance = 0 } = this.#setting;
    const body = this.#world.createRigidBody(
      RAPIER.RigidBodyDesc.dynamic().setTranslation(x / METRE, y / METRE).lockRotations()
        .setCcdEnabled(ccd === "hard").setSoftCcdPrediction(softCcdDistance / METRE),
    );
    this.#world.createCollider(
      RAPIER.ColliderDesc.ball(radius / METRE).setRestitution(1).setFriction(0),
      body,
    );
    this.balls.push(body);
  }

  /** Adds a player's capsules. They keep these lengths, which spares Rapier reshaping them. */
  addBody(player: number, links: readonly Link[], joints: ArrayLike<number>): void {
    for (const link of links) {
      const [ax, ay] = [joints[link.from * 2], joints[link.from * 2 + 1]];
      const [dx, dy] = [joints[link.to * 2] - ax, joints[link.to * 2 + 1] - ay];
      const body = this.#world.createRigidBody(
        RAPIER.RigidBodyDesc.kinematicPositionBased()
          .setTranslation((ax + dx / 2) / METRE, (ay + dy / 2) / METRE).setRotation(
            Math.atan2(-dx, dy),
          )
          .setSoftCcdPrediction((this.#setting.softCcdDistance ?? 0) / METRE),
      );
      const shape = RAPIER.ColliderDesc.capsule(
        Math.hypot(dx, dy) / 2 / METRE,
        link.radius / METRE,
      );
      this.#world.createCollider(shape.setRestitution(1).setFriction(0), body);
      this.#limbs.push({ body, link, player });
    }
  }

  /** One tick, in which each player goes from share `start` to share `end` of the way between poses. */
  tick(from: ArrayLike<number>[], to: ArrayLike<number>[], start: number, end: number): void {
    const { steps } = this.#setting;
    const place = this.#place;
    for (let step = 1; step <= steps; step++) {
      const share = start + (end - start) * step / steps;
      for (const { body, link, player } of this.#limbs) {
        const was = from[player], is = to[player], a = link.from * 2, b = link.to * 2;
        const ax = was[a] + (is[a] - was[a]) * share;
        const ay = was[a + 1] + (is[a + 1] - was[a + 1]) * share;
        const bx = was[b] + (is[b] - was[b]) * share;
        const by = was[b + 1] + (is[b + 1] - was[b + 1]) * share;
        place.x = (ax + bx) / 2 / METRE;
        place.y = (ay + by) / 2 / METRE;
        body.setNextKinematicTranslation(place);
        body.setNextKinematicRotation(Math.atan2(ax - bx, by - ay));
      }
      this.#world.step();
    }
  }

  /**
   * Counts the time in the solver from now on. The rest of a tick is small calls across the wasm
   * boundary: ours for each limb and ball, and those by which `World.step` then lists every body.
   */
  timeSolver(): { ms: number } {
    const pipeline = this.#world.physicsPipeline;
    const solve = pipeline.step.bind(pipeline);
    const total = { ms: 0 };
    pipeline.step = (...parts) => {
      const start = performance.now();
      solve(...parts);
      total.ms += performance.now() - start;
    };
    return total;
  }

  ballAt(index: number): { x: number; y: number } {
    const { x, y } = this.balls[index].translation();
    return { x: x * METRE, y: y * METRE };
  }

  /** Starts each ball that has left the arena again at the top, as Classic does. */
  serve(radius: number, random: () => number): void {
    for (let index = 0; index < this.balls.length; index++) {
      const { x, y } = this.ballAt(index);
      if (x > -radius && x < ARENA_WIDTH + radius && y > -radius && y < ARENA_HEIGHT + radius) {
        continue;
      }
      this.balls[index].setTranslation({ x: random() * ARENA_WIDTH / METRE, y: 0 }, true);
      this.balls[index].setLinvel({ x: (random() * 90 - 60) / METRE, y: 0 }, true);
    }
  }

  free(): void {
    this.#world.free();
  }
}
