/** Who comes to crack the glass, when, and in whose lane. */
import { isHelped, paceAt } from "../../kit/helping_hand.ts";
import { poseOf } from "../../kit/poses.ts";
import { isOnlyHands, placeInReach, reachesTwoPlaces } from "../../kit/reach.ts";
import { emit } from "../../physics/scene.ts";
import { MAX_PLAYERS } from "../../world/arena.ts";
import { chance } from "../../world/random.ts";
import { laneOf, type World } from "../../world/world.ts";
import { chain, closePair, crackAt, sideOf, singleCrack, trio, widePair } from "./cracks.ts";
import {
  type Crack,
  type Leak,
  type LeaksState,
  SETTINGS,
  type Visitor,
  VISITORS,
  WARNING_TICKS,
} from "./state.ts";

/** Ticks. Each level brings the next visitor, and shorter gaps. */
export const LEVEL_TICKS = 720;
const HASTE = 0.08;
const MOST_HASTE = 1.8;

/** The whale first comes at its level, and then this often. */
export const FIRST_WHALE = LEVEL_TICKS * VISITORS.indexOf("whale");
const WHALE_TICKS = 900;

/** Ticks for which a leak stays open before starfish plug it. */
export const OPEN_TICKS = 420;

/** Ticks of rest for a player who has no crack left, so that a quick one gets more to do. */
const BREATH_TICKS = 20;

/** Ticks in which a crab drags its crack one way. */
export const CRAWL_TICKS = 110;

/** Ticks at the start of a level in which only its new visitor comes. */
const DEBUT_TICKS = 300;

/** The share of a team's later visits that are kept for sharks, whose fissures need two players. */
const SHARK_SHARE = 0.3;

/** Sends the visitors that are due, to players who are in the picture. */
export function sendVisitors(world: World, state: LeaksState): void {
  const now = world.round.elapsed;
  if (now >= state.whaleAt) return sendWhale(world, state);
  for (const { slot } of world.players) {
    const held = cracksOf(state, slot);
    if (held === 0) state.dueAt[slot] = Math.min(state.dueAt[slot], now + BREATH_TICKS);
    if (now < state.dueAt[slot] || roomOf(world, state, slot) < 1) continue;
    visit(world, state, slot, state.visits[slot]++ * MAX_PLAYERS + slot);
  }
}

function cracksOf({ leaks }: LeaksState, slot: number): number {
  let count = 0;
  for (let i = 0; i < leaks.length; i++) {
    const { cracks, closedAt } = leaks[i];
    if (closedAt !== 0) continue;
    for (let c = 0; c < cracks.length; c++) if (cracks[c].slot === slot) count++;
  }
  return count;
}

/** How many more cracks a player may have just now. */
function roomOf(world: World, state: LeaksState, slot: number): number {
  const reach = state.reaches[slot];
  if (reach.seen === 0 || !poseOf(world, slot)) return 0;
  const most = isHelped(world, slot) ? 1 : isOnlyHands(reach) ? 2 : 3;
  return most - cracksOf(state, slot);
}

function chooseVisitor({ seed, players, round: { level, elapsed } }: World, id: number): Visitor {
  const known = Math.min(level + 1, VISITORS.indexOf("whale"));
  const isNew = level < known && elapsed % LEVEL_TICKS < DEBUT_TICKS;
  const hasSharks = players.length > 1 && level >= VISITORS.indexOf("shark");
  if (!isNew && hasSharks && chance(seed, id, 0) < SHARK_SHARE) return "shark";
  return VISITORS[isNew ? level : Math.floor(chance(seed, id, 5) * known)];
}

/** A visitor whose cracks the player has no room for leaves it to a clownfish. */
function visit(world: World, state: LeaksState, slot: number, id: number): void {
  const visitor = chooseVisitor(world, id);
  if (visitor === "crab") return sendCrab(world, state, slot, id);
  const cracks = fissureOf(world, state, visitor, slot, id);
  if (cracks) addLeak(world, state, id, visitor, cracks);
  else {
    addLeak(world, state, id, "clownfish", [
      singleCrack(world, state, slot, id, sideOf(world, id)),
    ]);
  }
}

function fissureOf(
  world: World,
  state: LeaksState,
  visitor: Visitor,
  slot: number,
  id: number,
): Crack[] | undefined {
  if (visitor === "clownfish") return undefined;
  const pair = visitor === "shark" ? withNeighbour(world, state, slot, id) : undefined;
  if (pair) return chain(world, state, pair, id);
  const room = roomOf(world, state, slot);
  if (room < 2) return undefined;
  if (!reachesTwoPlaces(world, state.reaches, slot)) return closePair(world, state, slot, id);
  return (visitor === "octopus" && room > 2 ? trio : widePair)(world, state, slot, id);
}

/** A player and a neighbour who has room, from the left. */
function withNeighbour(
  world: World,
  state: LeaksState,
  slot: number,
  id: number,
): number[] | undefined {
  const lane = world.players.findIndex((player) => player.slot === slot);
  for (const side of [sideOf(world, id), -sideOf(world, id)]) {
    const other = world.players[lane + side]?.slot;
    if (other === undefined || roomOf(world, state, other) < 1) continue;
    return side > 0 ? [slot, other] : [other, slot];
  }
  return undefined;
}

function sendCrab(world: World, state: LeaksState, slot: number, id: number): void {
  const [from, to] = [1, -0.5].map((up) =>
    placeInReach(world, state.reaches, slot, sideOf(world, id), up)
  );
  const leak = addLeak(world, state, id, "crab", [crackAt(world, slot, from)]);
  leak.dx = (to.x - from.x) / CRAWL_TICKS;
  leak.dy = (to.y - from.y) / CRAWL_TICKS;
}

/** One fissure through every lane. Others keep away until the glass is whole, so that all are free. */
function sendWhale(world: World, state: LeaksState): void {
  if (state.leaks.some(({ closedAt }) => closedAt === 0)) return;
  const slots = world.players.map(({ slot }) => slot).filter((slot) => roomOf(world, state, slot));
  if (slots.length === 0) return;
  // Below every other visitor's id.
  const id = -2 - state.whaleAt;
  const cracks = slots.length === 1 && fissureOf(world, state, "octopus", slots[0], id) ||
    chain(world, state, slots, id);
  addLeak(world, state, id, "whale", cracks);
  state.whaleAt = world.round.elapsed + WHALE_TICKS;
  emit(world, "whale");
}

function addLeak(
  world: World,
  state: LeaksState,
  id: number,
  visitor: Visitor,
  cracks: Crack[],
): Leak {
  const { elapsed, level, difficulty } = world.round;
  const gap = SETTINGS[difficulty].gapTicks / Math.min(1 + level * HASTE, MOST_HASTE);
  let slowest = 1;
  for (const { slot } of cracks) {
    const pace = paceAt(world, laneOf(world, slot).centre);
    state.dueAt[slot] = elapsed + Math.round(gap * (cracks.length > 1 ? 1.4 : 1) / pace);
    slowest = Math.min(slowest, pace);
  }
  const opensAt = elapsed + WARNING_TICKS;
  const plugAt = opensAt + Math.round(OPEN_TICKS / slowest);
  const leak = { id, visitor, cracks, dx: 0, dy: 0, opensAt, plugAt, seal: 0, closedAt: 0 };
  state.leaks.push(leak);
  return leak;
}
