/** How a walker walks, rides, slides, steps across, falls and lands. */
import { paceAt, slotAt } from "../../kit/helping_hand.ts";
import { NONE } from "../../physics/ball.ts";
import { clamp } from "../../physics/clamp.ts";
import { TICK_SECONDS } from "../../physics/tick.ts";
import { laneAt } from "../../world/arena.ts";
import { laneOf, type World, type WorldState } from "../../world/world.ts";
import { type Footing, footingAt, PART } from "./footing.ts";
import { noteCatch, noteStep, report } from "./scoring.ts";
import { settingOf } from "./stages.ts";
import type { BridgeState, Walker } from "./state.ts";
import { isFalling, letFall } from "./walker.ts";

/** Units a second. */
const SPEED = { walk: 170, run: 270, slide: 260 };

/** How far off a new footing may be, and whether it must lead further to the right. */
interface Range {
  readonly across: number;
  readonly up: number;
  readonly down: number;
  readonly leadsOn: boolean;
}

/** Arm spans. */
const STEP: Range = { across: 0.065, up: 0.11, down: 0.22, leadsOn: true };

/** Units: from the foot of a slide, and from under an umbrella. */
const RUN_OUT: Range = { across: 30, up: 30, down: 30, leadsOn: false };
const CATCH: Range = { across: 30, up: 60, down: 10, leadsOn: false };

/** Units: the room that a walker leaves to the one ahead. */
const SPACING = 56;

/** Ticks for which a walker clings to a limb that is steep, or unseen. Noise is over sooner. */
const SLIP_TICKS = 18;
const UNSEEN_TICKS = 45;

/** Ticks of a fall before it can land, so that it is clear of what it left. */
const CLEAR_TICKS = 20;

/** The share of its lag that a walker keeps in each tick. */
const LAG_KEPT = 0.82;

/** Ticks for which it waits at an end. On a limb it is being ferried, and waits twice as long. */
export function patienceOf(world: WorldState, walker: Walker): number {
  return settingOf(world).patience * (walker.slot === NONE ? 1 : 2) / paceAt(world, walker.x);
}

export function moveWalker(
  world: World,
  state: BridgeState,
  walker: Walker,
  footings: readonly Footing[],
): void {
  walker.lagX = Math.trunc(walker.lagX * LAG_KEPT);
  walker.lagY = Math.trunc(walker.lagY * LAG_KEPT);
  if (isFalling(walker)) return fall(world, walker, footings);
  const footing = footingAt(walker.slot, walker.part);
  if (!footing.exists) {
    if (++walker.unseen <= UNSEEN_TICKS) return;
    walker.excused = true;
    return jump(world, walker, 0);
  }
  walker.unseen = 0;
  if (footing.isSteep) walker.delay++;
  walker.slip = clamp(walker.slip + (footing.isSteep ? 1 : -3), 0, SLIP_TICKS);
  if (walker.slip === SLIP_TICKS) slide(world, walker, footing, footings);
  else if (footing.isSteep) advance(walker, footing, 0);
  else walk(world, state, walker, footing, footings);
  if (!isFalling(walker) && walker.waited > patienceOf(world, walker)) jump(world, walker, 60);
}

/** Goes some units along its footing, wherever that now is, and says whether it is at that end. */
function advance(walker: Walker, footing: Footing, units: number): boolean {
  walker.along = clamp(walker.along + units / footing.length, 0, 1);
  walker.x = footing.xAt(walker.along);
  walker.y = footing.topAt(walker.along);
  return walker.along === (units < 0 ? 0 : 1);
}

