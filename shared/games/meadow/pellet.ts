import { paceAt } from "../../kit/helping_hand.ts";
import { type Ball, length } from "../../physics/ball.ts";
import { emit } from "../../physics/scene.ts";
import { chance } from "../../world/random.ts";
import { addBall, type World } from "../../world/world.ts";
import { type Grasshopper, ID_BLOCK, SCALE } from "./field.ts";

/** Units. */
export const PELLET_RADIUS = 16;

/** Ticks from one of a grasshopper's chances to fire to its next. */
const FIRE_INTERVAL = 24;

/**
 * Its chances come this often while it is so many units to the side of the bee, and less than so
 * many above it. Such shots cross other lanes within reach, and are long enough to see coming.
 */
const BROADSIDE_INTERVAL = 8;
const BROADSIDE_ACROSS = 680;
const BROADSIDE_ABOVE = 260;

/** Ticks for which a deflected pellet blinks before it crumbles. */
const PELLET_BLINK = 40;

/** Units a second, at the difficulty `level`. */
function pelletSpeed(level: number): number {
  return (200 + 20 * level) * SCALE;
}

/** Takes a sitting grasshopper's chance to fire at the bee, if it has one in this tick. */
export function tryToFire(world: World, grasshopper: Grasshopper, body: Ball): void {
  const { id, age, toBeeX, toBeeY } = grasshopper;
  const broadside = Math.abs(toBeeX) > BROADSIDE_ACROSS && toBeeY < BROADSIDE_ABOVE;
  if (age % (broadside ? BROADSIDE_INTERVAL : FIRE_INTERVAL) !== 0) return;
  const attempt = age / BROADSIDE_INTERVAL;
  if (chance(world.seed, id, attempt) * 31 >= world.round.level + 1) return;
  const distance = length(toBeeX, toBeeY);
  const nx = distance > 0 ? toBeeX / distance : 0;
  const ny = distance > 0 ? toBeeY / distance : 1;
  const speed = pelletSpeed(world.round.level);
  const { x, y } = addBall(world, {
    id: id + 1 + attempt % (ID_BLOCK - 1),
    kind: "pellet",
    x: body.x + nx * body.radius,
    y: body.y + ny * body.radius,
    vx: nx * speed,
    vy: ny * speed,
    radius: PELLET_RADIUS,
    hitsBalls: false,
  });
  emit(world, "fire", { id, x, y, nx, ny });
}

/** Slows a pellet over a helped player's lane. */
export function pacePellet(world: World, pellet: Ball): void {
  const speed = length(pellet.vx, pellet.vy);
  if (pellet.ghost || speed === 0 || !world.players.some(({ helped }) => helped)) return;
  const scale = pelletSpeed(world.round.level) * paceAt(world, pellet.x) / speed;
  pellet.vx *= scale;
  pellet.vy *= scale;
}

/** Whether a deflected pellet has blinked for long enough. */
export function hasCrumbled(pellet: Ball, tick: number): boolean {
  return pellet.ghost && tick - pellet.touchedAt[pellet.lastSlot] >= PELLET_BLINK;
}
