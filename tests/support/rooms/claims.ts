import type { HitClaim } from "../../../shared/world/hit_claim.ts";

/** Slot 0's claim to have sent ball 0 straight up, but for what `traits` says. */
export function claimOf(traits: Partial<HitClaim> & Pick<HitClaim, "hitTick">): HitClaim {
  const when = { tick: traits.hitTick, time: 1, guessed: 12 };
  const touch = { x: 500, y: 500, vx: 0, vy: -600, nx: 0, ny: -1, value: 600 };
  return { slot: 0, ball: 0, ...when, ...touch, ...traits };
}
