import { paceAt } from "../../kit/helping_hand.ts";
import { type Ball, length } from "../../physics/ball.ts";
import { Gap } from "../../physics/gap.ts";
import { emit } from "../../physics/scene.ts";
import { TICK_SECONDS } from "../../physics/tick.ts";
import { addBall, type World } from "../../world/world.ts";
import { beeOf } from "./bee.ts";
import { GRASS_SPEED, type Grasshopper, isOnScreen, type MeadowState, SCALE } from "./field.ts";
import { tryToFire } from "./pellet.ts";

/** Units, at full size. */
export const GRASSHOPPER_RADIUS = 46;
const SITTING_SIZE = 0.8;

/** Units. It jumps while the bee is between these distances. */
const BAND_NEAR = 180 * SCALE;
export const BAND_FAR = 200 * SCALE;

/** Units a second. */
export const JUMP_SPEED = 400 * SCALE;

/** Ticks that it takes to grow to full size, and to land: 0.2 s. */
const GROW_TICKS = 12;
const LAND_TICKS = 12;

/** Per second. A critically damped spring this stiff rounds corners and settles in a landing. */
const STIFFNESS = 22;

/** Units that a swat sends it, and ticks that it then blinks: until it is well down again. */
const SWAT_DISTANCE = 1000;
const GRASSHOPPER_BLINK = 100;

/** Ticks for which each of the four frames of a wing beat shows. */
const WING_TICKS = 2;
export const WING_FRAMES = 4;

const gap = new Gap();

export function addGrasshopper(
  world: World,
  state: MeadowState,
  id: number,
  x: number,
  y: number,
): Grasshopper {
  const bee = beeOf(world);
  const radius = GRASSHOPPER_RADIUS * SITTING_SIZE;
  const kind = "grasshopper";
  addBall(world, { id, kind, x, y, vy: GRASS_SPEED, radius, ghost: true, hitsBalls: false });
  const grasshopper: Grasshopper = {
    id,
    mood: "sit",
    moodAge: 0,
    age: 0,
    targetX: x,
    // As far ahead as the spring trails it, so that it drifts with the grass from the first tick.
    targetY: y + GRASS_SPEED * (2 / STIFFNESS - TICK_SECONDS),
    endX: x,
    endY: y,
    toBeeX: bee.x - x,
    toBeeY: bee.y - y,
    blink: 0,
  };
  state.grasshoppers.push(grasshopper);
  return grasshopper;
}

/** The frame of its wing beat, from 0. Its wings are folded unless it jumps. */
export function wingFrame({ mood, moodAge }: Grasshopper): number | undefined {
  return mood === "jump" ? Math.floor(moodAge / WING_TICKS) % WING_FRAMES : undefined;
}

/** One tick of sit, jump, land, sit. */
export function steerGrasshopper(world: World, grasshopper: Grasshopper, body: Ball): void {
  grasshopper.age++;
  grasshopper.moodAge++;
  if (grasshopper.blink > 0) grasshopper.blink--;
  const inBand = watchBee(world, grasshopper, body);
  if (grasshopper.mood === "land" && grasshopper.moodAge >= LAND_TICKS) turn(grasshopper, "sit");
  if (grasshopper.mood === "sit") {
    if (inBand) takeOff(world, grasshopper, body);
    else if (isOnScreen(body)) tryToFire(world, grasshopper, body);
  }
  if (grasshopper.mood === "jump") leap(grasshopper, paceAt(world, body.x));
  else grasshopper.targetY += GRASS_SPEED * TICK_SECONDS;

  body.ghost = grasshopper.mood !== "jump" || grasshopper.blink > 0;
  body.radius = GRASSHOPPER_RADIUS * sizeOf(grasshopper);
  body.vx += pull(grasshopper.targetX - body.x, body.vx);
  body.vy += pull(grasshopper.targetY - body.y, body.vy);
}

/** Makes it blink, and touch nothing. */
export function daze(grasshopper: Grasshopper, body: Ball): void {
  grasshopper.blink = GRASSHOPPER_BLINK;
  body.ghost = true;
}

/** Sends a swatted grasshopper on the way that the limb struck it. */
export function knockAway(grasshopper: Grasshopper, body: Ball, nx: number, ny: number): void {
  daze(grasshopper, body);
  const speed = length(body.vx, body.vy);
  const dx = speed > 1 ? body.vx / speed : nx;
  const dy = speed > 1 ? body.vy / speed : ny;
  grasshopper.targetX = body.x + body.vx * 2 / STIFFNESS;
  grasshopper.targetY = body.y + body.vy * 2 / STIFFNESS;
  grasshopper.endX = body.x + dx * SWAT_DISTANCE;
  grasshopper.endY = body.y + dy * SWAT_DISTANCE;
}

/** Faces the bee, and says whether it was in the band at any moment since the last tick. */
function watchBee(world: World, grasshopper: Grasshopper, body: Ball): boolean {
  const bee = beeOf(world);
  const { toBeeX: wasX, toBeeY: wasY } = grasshopper;
  const x = grasshopper.toBeeX = bee.x - body.x;
  const y = grasshopper.toBeeY = bee.y - body.y;
  const nearest = gap.toSegment(-wasX, -wasY, x - wasX, y - wasY).distance;
  return nearest <= BAND_FAR && Math.max(length(wasX, wasY), length(x, y)) >= BAND_NEAR;
}

function takeOff(world: World, grasshopper: Grasshopper, body: Ball): void {
  turn(grasshopper, "jump");
  grasshopper.endX = body.x + 2 * grasshopper.toBeeX;
  grasshopper.endY = body.y + 2 * grasshopper.toBeeY;
  // One that starts under a player must not count as swatted.
  body.slipping = true;
  emit(world, "jump", { id: body.id, x: body.x, y: body.y });
}

function leap(grasshopper: Grasshopper, pace: number): void {
  const dx = grasshopper.endX - grasshopper.targetX;
  const dy = grasshopper.endY - grasshopper.targetY;
  const left = length(dx, dy);
  const stride = JUMP_SPEED * pace * TICK_SECONDS;
  const share = left > stride ? stride / left : 1;
  grasshopper.targetX += dx * share;
  grasshopper.targetY += dy * share;
  if (share === 1) turn(grasshopper, "land");
}

function turn(grasshopper: Grasshopper, mood: Grasshopper["mood"]): void {
  grasshopper.mood = mood;
  grasshopper.moodAge = 0;
}

function sizeOf({ mood, moodAge }: Grasshopper): number {
  if (mood === "sit") return SITTING_SIZE;
  const grown = mood === "jump" ? Math.min(1, moodAge / GROW_TICKS) : 1 - moodAge / LAND_TICKS;
  return SITTING_SIZE + (1 - SITTING_SIZE) * grown;
}

/** The spring's change of speed in one tick, along one axis. */
function pull(offset: number, speed: number): number {
  return STIFFNESS * (STIFFNESS * offset - 2 * speed) * TICK_SECONDS;
}
