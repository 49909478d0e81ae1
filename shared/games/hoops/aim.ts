import { JOINT, SEGMENTS } from "../../body/skeleton.ts";
import { REACTION_TICKS, type Sighting } from "../../bots/aim.ts";
import { forecast } from "../../bots/forecast.ts";
import { type Ball, length } from "../../physics/ball.ts";
import type { Collider } from "../../physics/collider.ts";
import { extent, overlapsCircle } from "../../physics/overlap.ts";
import { TICK_SECONDS } from "../../physics/tick.ts";
import type { Aim } from "../../world/aim.ts";
import { laneAt } from "../../world/arena.ts";
import { laneOf, type World } from "../../world/world.ts";
import { dueAt, levelOf, pieceOf } from "./court.ts";
import { BALL } from "./serving.ts";
import { LEAST_SWING, SHOT_BASE, SHOT_SHARE } from "./shooting.ts";
import type { HoopsState } from "./state.ts";

/** Ticks from a bubble's serve to a bot's first swing at it, and from each swing to the next. */
const FIRST_SWING = 56;
const NEXT_SWING = 40;

/** Ticks. The flights that a bot weighs up, from a flat throw to a high lob. */
const FLIGHTS = [45, 55, 65, 75, 85, 95, 105, 115, 125];

/** A ball must come down at least this steeply, as fall over drift, to clear the rim. */
const STEEPNESS = 0.75;

/** Units a second: a pass towards a hoop that is out of range. */
const PASS_SPEED = 420;
const PASS_LIFT = 560;

/** Ticks. With less than this left on the switches, a shot would meet a closed gate. */
const SWITCH_LOW = 130;

/** Units from the middle of a ball to the middle of the hand that strikes it. */
const HAND_GAP = BALL.radius + SEGMENTS[JOINT.l_hand_tip - 1].radius;

/** Ticks for which a bot leaves alone a ball that it has just played. */
const LET_FLY = 25;

/** A bot weighs up only the nearest hoops, which bounds its work in a level that is full of them. */
const HOOPS_WEIGHED = 3;

/** Units by which a shot must clear a solid, and ticks between the places at which that is checked. */
const CLEARANCE = BALL.radius + 12;
const CHECK_TICKS = 3;

const AIR = { walls: true, sideDrag: 0 };

interface Shot {
  vx: number;
  vy: number;
  ticks: number;
}

/** A bot sees to the switch if it is the nearest, and else shoots its next ball at a hoop. */
export function aimInHoops(world: World, state: HoopsState, slot: number): Aim | undefined {
  // Between levels, the pieces in the arena are not those of the round's level.
  if (state.rest > 0) return undefined;
  const lever = switchOf(world, state, slot);
  if (lever) return { x: lever.x, y: lever.y };
  const next = nextBall(world, slot);
  if (!next) return undefined;
  const { vx, vy } = bestShot(world, state, next);
  const speed = length(vx, vy);
  const facingX = vx / speed;
  const facingY = vy / speed;
  return {
    x: next.x - facingX * HAND_GAP,
    y: next.y - facingY * HAND_GAP,
    facingX,
    facingY,
    speed: Math.max((speed - SHOT_BASE) / SHOT_SHARE, LEAST_SWING * 1.2),
    tick: next.tick,
  };
}

/** A switch that is running down, and to which this player is the nearest. */
function switchOf(world: World, { switchedOn }: HoopsState, slot: number): Collider | undefined {
  const { players, colliders } = world;
  const mine = laneOf(world, slot).centre;
  const level = levelOf(world);
  return colliders.find((lever) =>
    lever.kind === "switch" && switchedOn[pieceOf(level, lever)!.channel - 1] < SWITCH_LOW &&
    players.every((_, index) =>
      Math.abs(laneAt(index, players.length).centre - lever.x) >= Math.abs(mine - lever.x)
    )
  );
}

