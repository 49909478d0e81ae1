/** Small worlds for tests and benchmarks. They import nothing that a browser lacks. */
import { forgetBefore, schedulePose } from "../../../shared/body/body.ts";
import { placeHands } from "../../../shared/body/hands.ts";
import { createPose, createPoseInput, type Pose, setJoint } from "../../../shared/body/pose.ts";
import { JOINT } from "../../../shared/body/skeleton.ts";
import type { Ball } from "../../../shared/physics/ball.ts";
import type { TickEvent } from "../../../shared/physics/scene.ts";
import { quantise } from "../../../shared/protocol/grid.ts";
import {
  addBall,
  createRound,
  createWorld,
  setPlayers,
  type World,
} from "../../../shared/world/world.ts";
import { startGame, stepGame } from "./games.ts";
import type { Point } from "./geometry.ts";

/** A game in play, with camera players in the first slots. */
export function playing(game: string, players: number, seed = 1): World {
  const world = createWorld(seed);
  setPlayers(world, Array.from({ length: players }, (_, slot) => ({ slot, input: "camera" })));
  startGame(world, createRound(game, "normal", 0), 0);
  return world;
}

/** Classic with these balls in place of its own. They are weightless unless they say otherwise. */
export function withBalls(...balls: Partial<Ball>[]): World {
  const world = playing("classic", 2);
  world.balls = [];
  balls.forEach((traits, id) => addBall(world, { ...traits, id }));
  return world;
}

/** A pose that is a pointer's two hands. */
export function hands(x: number, y: number): Pose {
  const pose = createPose();
  placeHands(pose, x, y);
  return pose;
}

/** A pose that is only a left forearm. */
export function forearm(elbow: Point, wrist: Point): Pose {
  const pose = createPose();
  setJoint(pose, JOINT.l_elbow, elbow.x, elbow.y);
  setJoint(pose, JOINT.l_wrist, wrist.x, wrist.y);
  return pose;
}

const scratch = createPoseInput();

/** Gives a player a pose, from the next tick on. */
export function givePose(world: World, slot: number, pose: Pose, duration = 2): void {
  forgetBefore(world.bodies[slot], world.tick);
  schedulePose(world.bodies[slot], quantise(scratch, pose, world.tick + 1, duration));
}

/**
 * Steps a world, and returns all that happened. Each player is posed every `interval` ticks, with
 * where they are to be when that time is up, in seconds from the start of this call.
 */
export function play(
  world: World,
  ticks: number,
  players: ((seconds: number) => Pose)[] = [],
  interval = 2,
): TickEvent[] {
  const events: TickEvent[] = [];
  for (let tick = 0; tick < ticks; tick++) {
    if (tick % interval === 0) {
      players.forEach((at, slot) => givePose(world, slot, at((tick + interval) / 60), interval));
    }
    stepGame(world);
    events.push(...world.events);
  }
  return events;
}
