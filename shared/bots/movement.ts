import type { Side } from "../body/skeleton.ts";
import { length } from "../physics/ball.ts";
import { clamp } from "../physics/clamp.ts";
import { TICK_SECONDS } from "../physics/tick.ts";
import type { Aim, PostureAim } from "../world/aim.ts";
import { ARENA_WIDTH, type Lane } from "../world/arena.ts";
import { type Ability, PRACTISED } from "./ability.ts";
import { ARM, type Hand, type Posture, SHOULDER } from "./posture.ts";

/** Ticks between a bot's poses: 30 a second, as from a good camera. */
export const BOT_POSE_TICKS = 2;
const POSE_SECONDS = BOT_POSE_TICKS * TICK_SECONDS;

/** Arm spans a second. A span is about 1.75 m, so a side step makes 2 m/s. */
const WALK_SPEED = 1.15;
const CROUCH_SPEED = 0.8;

/** The share of the way left that a hand covers in one pose. It trails its goal by `LAG` ticks. */
const HAND_EASE = 0.5;
const LAG = BOT_POSE_TICKS * (1 / HAND_EASE - 1);

/** Ticks that a swing runs before it meets the ball, and after. */
const WIND_UP = 7;
const FOLLOW_THROUGH = 6;

/** Shares of the arm span: a hand's easiest distance to the side, and tiptoes. */
const EASY_REACH = 0.29;
const TIPTOE = 0.03;

/** A posture, and the limits within which it moves. */
export interface Figure extends Posture {
  readonly ability: Ability;
}

/** Stands in the middle of a lane with its arms hanging. */
export function createPosture({ centre, shoulderY, span }: Lane, ability = PRACTISED): Figure {
  const hand = (out: number): Hand => ({
    x: out * 0.17 * span,
    y: 0.335 * span,
    alongX: 0,
    alongY: 1,
  });
  return { ability, span, x: centre, y: shoulderY, pace: 0, l: hand(-1), r: hand(1) };
}

/**
 * Moves a posture on by one pose, no faster than a person could.
 * `beat` swings slowly between -1 and 1, and keeps a waiting body alive.
 */
export function move(
  posture: Figure,
  lane: Lane,
  aim: Aim | PostureAim | undefined,
  tick: number,
  beat: number,
): void {
  const { span } = lane;
  posture.span = span;
  if (!aim) {
    walk(posture, lane, lane.centre + beat * 0.04 * span, 0);
    crouch(posture, lane, lane.shoulderY + (1 - beat * beat) * 0.015 * span);
    rest(posture, "l", 0.3, 0.08 + beat * 0.04);
    rest(posture, "r", 0.3, 0.08 - beat * 0.04);
    return;
  }

  if ("chest" in aim) return takePosture(posture, lane, aim);

  const { facingX = 0, facingY = -1, spread } = aim;
  const swing = swingAt(aim, tick + LAG);
  const side = posture.ability.arm ?? (aim.x < posture.x ? "l" : "r");
  const aside = spread !== undefined ? 0 : (side === "l" ? -1 : 1) * EASY_REACH * span;
  walk(posture, lane, aim.x - aside, aim.roam ?? span / 4);
  crouch(posture, lane, clamp(lane.shoulderY, aim.y - 0.2 * span, aim.y + 0.3 * span));
  const x = aim.x + facingX * swing - posture.x;
  const y = aim.y + facingY * swing - posture.y;
  if (spread === undefined) {
    const out = side === "l" ? -1 : 1;
    reach(posture, side, x, y, -facingY * out, facingX * out);
    rest(posture, side === "l" ? "r" : "l", 0.21 + beat * 0.02, 0.33);
  } else {
    reach(posture, "l", x + facingY * spread, y - facingX * spread, facingY, -facingX);
    reach(posture, "r", x - facingY * spread, y + facingX * spread, -facingY, facingX);
  }
}

/** Units by which a swinging hand is past its aim's point at a tick: negative while it winds up. */
export function swingAt(aim: Aim, tick: number): number {
  const ticks = clamp(tick - (aim.tick ?? tick - LAG), -WIND_UP, FOLLOW_THROUGH);
  return (aim.speed ?? 0) * TICK_SECONDS * ticks;
}

function takePosture(posture: Figure, lane: Lane, { chest, left, right }: PostureAim): void {
  walk(posture, lane, chest.x, lane.span / 4);
  crouch(posture, lane, chest.y);
  for (const [side, hand] of [["l", left], ["r", right]] as const) {
    const x = hand.x - posture.x;
    const y = hand.y - posture.y;
    const distance = Math.max(1, length(x, y));
    reach(posture, side, x, y, x / distance, y / distance);
  }
}

function walk(posture: Figure, { centre, width, span }: Lane, x: number, roam: number): void {
  const range = Math.min(width / 2 + roam, posture.ability.stray * span);
  const margin = SHOULDER * span;
  const goal = clamp(clamp(x, centre - range, centre + range), margin, ARENA_WIDTH - margin);
  const fullStep = WALK_SPEED * span * POSE_SECONDS;
  // Close to the goal it slows, and its pace takes a few poses to change, as a body has weight.
  posture.pace += (clamp((goal - posture.x) / (fullStep * 5), -1, 1) - posture.pace) * 0.45;
  posture.x += posture.pace * fullStep;
}

function crouch(posture: Figure, { shoulderY, span }: Lane, y: number): void {
  const goal = clamp(y, shoulderY - TIPTOE * span, shoulderY + posture.ability.crouch * span);
  const fullStep = CROUCH_SPEED * span * POSE_SECONDS;
  posture.y += clamp((goal - posture.y) * 0.3, -fullStep, fullStep);
}

/** Lets a hand go to a place given in arm spans, outwards and downwards from the chest. */
function rest(posture: Figure, side: Side, outwards: number, down: number): void {
  const out = side === "l" ? -1 : 1;
  const { span } = posture;
  reach(posture, side, out * outwards * span, down * span, out * 0.6, down * 5 - 0.8);
}

/** Moves a hand towards a place given from the chest, and turns it to lie along a direction. */
function reach(
  posture: Figure,
  side: Side,
  x: number,
  y: number,
  alongX: number,
  alongY: number,
): void {
  const { span, ability } = posture;
  if (ability.arm && ability.arm !== side) return;
  const hand = posture[side];
  const shoulderX = (side === "l" ? -1 : 1) * SHOULDER * span;
  const within = Math.min(1, ARM * span / Math.max(1, length(x - shoulderX, y)));
  const dx = shoulderX + (x - shoulderX) * within - hand.x;
  const dy = y * within - hand.y;
  const share = Math.min(
    HAND_EASE,
    ability.handSpeed * span * POSE_SECONDS / Math.max(1, length(dx, dy)),
  );
  hand.x += dx * share;
  hand.y += dy * share;

  const turnedX = hand.alongX + alongX * 0.6;
  const turnedY = hand.alongY + alongY * 0.6;
  const size = length(turnedX, turnedY);
  if (size === 0) return;
  hand.alongX = turnedX / size;
  hand.alongY = turnedY / size;
}
