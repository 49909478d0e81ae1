/** Players who aim as a bot does, but seated at a camera, or with a pointer or the keys. */
import { placeHands } from "../../shared/body/hands.ts";
import { createPose, GRIP_LEFT, GRIP_RIGHT } from "../../shared/body/pose.ts";
import { JOINT } from "../../shared/body/skeleton.ts";
import { REACTION_TICKS } from "../../shared/bots/aim.ts";
import { Bot, BOT_POSE_TICKS } from "../../shared/bots/bot.ts";
import { clamp } from "../../shared/physics/clamp.ts";
import { TICK_SECONDS } from "../../shared/physics/tick.ts";
import type { Aim } from "../../shared/world/aim.ts";
import type { World } from "../../shared/world/world.ts";
import { gameIn } from "./games.ts";
import type { Mover } from "./play_round.ts";

/** Units a second: an unhurried mouse, and the keys' top speed. */
const POINTER_SPEED = 1600;

/** Seen from the chest up. */
export function seated(slot: number): Mover {
  const bot = new Bot(slot, 1);
  const upperBody = (1 << JOINT.l_hip) - 1 & ~(1 << JOINT.spine_base);
  return (world) => {
    const pose = bot.pose(world, gameIn(world));
    pose.seen &= upperBody;
    return pose;
  };
}

/** A pressed pointer, which starts where it is told and then goes where the game aims. */
export function pressing(slot: number, from: (world: World) => { x: number; y: number }): Mover {
  const pose = createPose();
  pose.grip = GRIP_LEFT | GRIP_RIGHT;
  const stride = POINTER_SPEED * BOT_POSE_TICKS * TICK_SECONDS;
  let at: { x: number; y: number } | undefined;
  const seen: (Aim | undefined)[] = [];
  return (world) => {
    at ??= { ...from(world) };
    if (world.phase === "playing") {
      seen.push(gameIn(world).aim?.(world, world.state, slot));
    }
    const aim = seen.length > REACTION_TICKS / BOT_POSE_TICKS ? seen.shift() : undefined;
    if (aim) {
      const ticks = clamp(world.tick + BOT_POSE_TICKS - (aim.tick ?? 0), -7, 6);
      at.x += clamp(aim.x - at.x, -stride, stride);
      at.y += clamp(aim.y - (aim.speed ?? 0) * ticks * TICK_SECONDS - at.y, -stride, stride);
    }
    placeHands(pose, at.x, at.y);
    return pose;
  };
}
