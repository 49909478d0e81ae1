/** A leak from its opening to its close. */
import { countMiss, paceAt } from "../../kit/helping_hand.ts";
import { poseOf } from "../../kit/poses.ts";
import { NONE } from "../../physics/ball.ts";
import { emit } from "../../physics/scene.ts";
import { count, earn, laneOf, playerAt, type World } from "../../world/world.ts";
import { coverAt } from "./cover.ts";
import { isShared, type Leak, type LeaksState, SETTINGS } from "./state.ts";
import { CRAWL_TICKS } from "./visitors.ts";
import { drain, letIn } from "./water.ts";

/** For each crack. One of a fissure, or a crab's, is worth double, and a shared one treble. */
export const CRACK_POINTS = 10;

/** Ticks. A leak that was uncovered for no longer is worth double again. */
const QUICK_TICKS = 30;

/** A seal that is let go comes undone at this share of the rate at which it was made. */
const UNDOING = 0.25;

/** A crab's crack takes this much longer, so that it has to be followed. */
const CRAB_SEAL = 1.6;

/** Starfish come this many times sooner to the crack of someone who is out of the picture. */
const ABSENT_HASTE = 6;

/** Moves an open leak on by a tick. */
export function tendLeak(world: World, state: LeaksState, leak: Leak): void {
  const { elapsed, difficulty } = world.round;
  const age = elapsed - leak.opensAt;
  const way = Math.floor(age / CRAWL_TICKS) % 2 === 0 ? 1 : -1;
  let isCovered = true;
  for (const crack of leak.cracks) {
    const { slot, lane } = crack;
    if (!playerAt(world, slot) || laneOf(world, slot).centre !== lane) return plug(world, leak);
    if (age === 0) emit(world, "crack", { ...crack, other: leak.id, value: leak.cracks.length });
    crack.x += leak.dx * way;
    crack.y += leak.dy * way;
    crack.cover = coverAt(world, crack, slot);
    if (crack.cover !== NONE) continue;
    isCovered = false;
    letIn(world, state, paceAt(world, lane));
    if (!poseOf(world, slot)) leak.plugAt -= ABSENT_HASTE - 1;
  }

  const ticks = SETTINGS[difficulty].sealTicks * (leak.visitor === "crab" ? CRAB_SEAL : 1);
  leak.seal = Math.max(0, leak.seal + (isCovered ? 1 : -UNDOING) / ticks);
  if (leak.seal >= 1) return seal(world, state, leak, age <= ticks + QUICK_TICKS);
  if (isCovered || elapsed < leak.plugAt) return;
  for (const { slot, cover } of leak.cracks) if (cover === NONE) countMiss(world, slot);
  plug(world, leak);
}

function seal(world: World, state: LeaksState, leak: Leak, isQuick: boolean): void {
  leak.seal = 1;
  leak.closedAt = world.round.elapsed;
  const worth = isShared(leak) ? 3 : leak.cracks.length > 1 || leak.visitor === "crab" ? 2 : 1;
  const value = CRACK_POINTS * worth * (isQuick ? 2 : 1);
  for (const { x, y, cover: slot } of leak.cracks) {
    earn(world, slot, value);
    count(world, slot, "seals");
    if (isQuick) count(world, slot, "quickSeals");
    if (leak.cracks.some(({ cover }) => cover !== slot)) count(world, slot, "sharedSeals");
    drain(world, state);
    emit(world, "seal", { x, y, slot, other: leak.id, value });
  }
  if (leak.visitor === "whale") emit(world, "whale-sealed");
}

function plug(world: World, leak: Leak): void {
  leak.closedAt = world.round.elapsed;
  const [{ x, y }] = leak.cracks;
  emit(world, "plug", { x, y, other: leak.id });
}
