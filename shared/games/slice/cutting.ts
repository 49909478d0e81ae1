/** What a cut does. Events name the fruit as `other`, and give the way of the cut as `nx`, `ny`. */
import { JOINT } from "../../body/skeleton.ts";
import { handRadius, isHelped } from "../../kit/helping_hand.ts";
import { poseOf } from "../../kit/poses.ts";
import { hasShown } from "../../kit/reach.ts";
import { length, NONE } from "../../physics/ball.ts";
import { emit } from "../../physics/scene.ts";
import { TICKS_PER_SECOND } from "../../physics/tick.ts";
import { ARENA_HEIGHT } from "../../world/arena.ts";
import { count, earn, type World } from "../../world/world.ts";
import { type Stroke, strokeThrough, sweepArms } from "./blades.ts";
import { type Fruit, isLit, placeAt } from "./fruit.ts";
import { pour } from "./jug.ts";
import type { SliceState } from "./state.ts";

const POINTS = { plain: 10, star: 30, giant: 50 };

/** The factor on a fruit's points goes up with each cut of one swing, as far as this. */
const MAX_COMBO = 5;

/** Ticks. A swing is over when the hands have been slow for the first, or cut nothing for the second. */
const SWING_PAUSE = 6;
const SWING_GAP = 24;

/** Ticks in which a giant's second cut must follow its first. */
export const GIANT_TICKS = TICKS_PER_SECOND;

/** Ticks after which the same hand's cut is a new one, for someone who plays with one. */
const SECOND_SWING = 15;

/** The share of a bomb's radius that a cut must come within. A graze is forgiven. */
const BOMB_CORE = 0.7;

const place = { x: 0.5, y: 0.5 };

/** Judges one player's arms against all that is in the air at `now`. */
export function cutFruit(world: World, state: SliceState, slot: number, now: number): void {
  if (!sweepArms(world, slot)) return;
  const swing = state.swings[slot];
  if (now - swing.fastAt > SWING_PAUSE) swing.cuts = 0;
  swing.fastAt = now;
  const edge = handRadius(world, slot);
  for (const fruit of state.fruits) {
    if (fruit.parted || placeAt(fruit, now, place).y > ARENA_HEIGHT) continue;
    if (fruit.kind === "bomb" && !isLit(fruit, now)) continue;
    const radius = fruit.kind === "bomb" ? fruit.radius * BOMB_CORE : fruit.radius + edge;
    for (let hand = 0; hand < 2 && !fruit.parted; hand++) {
      const stroke = strokeThrough(place, radius, hand);
      if (!stroke) continue;
      if (fruit.kind === "giant") cutGiant(world, state, fruit, slot, stroke, now);
      else {
        mark(fruit, slot, stroke, now);
        if (fruit.kind === "bomb") setOff(world, state, fruit);
        else part(world, state, fruit);
      }
    }
  }
}

function mark(fruit: Fruit, slot: number, { hand, dx, dy }: Stroke, now: number): void {
  const size = length(dx, dy);
  fruit.cutAt = now;
  fruit.cutBy = slot;
  fruit.cutHand = hand;
  fruit.cutX = dx / size;
  fruit.cutY = dy / size;
}

function report(world: World, kind: string, fruit: Fruit, value = 0): void {
  const { id: other, cutBy: slot, cutX: nx, cutY: ny } = fruit;
  emit(world, kind, { other, slot, x: place.x, y: place.y, nx, ny, value });
}

function part(world: World, state: SliceState, fruit: Fruit): void {
  const { cutBy: slot, cutAt, cutX, cutY } = fruit;
  const swing = state.swings[slot];
  const hasTurned = swing.x * cutX + swing.y * cutY < 0;
  if (hasTurned || cutAt - swing.cutAt > SWING_GAP) swing.cuts = 0;
  Object.assign(swing, { cuts: swing.cuts + 1, cutAt, x: cutX, y: cutY });
  const points = POINTS[fruit.kind === "star" ? "star" : "plain"] * Math.min(swing.cuts, MAX_COMBO);
  fruit.parted = true;
  earn(world, slot, points);
  count(world, slot, "fruit");
  if (swing.cuts === 2) count(world, slot, "combos");
  report(world, "cut", fruit, points);
  if (swing.cuts > 1) report(world, "combo", fruit, swing.cuts);
  pour(world, state, 1);
}

function cutGiant(
  world: World,
  state: SliceState,
  fruit: Fruit,
  slot: number,
  stroke: Stroke,
  now: number,
): void {
  const first = now - fruit.cutAt <= GIANT_TICKS ? fruit.cutBy : NONE;
  if (first === slot && !finishesAlone(world, state, fruit, stroke, now)) {
    // The friend has a second from this player's latest swing.
    if (now - fruit.cutAt >= SECOND_SWING) mark(fruit, slot, stroke, now);
    return;
  }
  mark(fruit, slot, stroke, now);
  if (first === NONE) return report(world, "notch", fruit);
  fruit.parted = true;
  for (const each of first === slot ? [slot] : [first, slot]) {
    earn(world, each, POINTS.giant);
    count(world, each, "giants");
  }
  report(world, "giant", fruit, POINTS.giant * (first === slot ? 1 : 2));
  pour(world, state, 4);
}

/** With no friend in the picture the other hand will do, or a second swing of an only hand. */
function finishesAlone(
  world: World,
  { reaches }: SliceState,
  { cutBy, cutHand, cutAt }: Fruit,
  stroke: Stroke,
  now: number,
): boolean {
  if (world.players.some(({ slot }) => slot !== cutBy && poseOf(world, slot))) return false;
  if (stroke.hand !== cutHand) return true;
  const hasBoth = hasShown(reaches[cutBy], JOINT.l_hand) && hasShown(reaches[cutBy], JOINT.r_hand);
  return (isHelped(world, cutBy) || !hasBoth) && now - cutAt >= SECOND_SWING;
}

/** The blast takes every other bomb with it, so that one wild swing costs one heart. */
function setOff(world: World, state: SliceState, bomb: Fruit): void {
  const { round } = world;
  for (const fruit of state.fruits) {
    if (fruit.kind !== "bomb" || fruit.parted) continue;
    fruit.parted = true;
    fruit.cutAt = bomb.cutAt;
  }
  state.juice /= 2;
  state.swings[bomb.cutBy].cuts = 0;
  if (round.maxLives > 0 && --round.lives <= 0) world.phase = "results";
  report(world, "boom", bomb, round.lives);
}
