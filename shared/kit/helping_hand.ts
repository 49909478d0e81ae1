/**
 * What a game does for a player who has the helping hand. The step gives them larger hands. The
 * game slows what comes to them, asks for one arm only, and counts everybody's misses.
 */
import { tweenAt } from "../body/body.ts";
import { HAND_RADIUS, HELPED_HAND_RADIUS } from "../body/body_parts.ts";
import { NONE } from "../physics/ball.ts";
import { clamp } from "../physics/clamp.ts";
import { ARENA_WIDTH } from "../world/arena.ts";
import { count, playerAt, type World, type WorldState } from "../world/world.ts";

/** The share of its speed at which a thing comes to a helped player: half as long again to react. */
export const GENTLE_PACE = 2 / 3;

/** Samples of `Player.armBias`: one hand has moved alone for a second longer than the other. */
const CLEAR_BIAS = 4;

export function isHelped(world: WorldState, slot: number): boolean {
  return playerAt(world, slot)?.helped ?? false;
}

/** The slot whose lane `x` lies in or is nearest to, or `NONE` while nobody plays. */
export function slotAt({ players }: WorldState, x: number): number {
  const lane = clamp(Math.floor(x / ARENA_WIDTH * players.length), 0, players.length - 1);
  return players[lane]?.slot ?? NONE;
}

/** The factor on the speed of whatever is in the lane at `x`. Divide a time limit by it. */
export function paceAt(world: WorldState, x: number): number {
  return isHelped(world, slotAt(world, x)) ? GENTLE_PACE : 1;
}

/** Units, for a game that tests hands against its own shapes. They are drawn this size. */
export function handRadius(world: WorldState, slot: number): number {
  return isHelped(world, slot) ? HELPED_HAND_RADIUS : HAND_RADIUS;
}

/**
 * The side to serve a player on, -1 for left and 1 for right: `usual`, unless they are helped and
 * have been moving mostly one arm. Never ask a helped player for two places at once.
 */
export function sideToServe(world: WorldState, slot: number, usual: number): number {
  const player = playerAt(world, slot);
  if (!player?.helped || Math.abs(player.armBias) < CLEAR_BIAS) return usual;
  return Math.sign(player.armBias);
}

/** Counts a lost chance as one of a player's `misses`, unless they are out of the picture. */
export function countMiss(world: World, slot: number): void {
  if (slot !== NONE && tweenAt(world.bodies[slot], world.tick)?.seen) count(world, slot, "misses");
}
