import { type Ball, limitSpeed } from "./ball.ts";
import { bounce, GENTLE_SPEED, isSqueeze } from "./bounce.ts";
import type { Scene } from "./scene.ts";
import { Path } from "./sweep.ts";
import { TICK_SECONDS } from "./tick.ts";
import { Touch } from "./touch.ts";
import { enterTriggers } from "./triggers.ts";

/** Bounces in one flight. A ball that needs more is wedged, and waits for the next tick. */
const MAX_BOUNCES = 16;

/** A ball squeezed this often in one flight has no room left, and slips out through the limbs. */
const PINCHED = 3;

/** Units. An overlap up to this deep is rounding, and is left alone. */
const SLOP = 1;

/** Units a tick at which a ball is eased out of what it overlaps. It gains no speed by it. */
const EASE = 4;

/** A ball outruns the surface that it left by this share, and by this many units a tick. */
const OUTRUN_SHARE = 0.15;
const OUTRUN = 0.01;

const path = new Path();
const touch = new Touch();

/** Moves a ball between two times in the tick, bouncing it off each limb and solid on its way. */
export function fly(ball: Ball, from: number, to: number, scene: Scene): void {
  aim(ball, from, to);
  if (ball.ghost) return advance(ball, to);
  let touched = touch.find(path, scene, ball.slipping);
  if (ball.slipping && !touch.inLimb) {
    ball.slipping = false;
    touched = touch.find(path, scene, false);
  }
  if (touch.depth > SLOP) {
    easeOut();
    touched = touch.find(path, scene, ball.slipping);
  }
  for (let bounces = 0, squeezes = 0; bounces < MAX_BOUNCES; bounces++) {
    const until = touched ? touch.time : to;
    enterTriggers(ball, path, touch, until, scene);
    advance(ball, until);
    if (!touched) return;
    if (isSqueeze(ball, touch)) squeezes++;
    bounce(ball, touch, scene);
    if (squeezes >= PINCHED && !ball.slipping) {
      ball.slipping = true;
      limitSpeed(ball, GENTLE_SPEED);
    }
    aim(ball, until, to);
    keepAhead();
    touched = touch.find(path, scene, ball.slipping);
  }
}

/** Sets the path to the chord of the ball's arc, which strays from it by 0.03 units at most. */
function aim(ball: Ball, from: number, to: number): void {
  path.x = ball.x;
  path.y = ball.y;
  path.dx = ball.vx * TICK_SECONDS;
  path.dy = (ball.vy + ball.gravity * TICK_SECONDS * (to - from) / 2) * TICK_SECONDS;
  path.from = from;
  path.to = to;
  path.radius = ball.radius;
}

function advance(ball: Ball, until: number): void {
  const time = until - path.from;
  ball.x += path.dx * time;
  ball.y += path.dy * time;
  ball.vy += ball.gravity * TICK_SECONDS * time;
}

/** Eases a little sideways too, so that a ball caught squarely between two limbs gets out. */
function easeOut(): void {
  const ease = Math.min(touch.depth, EASE);
  const side = touch.outY > 0 || (touch.outY === 0 && touch.outX > 0) ? 0.25 : -0.25;
  path.dx += (touch.outX + touch.outY * side) * ease;
  path.dy += (touch.outY - touch.outX * side) * ease;
}

/** A limb that is faster than the speed cap shoves the ball ahead, and never overtakes it. */
function keepAhead(): void {
  const needed = touch.advance + Math.abs(touch.advance) * OUTRUN_SHARE + OUTRUN;
  const lacking = needed - (path.dx * touch.nx + path.dy * touch.ny);
  if (lacking <= 0) return;
  path.dx += touch.nx * lacking;
  path.dy += touch.ny * lacking;
}
