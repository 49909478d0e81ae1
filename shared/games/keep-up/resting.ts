/** Tells a ball that is being played from one that rests, or is cradled or jiggled, on a limb. */
import { type Ball, length } from "../../physics/ball.ts";
import { emit } from "../../physics/scene.ts";
import { TICK_SECONDS } from "../../physics/tick.ts";
import type { World } from "../../world/world.ts";
import type { Flight } from "./state.ts";

/** Units. For its next touch to score, a ball must rise this high, or fly this far any way. */
const RISE = 125;
const DISTANCE = 260;

/** Ticks without flying free after which a held ball starts to roll; and then, drops through. */
const ROLL_AFTER = 45;
const DROP_AFTER = 30;

/** Units and ticks. Even a balloon that turns in the lightest air gets further in this time. */
const STUCK_DISTANCE = 60;
const STUCK_AFTER = 150;

/** Ticks. A ball that has touched no limb for longer is in the air, and is left alone. */
const HELD_GAP = 8;

/** Units a second squared, sideways: enough to climb out of an open hand. */
const ROLL_PUSH = 1800;

/** Units a second. A rolling ball rises no faster, or the push would launch it up a slanted arm. */
const ROLL_LIFT = 100;

/** Units a second at which a ball that would not roll off sinks through what holds it. */
const DROP_SPEED = 260;

/** Notes that a limb met a ball, and says whether the ball had flown free since the last one. */
export function noteContact(ball: Ball, flight: Flight): boolean {
  const { free } = flight;
  flight.free = false;
  flight.aloft = 0;
  flight.x = ball.x;
  flight.y = ball.y;
  return free;
}

/** Frees a ball that has flown clear, and rolls off one that is held for too long. */
export function shedIfHeld(world: World, ball: Ball, flight: Flight): void {
  if (flight.free) return;
  const rise = flight.y - ball.y;
  const far = length(ball.x - flight.x, rise) > DISTANCE;
  flight.aloft++;
  flight.held++;
  if (rise > RISE || (far && !flight.spent)) {
    Object.assign(flight, { free: true, spent: false, held: 0 });
  } else if (ball.ghost) ball.ghost = !far;
  else if (flight.aloft <= HELD_GAP && rise + climbOf(ball) <= RISE) shed(world, ball, flight);
}

/** About how many units higher a ball will get, against gravity and drag. */
function climbOf({ vy, gravity, drag }: Ball): number {
  return vy < 0 ? vy * vy / (2 * gravity - 1.2 * drag * vy) : 0;
}

function shed(world: World, ball: Ball, flight: Flight): void {
  if (!flight.spent) {
    if (flight.held < ROLL_AFTER) return;
    flight.spent = true;
    flight.held = 0;
    emit(world, "roll", { id: ball.id, x: ball.x, y: ball.y });
  }
  if (flight.held < DROP_AFTER) {
    ball.vx += (ball.vx < 0 ? -ROLL_PUSH : ROLL_PUSH) * TICK_SECONDS;
    ball.vy = Math.max(ball.vy, -ROLL_LIFT);
    return;
  }
  dropThrough(ball);
}

/** Drops a ball that goes nowhere, touched or not: one that limbs closed around only floats. */
export function dropIfStuck(ball: Ball, flight: Flight): void {
  if (length(ball.x - flight.stayX, ball.y - flight.stayY) > STUCK_DISTANCE) {
    flight.stayX = ball.x;
    flight.stayY = ball.y;
    flight.stayed = 0;
  } else if (++flight.stayed >= STUCK_AFTER && !ball.ghost) {
    noteContact(ball, flight);
    flight.spent = true;
    dropThrough(ball);
  }
}

function dropThrough(ball: Ball): void {
  ball.ghost = true;
  ball.vx = 0;
  ball.vy = Math.max(ball.vy, DROP_SPEED);
}
