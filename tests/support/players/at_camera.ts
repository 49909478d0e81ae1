/** People in front of a camera, as they truly move. `tracked.ts` adds the lag and the noise. */
import { createPose } from "../../../shared/body/pose.ts";
import { JOINT } from "../../../shared/body/skeleton.ts";
import { type Ability, PRACTISED } from "../../../shared/bots/ability.ts";
import { Bot } from "../../../shared/bots/bot.ts";
import { createPosture } from "../../../shared/bots/movement.ts";
import { applyPosture } from "../../../shared/bots/posture.ts";
import { TICKS_PER_SECOND } from "../../../shared/physics/tick.ts";
import type { Game } from "../../../shared/world/game.ts";
import { chance } from "../../../shared/world/random.ts";
import { laneOf, type World } from "../../../shared/world/world.ts";
import { gameIn } from "../world/games.ts";
import { loadTakes, playTake } from "../world/mocap.ts";
import type { Mover } from "./styles.ts";

/** Arm spans, about 20 cm: how far someone leans without taking a step. */
const LEAN = 0.12;

/** Answers after 300 to 400 ms, and moves a hand at 2.5 m/s. */
const FIRST_TIMER: Ability = { reactionTicks: 18, handSpeed: 1.45, stray: LEAN, crouch: 0.12 };
const SEATED: Ability = { ...PRACTISED, stray: LEAN, crouch: 0.06 };

/** The joints from the chest up. */
const UPPER_BODY = (1 << JOINT.l_hip) - 1 & ~(1 << JOINT.spine_base);

/** Ticks for which a first-timer either tries or only watches. */
const SPELL_TICKS = 90;

/** Seconds for which a flailing player keeps to one recording. */
const TAKE_SECONDS = 5;

let takes: ReturnType<typeof loadTakes> | undefined;

/** Stands in its lane with its arms down. */
export function still(slot: number): Mover {
  const pose = createPose();
  return (world) => {
    applyPosture(pose, createPosture(laneOf(world, slot)));
    return pose;
  };
}

/** Moves as recorded people do, with no eye on the game. */
export function flailing(slot: number, seed: number): Mover {
  const pose = createPose();
  const all = takes ??= loadTakes();
  return (world) => {
    const seconds = world.tick / TICKS_PER_SECOND + chance(seed, slot, -1) * TAKE_SECONDS;
    const pick = chance(seed, slot, Math.floor(seconds / TAKE_SECONDS));
    return playTake(all[Math.floor(pick * all.length)], seconds, laneOf(world, slot), pose);
  };
}

export function aiming(slot: number, seed: number, ability = PRACTISED): Mover {
  const bot = new Bot(slot, seed, ability);
  return (world) => bot.pose(world, gameIn(world));
}

/** Leans but takes no step, and is seen from the chest up. */
export function seated(slot: number, seed: number): Mover {
  const aim = aiming(slot, seed, SEATED);
  return (world) => {
    const pose = aim(world)!;
    pose.seen &= UPPER_BODY;
    return pose;
  };
}

/** Stays on the spot, and lets one arm hang. */
export function oneArmed(slot: number, seed: number): Mover {
  return aiming(slot, seed, { ...PRACTISED, stray: LEAN, arm: (slot + seed) % 2 ? "l" : "r" });
}

/**
 * Is slow, stays on the spot, and tries for half of what comes: an aim with a `tick` is taken or
 * left whole, and one without is followed half of the time.
 */
export function firstTimer(slot: number, seed: number): Mover {
  const bot = new Bot(slot, seed, FIRST_TIMER);
  const aim: Game["aim"] = (world: World, state) => {
    const aim = gameIn(world).aim?.(world, state, slot);
    const due = (aim && "tick" in aim ? aim.tick : undefined) ?? world.tick;
    return chance(seed, slot, Math.floor(due / SPELL_TICKS)) < 0.5 ? aim : undefined;
  };
  let halfHearted: Game | undefined;
  return (world) => bot.pose(world, halfHearted ??= { ...gameIn(world), aim });
}
