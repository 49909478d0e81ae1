/** Dancing carries the team towards the treasure. */
import { GENTLE_PACE, isHelped } from "../../kit/helping_hand.ts";
import { usualChest } from "../../kit/reach.ts";
import { clamp } from "../../physics/clamp.ts";
import { emit } from "../../physics/scene.ts";
import { count, earn, type World } from "../../world/world.ts";
import type { StatuesState } from "./state.ts";

export const POINTS = { step: 5, statue: 20, pose: 30, treasure: 100 };

/** Thousandths of an arm span in a sample: what is no dance, besides the noise, and then flat out. */
const FIDGET = 6;
const FLAT_OUT = 50;

/** Samples of dancing flat out: for each step that pays, and to have joined in with a dance. */
const STEP_SAMPLES = 5;
export const JOINED_IN = 3;

/** Samples in which a team that dances flat out crosses the table. The first treasure comes soon. */
const CROSSING = { first: 55, longerEach: 25, most: 130 };

/** The share of the table that the team slides back in a tick. */
const SLIDE = 0.004;

/** Pays a player for one sample's movement, and gives their effort, from 0 to 1. */
export function dance(world: World, state: StatuesState, slot: number, moved: number): number {
  const dancer = state.dancers[slot];
  const flatOut = FLAT_OUT * (isHelped(world, slot) ? GENTLE_PACE : 1);
  const effort = clamp((moved - dancer.noise * 2 - FIDGET) / flatOut, 0, 1);
  dancer.danced += effort;
  dancer.unpaid += effort;
  if (dancer.unpaid >= STEP_SAMPLES) {
    dancer.unpaid -= STEP_SAMPLES;
    earn(world, slot, POINTS.step);
    count(world, slot, "danceSteps");
    emit(world, "step", { slot, ...usualChest(world, state.reaches, slot), value: dancer.danced });
  }
  return effort;
}

/** `effort` is the mean of those who were measured. The treasure is shared by all who have danced. */
export function carry(world: World, state: StatuesState, effort: number): void {
  const { first, longerEach, most } = CROSSING;
  state.progress += effort / Math.min(first + longerEach * world.round.level, most);
  if (state.progress < 1) return;
  state.progress = state.setback = 0;
  for (const { slot, counts } of world.players) {
    if (counts.danceSteps > 0) earn(world, slot, POINTS.treasure);
  }
  emit(world, "treasure", { value: world.round.level++ });
}

export function slideBack(state: StatuesState): void {
  const slid = Math.min(state.setback, SLIDE);
  state.setback -= slid;
  state.progress = Math.max(0, state.progress - slid);
}
