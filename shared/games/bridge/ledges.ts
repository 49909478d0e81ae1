/** Fits a gap to each player's reach, and moves the ledges round it as the stages go by. */
import type { Pose } from "../../body/pose.ts";
import { hasJoint, JOINT } from "../../body/skeleton.ts";
import { isHelped } from "../../kit/helping_hand.ts";
import { poseOf } from "../../kit/poses.ts";
import { isOnlyHands, reachesTwoPlaces, usualChestY } from "../../kit/reach.ts";
import { NONE } from "../../physics/ball.ts";
import { clamp } from "../../physics/clamp.ts";
import { ARENA_HEIGHT, ARENA_WIDTH, laneAt } from "../../world/arena.ts";
import { chance } from "../../world/random.ts";
import { laneOf, type World } from "../../world/world.ts";
import { FIRST_STAGE } from "./stages.ts";
import type { Bearer, BridgeState, Ledge } from "./state.ts";
import { letFall } from "./walker.ts";

/** Units: the least width of a rock, and of the cliffs with the door and the home. */
const ROCK = 56;
const CLIFF = 135;

/** Arm spans from a lane's middle to the brink: beyond the reach shown, alone; and with one hand. */
const LONE_STRETCH = 0.16;
const ONE_HAND_GAP = 0.26;

/** Arm spans below the chest. Arms that slope down a little tire less. */
const DROP = 0.03;

/** The most that a ledge lies above or below that, as a share of the way to it from the chest. */
const SLOPE = 0.22;

/** Units a tick at which a ledge moves, and ticks in which the tide rises and falls. */
const GLIDE = 2;
const TIDE_TICKS = 420;

/** Ticks out of the picture after which a player's gap closes. */
const AWAY_TICKS = 60;

/** Arm spans by which the other hand must be higher to take the plank over. */
const HAND_OVER = 0.2;

/** Notes who is away, and gives a plank to each body that is not to be asked for two arms. */
export function watchBearers(world: World, { bearers, reaches }: BridgeState): void {
  for (const { slot } of world.players) {
    const bearer = bearers[slot];
    const pose = poseOf(world, slot);
    if (bearer.relief > 0) bearer.relief--;
    bearer.away = pose ? 0 : Math.min(bearer.away + 1, AWAY_TICKS);
    if (!pose || reaches[slot].seen === 0) continue;
    if (isOnlyHands(reaches[slot]) || reachesTwoPlaces(world, reaches, slot)) {
      bearer.hand = NONE;
      continue;
    }
    const held = bearer.hand === JOINT.l_hand ? JOINT.l_hand : JOINT.r_hand;
    const other = held === JOINT.l_hand ? JOINT.r_hand : JOINT.l_hand;
    const lead = heightOf(pose, other) - heightOf(pose, held);
    bearer.hand = lead > HAND_OVER * laneOf(world, slot).span ? other : held;
  }
}

function heightOf({ seen, joints }: Readonly<Pose>, hand: number): number {
  return hasJoint(seen, hand) ? -joints[hand * 2 + 1] : -2 * ARENA_HEIGHT;
}

/** Units from the middle of a lane to the brink on one side, -1 or 1. */
function halfGap(world: World, state: BridgeState, lane: number, side: number): number {
  const { players } = world;
  const { width, span } = laneAt(lane, players.length);
  const slot = players[lane]?.slot;
  if (slot === undefined) return span / 2;
  const { left, right } = state.reaches[slot];
  const shown = (side < 0 ? left : right) / 1000 + (players.length > 1 ? 0.02 : LONE_STRETCH);
  const hasOneHand = isHelped(world, slot) || state.bearers[slot].hand !== NONE;
  return Math.min((hasOneHand ? ONE_HAND_GAP : shown) * span, (width - ROCK) / 2);
}

/** Units from the arena's left to the brink on one side of a lane. */
function brink(world: World, state: BridgeState, lane: number, side: number): number {
  const x = laneAt(lane, world.players.length).centre + side * halfGap(world, state, lane, side);
  return clamp(Math.round(x), CLIFF, ARENA_WIDTH - CLIFF);
}

function isExcused({ away, relief }: Bearer): boolean {
  return away >= AWAY_TICKS || relief > 0;
}

function canLink(world: World, { bearers }: BridgeState, slot: number): boolean {
  return !isExcused(bearers[slot]) && !isHelped(world, slot) && bearers[slot].hand === NONE;
}

function isEmpty({ walkers }: BridgeState, ledge: number): boolean {
  return !walkers.some(({ slot, part }) => slot === NONE && part === ledge);
}

// Scratch space. Nothing in it outlives a call.
const goal: Ledge = { left: 0.5, right: 0.5, y: 0.5, sunk: false };

/** Where the ledge to the left of a lane belongs. The one after the last lane is the home's. */
function goalOf(world: World, state: BridgeState, index: number): Ledge {
  const { players, round: { level, elapsed } } = world;
  const lanes = Math.max(1, players.length);
  const { width, span, shoulderY } = laneAt(0, lanes);
  const before = players[Math.max(0, index - 1)]?.slot;
  const after = players[Math.min(index, lanes - 1)]?.slot;
  goal.left = index === 0 ? 0 : brink(world, state, index - 1, 1);
  goal.right = index === lanes ? ARENA_WIDTH : brink(world, state, index, -1);
  goal.y = shoulderY;
  goal.sunk = false;
  if (players.length === 0) return goal;
  if (index < lanes && isExcused(state.bearers[after])) goal.right = brink(world, state, index, 1);

  const chestY = usualChestY(world, state.reaches, before) +
    usualChestY(world, state.reaches, after);
  const side = (index + level + Math.round(chance(world.seed, 0, 0))) % 2 ? 1 : -1;
  const tide = Math.abs(elapsed % TIDE_TICKS / TIDE_TICKS * 4 - 2) - 1;
  const rise = level >= FIRST_STAGE.tide ? tide : level >= FIRST_STAGE.slopes ? 1 : 0;
  const run = halfGap(world, state, Math.min(index, lanes - 1), -1);
  goal.y = Math.round(chestY / 2 + DROP * span + side * rise * SLOPE * run);

  goal.sunk = level >= FIRST_STAGE.links && index > 0 && index < lanes && width <= span &&
    (index + level) % 2 === 0 && canLink(world, state, before) && canLink(world, state, after);
  return goal;
}

export function moveLedges(world: World, state: BridgeState): void {
  const count = Math.max(1, world.players.length) + 1;
  if (state.ledges.length !== count) {
    // The lanes have changed under everybody's feet.
    for (const walker of state.walkers) {
      if (walker.slot === NONE && walker.part !== NONE) letFall(walker, 90);
      walker.excused = true;
    }
    state.ledges = Array.from({ length: count }, (_, i) => ({ ...goalOf(world, state, i) }));
  }
  state.ledges.forEach((ledge, index) => {
    const { left, right, y, sunk } = goalOf(world, state, index);
    ledge.left += clamp(left - ledge.left, -GLIDE, GLIDE);
    ledge.right += clamp(right - ledge.right, -GLIDE * 3, GLIDE * 3);
    if (sunk && isEmpty(state, index)) ledge.sunk = true;
    const pace = ledge.sunk ? GLIDE * 3 : GLIDE;
    ledge.y += clamp((sunk && ledge.sunk ? ARENA_HEIGHT + 40 : y) - ledge.y, -pace, pace);
    if (!sunk && ledge.y === y) ledge.sunk = false;
  });
}
