/** What a wall comes to when it reaches the team. */
import { countMiss } from "../../kit/helping_hand.ts";
import type { Point } from "../../physics/slide.ts";
import { emit } from "../../physics/scene.ts";
import { count, earn, type World } from "../../world/world.ts";
import { type Hole, NEAR, PASS, PERFECT, UNSEEN, type Wall, type WallState } from "./state.ts";

const NEAR_POINTS = 5;
const PASS_POINTS = 20;
const PERFECT_POINTS = 30;
/** More, for each of two joined neighbours who both pass. */
const JOINED_POINTS = 20;

export const MAX_MULTIPLIER = 4;

export function multiplierOf({ streak }: WallState): number {
  return Math.min(1 + streak, MAX_MULTIPLIER);
}

export function middleOf({ cut, chest, left, right }: Hole): Point {
  if (cut !== "hands" || !left || !right) return chest;
  return { x: (left.x + right.x) / 2, y: (left.y + right.y) / 2 };
}

/** Whoever is out of the picture counts neither for the team nor against it. */
export function arrive(world: World, state: WallState, wall: Wall): void {
  const { round } = world;
  const seen = wall.holes.filter(({ best }) => best !== UNSEEN);
  if (seen.length === 0) return;
  wall.holes.forEach((_, lane) => judgeHole(world, state, wall.holes, lane));

  const crashes = seen.filter(({ best }) => best < PASS).length;
  // A larger team can carry a small child or two.
  state.streak = crashes <= seen.length / 4 ? state.streak + 1 : 0;
  wall.crashed = crashes > seen.length / 2;
  if (wall.crashed) {
    emit(world, "smash");
    if (round.maxLives > 0 && --round.lives <= 0) world.phase = "results";
  } else if (crashes === 0) {
    emit(world, "clear", { value: state.streak });
    if (round.lives < round.maxLives) round.lives++;
  }
}

function judgeHole(world: World, state: WallState, holes: Hole[], lane: number): void {
  const hole = holes[lane];
  const { slot, best } = hole;
  if (best === UNSEEN) return;
  if (best < PASS) {
    countMiss(world, slot);
    const value = best >= NEAR ? NEAR_POINTS : 0;
    earn(world, slot, value);
    return emit(world, "crash", { ...middleOf(hole), slot, value });
  }
  const before = holes[lane - 1];
  const isJoined = hole.joined && holes[lane + 1].best >= PASS ||
    before?.joined && before.best >= PASS;
  const points = (best >= PERFECT ? PERFECT_POINTS : PASS_POINTS) + (isJoined ? JOINED_POINTS : 0);
  const value = points * multiplierOf(state);
  earn(world, slot, value);
  count(world, slot, "walls");
  if (best >= PERFECT) count(world, slot, "perfectFits");
  if (isJoined) count(world, slot, "joinedShapes");
  emit(world, best >= PERFECT ? "perfect" : "through", { ...middleOf(hole), slot, value });
}
