import { strike } from "../../bots/aim.ts";
import { type Air, nextFalling } from "../../bots/forecast.ts";
import type { Aim } from "../../world/aim.ts";
import { ARENA_WIDTH, laneAt } from "../../world/arena.ts";
import { chance } from "../../world/random.ts";
import { byId, type World } from "../../world/world.ts";
import { SIDE_DRAG } from "./kinds.ts";
import type { KeepUpState } from "./state.ts";

const AIR: Air = { walls: true, sideDrag: SIDE_DRAG };

/** The share of a ball's top speed at which a bot lobs it, upwards and at most sideways. */
const LIFT = 0.85;
const MAX_SIDEWAYS = 0.55;

/** Lobs the next ball in the bot's lane to a neighbour, or alone to the middle. */
export function aim(world: World, state: KeepUpState, slot: number): Aim | undefined {
  const next = nextFalling(world, slot, AIR);
  if (!next) return undefined;
  const { ball, at } = next;
  const { serves, touches } = byId(state.flights, ball.id)!;
  const goal = neighbourX(world, slot, chance(world.seed + serves, ball.id, touches) < 0.5);
  // Drag stops a ball after its sideways speed over the drag, so that is the speed to give it.
  const needed = (goal - at.x) * (ball.drag + SIDE_DRAG);
  const sideways = Math.sign(needed) * Math.min(Math.abs(needed), ball.maxSpeed * MAX_SIDEWAYS);
  return strike(ball, at, sideways, -ball.maxSpeed * LIFT);
}

function neighbourX({ players }: World, slot: number, leftwards: boolean): number {
  const count = players.length;
  if (count < 2) return ARENA_WIDTH / 2;
  const index = players.findIndex((player) => player.slot === slot);
  const left = index === count - 1 || (index > 0 && leftwards);
  return laneAt(index + (left ? -1 : 1), count).centre;
}