function walk(
  world: World,
  { walkers, ledges }: BridgeState,
  walker: Walker,
  footing: Footing,
  footings: readonly Footing[],
): void {
  const way = footing.dx < 0 ? -1 : 1;
  for (let i = 0; i < walkers.length; i++) {
    const other = walkers[i];
    if (isFalling(other) || Math.abs(other.y - walker.y) > SPACING) continue;
    const lead = other.x - walker.x;
    const isAhead = lead > 0 || (lead === 0 && other.id < walker.id);
    if (!isAhead || lead >= SPACING) continue;
    if (other.waited > 0 || other.delay > walker.delay) walker.delay++;
    return void advance(walker, footing, 0);
  }
  const speed = (walker.runs ? SPEED.run : SPEED.walk) * paceAt(world, walker.x);
  const isAtEnd = advance(walker, footing, way * speed * TICK_SECONDS);
  // Arms overlap in a crowd, so it changes to those of the lane that it is in, and in the end to land.
  const host = walker.x > ledges[ledges.length - 1].left ? NONE : slotAt(world, walker.x);
  const wantsHost = walker.slot !== NONE && walker.slot !== host &&
    (host === NONE || walker.x > laneOf(world, walker.slot).centre);
  const { span } = laneAt(0, world.players.length);
  const next = (isAtEnd || wantsHost) && nearest(walker, footings, STEP, span, host) ||
    isAtEnd && nearest(walker, footings, STEP, span);
  if (next) stepOn(world, walker, next);
  else if (isAtEnd) {
    walker.waited++;
    walker.delay++;
  } else walker.waited = 0;
}

function slide(world: World, walker: Walker, footing: Footing, footings: readonly Footing[]): void {
  if (!advance(walker, footing, (footing.dy < 0 ? -1 : 1) * SPEED.slide * TICK_SECONDS)) return;
  const level = nearest(walker, footings, RUN_OUT);
  if (level) return stepOn(world, walker, level);
  const { slot, part, along } = walker;
  const isAtBend = part < PART.shoulders && along !== part % 2;
  const beyond = footingAt(slot, part ^ 1);
  if (!isAtBend || !beyond.exists) return jump(world, walker, 0);
  // In the crook of an arm it stays, and otherwise slides on.
  if ((part % 2 ? -beyond.dy : beyond.dy) <= 0) return void walker.waited++;
  walker.part = beyond.part;
  walker.along = 1 - along;
}

function jump(world: World, walker: Walker, hop: number): void {
  report(world, "umbrella", walker, NONE);
  letFall(walker, hop, hop);
}

function fall(world: World, walker: Walker, footings: readonly Footing[]): void {
  walker.y += settingOf(world).fall * paceAt(world, walker.x) * TICK_SECONDS;
  if (++walker.waited < CLEAR_TICKS) return;
  const landing = nearest(walker, footings, CATCH);
  if (!landing) return;
  stepOn(world, walker, landing);
  if (walker.borne) noteCatch(world, walker);
}

function alongOf(footing: Footing, x: number): number {
  return footing.dx === 0 ? 0 : clamp((x - footing.x) / footing.dx, 0, 1);
}

/** The nearest other footing that can be walked, within a range times `scale`, and of one slot if given. */
function nearest(
  walker: Walker,
  footings: readonly Footing[],
  { across, up, down, leadsOn }: Range,
  scale = 1,
  only?: number,
): Footing | undefined {
  const { x, y, slot, part } = walker;
  let least = Infinity;
  let found;
  for (const footing of footings) {
    if (!footing.exists || (footing.slot === slot && footing.part === part)) continue;
    if (only !== undefined && footing.slot !== only) continue;
    if (footing.isSteep || (leadsOn && footing.x + Math.max(0, footing.dx) < x + 10)) continue;
    const along = alongOf(footing, x);
    const dx = Math.abs(footing.xAt(along) - x), dy = footing.topAt(along) - y;
    const isScramble = leadsOn && slot === NONE && footing.slot === NONE;
    if (dx > across * scale || (!isScramble && (dy < -up * scale || dy > down * scale))) continue;
    if (dx + Math.abs(dy) >= least) continue;
    least = dx + Math.abs(dy);
    found = footing;
  }
  return found;
}

function stepOn(world: World, walker: Walker, footing: Footing): void {
  const { x, y, slot } = walker;
  walker.slot = footing.slot;
  walker.part = footing.part;
  walker.along = alongOf(footing, x);
  walker.waited = walker.slip = 0;
  advance(walker, footing, 0);
  walker.lagX += Math.round(x - walker.x);
  walker.lagY += Math.round(y - walker.y);
  if (slot !== footing.slot) {
    noteStep(world, walker, slot);
    walker.borne = false;
  }
  if (footing.slot !== NONE && footing.part !== PART.shoulders) walker.borne = true;
}
