/** Measures how much a player moves. Distances are thousandths of their arm span. */
import type { Pose } from "../../body/pose.ts";
import { hasJoint, JOINT } from "../../body/skeleton.ts";
import { length } from "../../physics/ball.ts";
import { clamp } from "../../physics/clamp.ts";
import type { Dancer, Sample } from "./state.ts";

/** Ticks between samples. */
export const SAMPLE_TICKS = 6;

/** Ticks without a measured pose that are a stall, and not just a slow tracker. */
export const STALL_TICKS = 18;

/** Hands and head show any dance, and trackers are less sure of legs. */
const WATCHED = [JOINT.l_hand, JOINT.r_hand, JOINT.head];

/** It starts at a poor camera's. The cap keeps a wriggler from passing for a noisy tracker. */
const NOISE = { least: 2, first: 16, most: 32 };

export function createDancer(): Dancer {
  return {
    lane: 0,
    settlesAt: 0,
    last: { places: [], seen: 0 },
    sampledAt: 0,
    noise: NOISE.first,
    danced: 0,
    unpaid: 0,
    frozen: { places: [], seen: 0 },
    watched: 0,
    strikes: 0,
    caught: false,
    posed: false,
  };
}

export function takeSample(sample: Sample, { joints, seen }: Readonly<Pose>): void {
  sample.seen = seen;
  WATCHED.forEach((joint, index) => {
    const isSeen = hasJoint(seen, joint);
    sample.places[index * 2] = isSeen ? Math.round(joints[joint * 2]) : 0;
    sample.places[index * 2 + 1] = isSeen ? Math.round(joints[joint * 2 + 1]) : 0;
  });
}

/** The furthest that any joint has gone, of those that are seen both then and now. */
export function distanceFrom({ places, seen }: Sample, pose: Readonly<Pose>, span: number): number {
  let furthest = 0;
  WATCHED.forEach((joint, index) => {
    if (!hasJoint(seen & pose.seen, joint)) return;
    const dx = pose.joints[joint * 2] - places[index * 2];
    const dy = pose.joints[joint * 2 + 1] - places[index * 2 + 1];
    furthest = Math.max(furthest, length(dx, dy));
  });
  return furthest * 1000 / span;
}

/** Steps towards the median of what a frozen player's tracker shows, which no glitch shifts. */
export function learnNoise(dancer: Dancer, moved: number): void {
  dancer.noise = clamp(dancer.noise + (moved > dancer.noise ? 1 : -1), NOISE.least, NOISE.most);
}
