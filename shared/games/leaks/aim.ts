import { HAND_SPREAD } from "../../body/hands.ts";
import { reachesTwoPlaces, usualChest } from "../../kit/reach.ts";
import type { Aim, PostureAim } from "../../world/aim.ts";
import type { World } from "../../world/world.ts";
import { type Crack, type LeaksState } from "./state.ts";

/** Ticks before a crack opens at which a bot notices its warning: late, as a busy person does. */
const NOTICE_TICKS = 8;

/** A bot takes its oldest leak first, as its neighbours do, and the next with a hand that is free. */
export function aim(world: World, state: LeaksState, slot: number): Aim | PostureAim | undefined {
  const now = world.round.elapsed;
  const [first, second] = state.leaks
    .filter(({ opensAt, closedAt }) => closedAt === 0 && now >= opensAt - NOTICE_TICKS)
    .map(({ cracks }) => cracks.filter((crack) => crack.slot === slot))
    .filter((cracks) => cracks.length > 0);
  if (!first) return undefined;

  const chest = usualChest(world, state.reaches, slot);
  const both = (left: Crack, right: Crack): PostureAim => ({
    chest: first.length > 2 ? { x: first[1].x, y: chest.y } : chest,
    left: { x: left.x, y: left.y },
    right: { x: right.x, y: right.y },
  });
  const [{ x, y }] = first;
  if (first.length > 1) {
    const last = first[first.length - 1];
    const isClose = last.x - x <= HAND_SPREAD * 2;
    return isClose ? { x: (x + last.x) / 2, y, spread: HAND_SPREAD } : both(first[0], last);
  }
  const isAcross = second?.length === 1 && x < chest.x !== second[0].x < chest.x;
  if (!isAcross || !reachesTwoPlaces(world, state.reaches, slot)) return { x, y, roam: 0 };
  return x < chest.x ? both(first[0], second[0]) : both(second[0], first[0]);
}
