/** Samples each player, and passes what was truly measured on to the dance or the freeze. */
import { poseOf } from "../../kit/poses.ts";
import { MAX_PLAYERS } from "../../world/arena.ts";
import { laneOf, playerAt, type World } from "../../world/world.ts";
import { carry, dance } from "./dancing.ts";
import { watchStatue } from "./freezing.ts";
import { turnOf } from "./giant.ts";
import {
  createDancer,
  distanceFrom,
  learnNoise,
  SAMPLE_TICKS,
  STALL_TICKS,
  takeSample,
} from "./movement.ts";
import { isPosed } from "./poses.ts";
import type { StatuesState } from "./state.ts";

/** Ticks in which a body is carried to a new lane, through no movement of its player's. */
const SETTLING_TICKS = 90;

export function measurePlayers(world: World, state: StatuesState): void {
  const isAsleep = state.phase === "dance" || state.phase === "warning";
  let effort = 0;
  let measured = 0;
  for (let slot = 0; slot < MAX_PLAYERS; slot++) {
    const moved = measure(world, state, slot);
    if (moved === undefined || !isAsleep) continue;
    effort += dance(world, state, slot, moved);
    measured++;
  }
  if (measured > 0) carry(world, state, effort / measured);
}

/** Judges a statue, and gives how far a player has moved in a sample, if that was truly measured. */
function measure(world: World, state: StatuesState, slot: number): number | undefined {
  const { elapsed } = world.round;
  const dancer = state.dancers[slot];
  if (!playerAt(world, slot)) {
    if (dancer.lane !== 0) state.dancers[slot] = createDancer();
    return undefined;
  }
  const { centre, span } = laneOf(world, slot);
  if (dancer.lane !== centre) dancer.settlesAt = elapsed + SETTLING_TICKS;
  dancer.lane = centre;
  const pose = poseOf(world, slot);
  if (pose?.source !== "measured" || elapsed < dancer.settlesAt) return undefined;

  const gap = elapsed - dancer.sampledAt;
  const isFresh = dancer.last.seen === 0 || gap > STALL_TICKS || gap === 0;
  const moved = isFresh ? undefined : distanceFrom(dancer.last, pose, span) * SAMPLE_TICKS / gap;
  takeSample(dancer.last, pose);
  dancer.sampledAt = elapsed;
  // Nobody knows what happened in a stall, so a statue starts again from where it is found.
  if (isFresh) dancer.frozen.seen = 0;

  const asked = state.phase === "dance" ? undefined : turnOf(state).pose;
  dancer.posed = asked !== undefined && isPosed(world, state, slot, pose, asked);
  if (state.phase !== "look") return moved;
  if (moved !== undefined && !dancer.caught) learnNoise(dancer, moved);
  watchStatue(world, state, slot, pose);
  return moved;
}
