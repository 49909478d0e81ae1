/** Who holds which of the team's paddles, and where they take it. */
import { sampleBody, tweenAt } from "../../body/body.ts";
import { HAND_SPREAD } from "../../body/hands.ts";
import { createPose, GRIP_LEFT, GRIP_RIGHT, type Pose } from "../../body/pose.ts";
import { HAND_JOINTS, hasJoint } from "../../body/skeleton.ts";
import { NONE } from "../../physics/ball.ts";
import type { Collider } from "../../physics/collider.ts";
import { emit } from "../../physics/scene.ts";
import type { Lane } from "../../world/arena.ts";
import { laneOf, playerAt, type World } from "../../world/world.ts";
import { drive, halfWidthOf, paddleOf } from "./court.ts";

/** Units a second. A held paddle keeps up with any hand, and slides over when it is first taken. */
const PADDLE_SPEED = 4200;

/** Units around a paddle that count as on it: a fingertip's width on a phone, yet under half a row. */
const GRAB_MARGIN = 70;

/** Units. Two hands this near to one pointer's layout are that pointer, not two fingers. */
const PAIR_TOLERANCE = 6;

/** The share of the span below the shoulders from which a hand's height is measured: the hips. */
const LOWEST_HAND = 0.3;

const GRIPS = [GRIP_LEFT, GRIP_RIGHT];

const pose = createPose();

/** Lets each player take, move and let go of paddles. One that nobody holds stands still. */
export function movePaddles(world: World): void {
  for (const paddle of world.colliders) {
    if (paddle.kind !== "paddle") continue;
    paddle.vx = 0;
    if (!playerAt(world, paddle.holder)) paddle.holder = NONE;
  }
  for (const { slot, input } of world.players) {
    sampleBody(world.bodies[slot], world.tick, pose);
    if (isStalled(world, slot)) continue;
    if (input === "pointer") holdByPressing(world, slot, pressesOf(pose));
    else if (input === "keyboard") holdOwn(world, slot, middleOfHands(pose));
    else holdOwn(world, slot, raisedHandX(pose, laneOf(world, slot)));
  }
}

/**
 * Whether a player with no camera has fallen silent. Their finger may well be down still, and far
 * from the paddle when it is next heard of, so they keep what they hold unless a friend takes it.
 */
function isStalled(world: World, slot: number): boolean {
  const input = playerAt(world, slot)?.input;
  return (input === "pointer" || input === "keyboard") && !tweenAt(world.bodies[slot], world.tick);
}

function isFree(world: World, { holder }: Collider): boolean {
  return holder === NONE || isStalled(world, holder);
}

function middleOfHands({ joints, seen }: Pose): number | undefined {
  const [left, right] = HAND_JOINTS;
  if (!hasJoint(seen, left) || !hasJoint(seen, right)) return undefined;
  return (joints[left * 2] + joints[right * 2]) / 2;
}

interface Press {
  x: number;
  y: number;
}

/** Where a player with no camera presses: between their hands, or under each of two fingers. */
function pressesOf({ joints, seen, grip }: Pose): Press[] {
  if (grip === 0) return [];
  const [left, right] = HAND_JOINTS.map((hand) => ({
    x: joints[hand * 2],
    y: joints[hand * 2 + 1],
  }));
  const paired = HAND_JOINTS.every((hand) => hasJoint(seen, hand)) &&
    Math.abs(right.x - left.x - 2 * HAND_SPREAD) + Math.abs(right.y - left.y) <= PAIR_TOLERANCE;
  if (paired) return [{ x: (left.x + right.x) / 2, y: left.y }];
  return [left, right].filter((_, side) => grip & GRIPS[side] && hasJoint(seen, HAND_JOINTS[side]));
}

/**
 * Where a camera player holds their paddle, if a hand grips, as one seen above the hips does. With
 * both up the higher counts for much more, so that the paddle never jumps from one to the other.
 */
function raisedHandX({ joints, seen, grip }: Pose, lane: Lane): number | undefined {
  const lowest = lane.shoulderY + LOWEST_HAND * lane.span;
  let sum = 0;
  let weights = 0;
  for (let side = 0; side < HAND_JOINTS.length; side++) {
    const hand = HAND_JOINTS[side];
    if (!(grip & GRIPS[side]) || !hasJoint(seen, hand)) continue;
    const height = Math.max(1, lowest - joints[hand * 2 + 1]);
    const weight = height * height * height;
    sum += joints[hand * 2] * weight;
    weights += weight;
  }
  return weights > 0 ? sum / weights : undefined;
}

/** Holds the paddle of the player's own colour at `x`, unless someone else has it. */
function holdOwn(world: World, slot: number, x: number | undefined): void {
  const own = paddleOf(world, slot)!;
  const holds = x !== undefined && (own.holder === slot || isFree(world, own));
  if (holds) hold(world, own, slot, x);
  letGo(world, slot, holds ? [own] : []);
}

/** Presses keep the paddles that the player holds, nearest first. Any other takes what it is on. */
function holdByPressing(world: World, slot: number, presses: Press[]): void {
  const paddles = world.colliders.filter(({ kind }) => kind === "paddle");
  const offers = presses.flatMap((press) =>
    paddles
      .filter((paddle) => paddle.holder === slot || isFree(world, paddle) && isUnder(paddle, press))
      .map((paddle) => ({
        press,
        paddle,
        rank: paddle.holder === slot ? 0 : 1,
        distance: Math.abs(paddle.x - press.x) + Math.abs(paddle.y - press.y),
      }))
  ).sort((a, b) => a.rank - b.rank || a.distance - b.distance);
  const kept: Collider[] = [];
  const busy: Press[] = [];
  for (const { press, paddle } of offers) {
    if (kept.includes(paddle) || busy.includes(press)) continue;
    kept.push(paddle);
    busy.push(press);
    hold(world, paddle, slot, press.x);
  }
  letGo(world, slot, kept);
}

function isUnder(paddle: Collider, { x, y }: Press): boolean {
  return Math.abs(x - paddle.x) <= halfWidthOf(paddle) + GRAB_MARGIN &&
    Math.abs(y - paddle.y) <= paddle.radius + GRAB_MARGIN;
}

function hold(world: World, paddle: Collider, slot: number, x: number): void {
  if (paddle.holder !== slot) emit(world, "grab", { other: paddle.id, slot, x, y: paddle.y });
  paddle.holder = slot;
  drive(paddle, x, PADDLE_SPEED);
}

function letGo(world: World, slot: number, kept: readonly Collider[]): void {
  for (const paddle of world.colliders) {
    if (paddle.holder === slot && !kept.includes(paddle)) paddle.holder = NONE;
  }
}
