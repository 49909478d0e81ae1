/** A wall from its leaving to its arrival. */
import { GENTLE_PACE } from "../../kit/helping_hand.ts";
import { poseOf } from "../../kit/poses.ts";
import { emit } from "../../physics/scene.ts";
import type { World } from "../../world/world.ts";
import { fitOf, scaleOf } from "./fit.ts";
import { createHole, cutHole, moveHome } from "./holes.ts";
import { kindOf } from "./shapes.ts";
import { PASS, SETTINGS, type Wall, type WallState, WINDOW_TICKS } from "./state.ts";

/** Each wall takes this share less of the first one's time, down to a least share. */
const HASTE = 0.025;
const LEAST_TRAVEL = 0.55;

/** A trick wall is slower, since it is two shapes in one. */
const TRICK_TRAVEL = 1.4;

/** Ticks between cuts. A hole grows as its player stretches, until its last second. */
const RECUT_TICKS = 6;
const FIXED_TICKS = 60;

/** Ticks for which a new wall's holes still follow their players sideways. */
const HOMING_TICKS = 60;

export function sendWall(world: World, { reaches }: WallState): Wall {
  const { players, round: { elapsed, level, difficulty } } = world;
  const kind = kindOf(world);
  const pace = players.every(({ helped }) => helped) ? GENTLE_PACE : 1;
  const share = Math.max(1 - level * HASTE, LEAST_TRAVEL) * (kind === "trick" ? TRICK_TRAVEL : 1);
  const arrivesAt = elapsed + Math.round(SETTINGS[difficulty].travelTicks * share / pace);
  const holes = players.map((_, lane) => createHole(world, reaches, kind, lane));
  emit(world, "launch");
  return { kind, leavesAt: elapsed, arrivesAt, holes, crashed: false };
}

/** Keeps the holes cut to their players, and measures each fit. */
export function approach(world: World, { reaches }: WallState, wall: Wall): void {
  const gone = world.round.elapsed - wall.leavesAt;
  const left = wall.arrivesAt - world.round.elapsed;
  const turns = wall.kind === "trick" && gone === (gone + left) >> 1;
  if (turns) emit(world, "turn");
  for (const hole of wall.holes) {
    const { slot } = hole;
    if (turns) {
      hole.way = -hole.way;
      hole.found = false;
    }
    if (turns || gone % RECUT_TICKS === 0 && left > FIXED_TICKS) {
      if (gone <= HOMING_TICKS) moveHome(world, reaches, hole);
      cutHole(world, reaches, hole);
    }
    hole.fit = fitOf(hole, poseOf(world, slot), scaleOf(world, hole));
    if (left < WINDOW_TICKS) hole.best = Math.max(hole.best, hole.fit);
    if (hole.found || hole.fit < PASS) continue;
    hole.found = true;
    emit(world, "found", { slot, x: hole.chest.x });
  }
}
