import { tweenAt } from "../../body/body.ts";
import { paceAt, sideToServe, slotAt } from "../../kit/helping_hand.ts";
import { type Ball, NONE } from "../../physics/ball.ts";
import { emit } from "../../physics/scene.ts";
import { type Lane, laneAt } from "../../world/arena.ts";
import { chance } from "../../world/random.ts";
import { addBall, byId, placeBall, removeById, type World } from "../../world/world.ts";
import { type KindName, kindOf, KINDS, KINDS_BY_WAVE } from "./kinds.ts";
import type { Flight, KeepUpState } from "./state.ts";
import { ballsWanted, bouncinessOf, pullOf } from "./waves.ts";

/** Ticks for which a new ball hovers, to show where it will fall; and between two that are new. */
export const HOVER_TICKS = 45;
const STAGGER_TICKS = 30;

/** Units: just under the score. */
const SERVE_Y = 190;

/** A ball is served within this share of a player's span from the middle of their lane. */
const SERVE_REACH = 0.45;

/** Steps of this share of the way across visit all lanes evenly: the golden ratio. */
const LANE_STEP = 0.618034;

/** The share of serves that are of a special kind, once there are any. */
const SPECIAL_SHARE = 0.55;

/** The second half of a split ball has the first one's id plus this. */
const HALF_ID = 100;

/** Units a second at which two halves fly up, and apart. */
const HALF_LIFT = 720;
const HALF_PARTING = 260;

/** Serves each ball that the wave and the team call for and that is not yet in play. */
export function addBalls(world: World, state: KeepUpState): void {
  for (let id = 0, added = 0, wanted = ballsWanted(world); id < wanted; id++) {
    if (byId(state.flights, id)) continue;
    const flight = addFlight(state, id);
    serve(world, addBall(world, { id }), flight);
    flight.wait += added++ * STAGGER_TICKS;
  }
}

/** Takes a ball that burst or fell out of play, and serves it again if it is still called for. */
export function retire(world: World, state: KeepUpState, ball: Ball, flight: Flight): void {
  if (ball.id < ballsWanted(world)) return serve(world, ball, flight);
  removeById(world.balls, ball.id);
  removeById(state.flights, ball.id);
}

/** Lets a hovering ball fall when its time has come. */
export function countDownServe(world: World, ball: Ball, flight: Flight): void {
  if (--flight.wait > 0) return;
  release(world, ball);
  emit(world, "serve", { id: ball.id, x: ball.x, y: ball.y });
}

/** Lets a ball fall gently in a helped player's lane. It rises alike in all, so no higher there. */
export function weigh(world: World, ball: Ball): void {
  const pace = ball.vy > 0 ? paceAt(world, ball.x) : 1;
  // The speed of a fall goes with the root of gravity.
  ball.gravity = kindOf(ball).gravity * pullOf(world) * pace * pace;
}

/** Turns a ball into two halves, which fly up and apart. */
export function split(world: World, state: KeepUpState, ball: Ball, flight: Flight): void {
  let id = ball.id + HALF_ID;
  while (byId(world.balls, id)) id += HALF_ID;
  const { x, y, vx } = ball;
  const halves = [
    { half: ball, record: flight, side: -1 },
    { half: addBall(world, { id }), record: addFlight(state, id), side: 1 },
  ];
  for (const { half, record, side } of halves) {
    dress(half, "half");
    const speed = vx / 3 + side * HALF_PARTING;
    placeBall(world, half, x + side * half.radius, y - half.radius / 2, speed, -HALF_LIFT);
    release(world, half);
    Object.assign(record, { touches: 0, slot: flight.slot, x, y, free: false });
  }
}

function addFlight({ flights }: KeepUpState, id: number): Flight {
  const flight = { id, serves: 0, wait: 0, x: 0, y: 0, stayX: 0, stayY: 0, ...UNTOUCHED };
  flights.push(flight);
  return flight;
}

const UNTOUCHED = {
  touches: 0,
  slot: NONE,
  aloft: 0,
  free: true,
  held: 0,
  stayed: 0,
  spent: false,
};

function serve(world: World, ball: Ball, flight: Flight): void {
  const turn = flight.serves++;
  const { centre, width, span } = laneFor(world, ball.id + turn * 2);
  dress(ball, kindFor(world, ball.id, turn));
  const reach = Math.min(width / 2 - ball.radius, span * SERVE_REACH);
  const offset = (chance(world.seed, ball.id, turn * 2) * 2 - 1) * reach;
  const side = sideToServe(world, slotAt(world, centre), Math.sign(offset));
  placeBall(world, ball, centre + side * Math.abs(offset), SERVE_Y);
  ball.ghost = true;
  ball.gravity = 0;
  Object.assign(flight, UNTOUCHED, { wait: HOVER_TICKS });
}

/** The lanes take turns. One whose player is out of the picture is passed over. */
function laneFor(world: World, turn: number): Lane {
  const { players, bodies, tick } = world;
  const place = chance(world.seed, -1, 0) + turn * LANE_STEP;
  const first = Math.floor((place - Math.floor(place)) * players.length);
  for (let step = 0; step < players.length; step++) {
    const index = (first + step) % players.length;
    if (tweenAt(bodies[players[index].slot], tick)?.seen) return laneAt(index, players.length);
  }
  return laneAt(first, players.length);
}

/** A ball that a wave adds is of that wave's new kind. Later serves mix all that have come. */
function kindFor(world: World, id: number, turn: number): KindName {
  const newest = Math.min(world.round.level, KINDS_BY_WAVE.length - 1);
  if (turn === 0 && newest === world.round.level) return KINDS_BY_WAVE[newest];
  const draw = chance(world.seed, id, turn * 2 + 1) / SPECIAL_SHARE;
  return draw < 1 ? KINDS_BY_WAVE[Math.ceil(draw * newest)] : "ball";
}

function dress(ball: Ball, kind: KindName): void {
  const { radius, drag, mass } = KINDS[kind];
  Object.assign(ball, { kind, radius, drag, mass });
}

function release(world: World, ball: Ball): void {
  const pull = pullOf(world);
  ball.ghost = false;
  ball.bounciness = bouncinessOf(world);
  ball.gravity = kindOf(ball).gravity * pull;
  // With the root of gravity, so that the hardest hit goes about as high in any air.
  ball.maxSpeed = kindOf(ball).maxSpeed * Math.sqrt(pull);
}
