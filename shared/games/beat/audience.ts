/** The audience hears each phrase out, and then cheers or yawns. */
import { emit } from "../../physics/scene.ts";
import type { World } from "../../world/world.ts";
import type { BeatState } from "./state.ts";

export const MAX_MULTIPLIER = 4;

/** The share of the team's notes that earns a cheer. */
const CHEER_AT = 0.75;

/** The hearts, and the share of a phrase's notes under which one is lost. */
const PATIENCE = {
  "cant-lose": { hearts: 0, least: 0 },
  easy: { hearts: 5, least: 0.1 },
  normal: { hearts: 5, least: 0.2 },
  hard: { hearts: 3, least: 0.7 },
};

export function seatAudience({ round }: World): void {
  if (round.maxLives === 0) round.lives = round.maxLives = PATIENCE[round.difficulty].hearts;
}

export function hearPhrase(world: World, state: BeatState): void {
  const { round } = world;
  const { played, missed } = state;
  state.played = state.missed = 0;
  if (played + missed === 0) return;
  const share = played / (played + missed);
  if (share >= CHEER_AT) {
    const rises = state.multiplier < MAX_MULTIPLIER;
    if (rises) state.multiplier++;
    round.lives = Math.min(round.lives + 1, round.maxLives);
    emit(world, "cheer", { value: rises ? state.multiplier : 0 });
    return;
  }
  state.multiplier = Math.max(1, state.multiplier - 1);
  if (share >= PATIENCE[round.difficulty].least) return;
  emit(world, "yawn", { value: --round.lives });
  if (round.lives <= 0) world.phase = "results";
}
