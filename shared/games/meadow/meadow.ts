import { awardFor, BUSY_HANDS, LIFESAVER, POWERHOUSE } from "../../kit/awards.ts";
import { limbSwing } from "../../kit/limb_swing.ts";
import { type Ball, length, NONE } from "../../physics/ball.ts";
import { emit, type TickEvent } from "../../physics/scene.ts";
import type { Game } from "../../world/game.ts";
import { byId, count, earn, removeById, type World } from "../../world/world.ts";
import { aimInMeadow } from "./aim.ts";
import { FIRST_WAITS, levelOf, sendArrivals } from "./arrivals.ts";
import { addBee, beeOf, HEARTS, hurtBee, steerBee } from "./bee.ts";
import { BEE_ID, hasLeftField, type MeadowState } from "./field.ts";
import { tendFlowers } from "./flower.ts";
import { daze, knockAway, steerGrasshopper } from "./grasshopper.ts";
import { passMark } from "./mark.ts";
import { hasCrumbled, pacePellet } from "./pellet.ts";

const DEFLECT_POINTS = 5;
export const SWAT_POINTS = 10;

/** A limb that swings at this many units a second earns `SMASH_FACTOR` times a block's points. */
const SMASH_SPEED = 330;
const SMASH_FACTOR = 4;

/** Units. Stopping something this near to the bee is a save. */
const SAVE_DISTANCE = 200;

const SWATTER = awardFor("swats", "beesBodyguard");

const GUIDE = awardFor("flowers", "flowerFinder");

/**
 * The team steers a bee to flowers, and guards it from grasshoppers and their pellets.
 *
 * Its events: `fire` and `jump` (grasshopper `id`); `deflect` and `swat` (ball `id`, by `slot`) and
 * `flower`, each with its points as `value`; `ouch` and `mend`, with the hearts left; `swarm`,
 * with the new difficulty; and `mark`, as the bee starts to follow a hand of `slot`.
 */
export const meadow: Game<MeadowState, "meadow"> = {
  id: "meadow",
  scored: true,
  solidLimbs: true,
  awards: [SWATTER, GUIDE, LIFESAVER, BUSY_HANDS, POWERHOUSE],
  aim: aimInMeadow,

  start(world: World): MeadowState {
    const { round } = world;
    if (round.elapsed === 0) {
      round.lives = round.maxLives = round.difficulty === "cant-lose" ? 0 : HEARTS;
    }
    round.level = levelOf(round);
    addBee(world);
    return {
      mark: { slot: NONE, side: 1 },
      turns: [],
      grasshoppers: [],
      blink: 0,
      chain: 0,
      nectar: 0,
      sent: [0, 0],
      waits: [...FIRST_WAITS],
    };
  },

  steer(world: World, state: MeadowState): void {
    passMark(world, state);
    steerBee(world, state);
    for (const ball of world.balls) if (ball.kind === "pellet") pacePellet(world, ball);
    for (const grasshopper of state.grasshoppers) {
      steerGrasshopper(world, grasshopper, byId(world.balls, grasshopper.id)!);
    }
  },

  judge(world: World, state: MeadowState): void {
    // A ball's own events are in the order of time, and whichever comes first puts it out of play.
    for (let i = 0, end = world.events.length; i < end; i++) {
      const event = world.events[i];
      const ball = byId(world.balls, event.id);
      if (!ball || ball.ghost) continue;
      if (event.kind === "contact") repel(world, state, ball, event);
      else if (event.kind === "enter" && event.other === BEE_ID) strikeBee(world, state, ball);
    }
    tendFlowers(world, state);
    clearAway(world, state);
    sendArrivals(world, state);
  },
};

function repel(world: World, state: MeadowState, ball: Ball, contact: TickEvent): void {
  const grasshopper = byId(state.grasshoppers, ball.id);
  const swing = limbSwing(world, contact);
  const smashed = length(swing.x, swing.y) >= SMASH_SPEED;
  const value = (grasshopper ? SWAT_POINTS : DEFLECT_POINTS) * (smashed ? SMASH_FACTOR : 1);
  if (grasshopper) knockAway(grasshopper, ball, contact.nx, contact.ny);
  else ball.ghost = true;
  earn(world, contact.slot, value);
  emit(world, grasshopper ? "swat" : "deflect", { ...contact, value });

  if (grasshopper) count(world, contact.slot, "swats");
  const bee = beeOf(world);
  if (length(bee.x - contact.x, bee.y - contact.y) < SAVE_DISTANCE) {
    count(world, contact.slot, "saves");
  }
}

function strikeBee(world: World, state: MeadowState, ball: Ball): void {
  if (state.blink > 0) return;
  hurtBee(world, state, ball.id);
  const grasshopper = byId(state.grasshoppers, ball.id);
  if (grasshopper) daze(grasshopper, ball);
  else removeById(world.balls, ball.id);
}

function clearAway(world: World, state: MeadowState): void {
  for (let i = world.balls.length - 1; i >= 0; i--) {
    const ball = world.balls[i];
    if (!hasLeftField(ball) && !(ball.kind === "pellet" && hasCrumbled(ball, world.tick))) continue;
    world.balls.splice(i, 1);
    removeById(state.grasshoppers, ball.id);
  }
}