/** The ball in a player's lane that can be struck soonest. */
function nextBall(world: World, slot: number): Sighting | undefined {
  const lane = laneOf(world, slot);
  let next;
  for (const ball of world.balls) {
    const at = ball.kind === "bubble"
      ? bubbleAt(ball, world.tick)
      : world.tick - ball.touchedAt[slot] < LET_FLY
      ? undefined
      : forecast(ball, world.tick, lane.shoulderY, AIR);
    if (!at || Math.abs(at.x - lane.centre) > lane.width / 2) continue;
    if (!next || at.tick < next.tick) next = at;
  }
  return next;
}

function bubbleAt({ x, y, vy, gravity, drag, placedAt }: Ball, now: number): Sighting {
  let tick = placedAt + FIRST_SWING;
  while (tick < now + REACTION_TICKS - 4) tick += NEXT_SWING;
  for (let t = now; t < tick; t++) {
    vy += (gravity - drag * vy) * TICK_SECONDS;
    y += vy * TICK_SECONDS;
  }
  return { x, y, vx: 0, vy, tick };
}

/** The gentlest shot that drops into a hoop past every solid, or a pass towards the nearest. */
function bestShot(world: World, state: HoopsState, from: Sighting): Omit<Shot, "ticks"> {
  const goals = world.colliders.filter(({ kind }) => kind === "hoop")
    .sort((a, b) => Math.abs(a.x - from.x) - Math.abs(b.x - from.x))
    .slice(0, HOOPS_WEIGHED);
  const solids = world.colliders.filter(({ solid, kind }) => solid && kind !== "brick");
  const age = state.age + from.tick - world.tick;
  const shot = goals
    .flatMap((goal) =>
      FLIGHTS.flatMap((ticks) => {
        const { x, y } = dueAt(world, pieceOf(levelOf(world), goal)!, age + ticks);
        return shotThrough(x - from.x, y - from.y, ticks) ?? [];
      })
    )
    .sort((a, b) => length(a.vx, a.vy) - length(b.vx, b.vy))
    .find((shot) => isClear(from, shot, solids));
  return shot ?? { vx: (goals[0]?.x ?? 0) < from.x ? -PASS_SPEED : PASS_SPEED, vy: -PASS_LIFT };
}

/** The shot that is `dx` and `dy` away after `ticks`, if a hand can make it and it drops in. */
function shotThrough(dx: number, dy: number, ticks: number): Shot | undefined {
  const kept = 1 - BALL.drag * TICK_SECONDS;
  let left = 1, carry = 0, fall = 0, drop = 0;
  for (let tick = 0; tick < ticks; tick++) {
    left *= kept;
    fall = fall * kept + BALL.gravity * TICK_SECONDS;
    carry += left * TICK_SECONDS;
    drop += fall * TICK_SECONDS;
  }
  const vx = dx / carry;
  const vy = (dy - drop) / carry;
  const dropsIn = vy * left + fall > Math.max(STEEPNESS * Math.abs(vx * left), 200);
  return dropsIn && vy < 0 && length(vx, vy) < BALL.maxSpeed ? { vx, vy, ticks } : undefined;
}

function isClear({ x, y }: Sighting, { vx, vy, ticks }: Shot, solids: Collider[]): boolean {
  const kept = 1 - BALL.drag * TICK_SECONDS;
  const xs: number[] = [];
  const ys: number[] = [];
  for (let tick = 0; tick < ticks; tick++) {
    vx *= kept;
    vy = vy * kept + BALL.gravity * TICK_SECONDS;
    x += vx * TICK_SECONDS;
    y += vy * TICK_SECONDS;
    if (tick % CHECK_TICKS > 0) continue;
    xs.push(x);
    ys.push(y);
  }
  return !solids.some((solid) => {
    const middle = solid.x + solid.offsetX;
    const reach = extent(solid, 1, 0) + solid.radius + CLEARANCE;
    for (let at = 0; at < xs.length; at++) {
      if (Math.abs(xs[at] - middle) > reach) continue;
      if (overlapsCircle(solid, xs[at], ys[at], CLEARANCE)) return true;
    }
    return false;
  });
}
