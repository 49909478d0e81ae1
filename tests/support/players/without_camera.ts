/** People with a touch screen, a mouse or the keys. They work the page's own controls. */
import { HAND_JOINTS } from "../../../shared/body/skeleton.ts";
import { REACTION_TICKS } from "../../../shared/bots/aim.ts";
import { BOT_POSE_TICKS, swingAt } from "../../../shared/bots/movement.ts";
import { Reaction } from "../../../shared/bots/reaction.ts";
import type { Point } from "../../../shared/physics/slide.ts";
import { TICK_SECONDS } from "../../../shared/physics/tick.ts";
import type { Aim, PostureAim } from "../../../shared/world/aim.ts";
import { laneOf, type World } from "../../../shared/world/world.ts";
import { Hands } from "../../../web/input/hands.ts";
import { gameIn } from "../world/games.ts";
import type { Mover } from "./styles.ts";

const SECONDS = BOT_POSE_TICKS * TICK_SECONDS;

/** Units a second: an unhurried finger or mouse. */
const POINTER_SPEED = 1600;

/** Units. Nearer than this to where they want to be, a player lets go of the key. */
const NEAR_ENOUGH = 16;

/** Works the controls, to bring the hands from `at` towards one point or two. */
type Control = (hands: Hands, goals: Point[], at: Point) => void;

/** Keeps a finger down, and puts down a second when the hands are wanted in two places. */
export function byTouch(slot: number, seed: number): Mover {
  const tips: Point[] = [];
  return handPlayer(slot, seed, (hands, goals, at) => {
    const fingers = hands.byPointer();
    if (tips.length !== goals.length) {
      fingers.release();
      const from = tips.splice(0);
      goals.forEach((_, n) => {
        const tip = tips[n] = { x: (from[0] ?? at).x + n, y: (from[0] ?? at).y };
        fingers.press(n, tip.x, tip.y);
      });
    }
    tips.forEach((tip, n) => fingers.move(n, ...approach(tip, goals[n])));
  });
}

/** Keeps the button down. When the hands are wanted in two places, it goes midway. */
export function byMouse(slot: number, seed: number): Mover {
  let tip: Point | undefined;
  return handPlayer(slot, seed, (hands, goals, at) => {
    const fingers = hands.byPointer();
    if (!tip) fingers.press(0, at.x, at.y);
    fingers.move(0, ...approach(tip ??= { ...at }, middleOf(goals)));
  });
}

/** Holds the arrows that lead to where a mouse would be. */
export function byKeys(slot: number, seed: number): Mover {
  return handPlayer(slot, seed, (hands, goals, at) => {
    const { x, y } = middleOf(goals);
    const wants = { Left: at.x - x, Right: x - at.x, Up: at.y - y, Down: y - at.y };
    for (const [way, distance] of Object.entries(wants)) {
      if (distance > NEAR_ENOUGH) hands.pressKey(`Arrow${way}`);
      else hands.liftKey(`Arrow${way}`);
    }
  });
}

function handPlayer(slot: number, seed: number, control: Control): Mover {
  const reaction = new Reaction(slot, seed + slot * 7919, REACTION_TICKS);
  let hands: Hands | undefined;
  let at: Point | undefined;
  return (world) => {
    const game = gameIn(world);
    at ??= restOf(world, slot);
    hands ??= new Hands(at.x, at.y);
    const aim = reaction.aim(world, game);
    control(hands, aim ? goalsOf(aim, world.tick + BOT_POSE_TICKS) : [restOf(world, slot)], at);
    const pose = hands.advance(SECONDS, game.solidLimbs ? world.colliders : []);
    at = middleOf(
      HAND_JOINTS.map((hand) => ({ x: pose.joints[hand * 2], y: pose.joints[hand * 2 + 1] })),
    );
    return pose;
  };
}

/** Where the hands wait: in the middle of their lane, at the height of a waist. */
function restOf(world: World, slot: number): Point {
  const { centre, shoulderY, span } = laneOf(world, slot);
  return { x: centre, y: shoulderY + 0.2 * span };
}

function goalsOf(aim: Aim | PostureAim, tick: number): Point[] {
  if ("chest" in aim) return [aim.left, aim.right];
  const { facingX = 0, facingY = -1, spread } = aim;
  const x = aim.x + facingX * swingAt(aim, tick);
  const y = aim.y + facingY * swingAt(aim, tick);
  if (spread === undefined) return [{ x, y }];
  return [-1, 1].map((out) => ({ x: x - out * facingY * spread, y: y + out * facingX * spread }));
}

function middleOf(points: Point[]): Point {
  const [first, last] = [points[0], points.at(-1)!];
  return { x: (first.x + last.x) / 2, y: (first.y + last.y) / 2 };
}

/** Moves a point one pose's way towards a goal, and says where it is. */
function approach(tip: Point, goal: Point): [number, number] {
  const distance = Math.hypot(goal.x - tip.x, goal.y - tip.y);
  const share = Math.min(1, POINTER_SPEED * SECONDS / Math.max(distance, 1));
  return [tip.x += (goal.x - tip.x) * share, tip.y += (goal.y - tip.y) * share];
}
