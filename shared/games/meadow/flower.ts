import { countMiss } from "../../kit/helping_hand.ts";
import { circle, type Collider } from "../../physics/collider.ts";
import { overlaps } from "../../physics/overlap.ts";
import { emit } from "../../physics/scene.ts";
import { addCollider, byId, count, earn, removeById, type World } from "../../world/world.ts";
import { beeOf, mendBee } from "./bee.ts";
import { FIELD_MARGIN, GRASS_SPEED, hasLeftField, type MeadowState } from "./field.ts";

/** Units. */
export const FLOWER_RADIUS = 58;

/** A flower is worth this, times the flowers visited in a row, up to `LONGEST_CHAIN`. */
const FLOWER_POINTS = 20;
export const LONGEST_CHAIN = 5;

/** This many flowers mend a heart. */
export const NECTAR_FOR_HEART = 2;

export function addFlower(world: World, id: number, x: number, y = -FIELD_MARGIN): Collider {
  const shape = circle(x, y, FLOWER_RADIUS);
  return addCollider(world, { ...shape, id, kind: "flower", solid: false, vy: GRASS_SPEED });
}

/** Picks the flowers that the bee is at, and removes those that it missed. */
export function tendFlowers(world: World, state: MeadowState): void {
  const bee = beeOf(world);
  for (let i = world.colliders.length - 1; i >= 0; i--) {
    const flower = world.colliders[i];
    if (flower === bee) continue;
    if (state.blink === 0 && overlaps(bee, flower)) visit(world, state, flower);
    else if (hasLeftField(flower)) miss(world, state, flower);
    else continue;
    removeById(state.turns, flower.id);
    world.colliders.splice(i, 1);
  }
}

function miss(world: World, state: MeadowState, { id }: Collider): void {
  state.chain = 0;
  const turn = byId(state.turns, id);
  if (turn) countMiss(world, turn.slot);
}

function visit(world: World, state: MeadowState, { id, x, y }: Collider): void {
  const { round } = world;
  const value = FLOWER_POINTS * Math.min(++state.chain, LONGEST_CHAIN);
  const { slot } = state.mark;
  earn(world, slot, value);
  count(world, slot, "flowers");
  emit(world, "flower", { other: id, slot, x, y, value });

  if (round.lives === round.maxLives || ++state.nectar < NECTAR_FOR_HEART) return;
  state.nectar = 0;
  mendBee(world);
}
