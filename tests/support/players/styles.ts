/** The simulated players, by name. All that aim take their aim from the game's `aim`. */
import type { Pose } from "../../../shared/body/pose.ts";
import type { InputKind, World } from "../../../shared/world/world.ts";
import { aiming, firstTimer, flailing, oneArmed, seated, still } from "./at_camera.ts";
import { type Camera, tracked } from "./tracked.ts";
import { byKeys, byMouse, byTouch } from "./without_camera.ts";

/** Called every other tick. Gives a player's pose, or nothing while they have no new one. */
export type Mover = (world: World) => Pose | undefined;

const PLAYERS = {
  still: { input: "camera", create: still },
  flail: { input: "camera", create: flailing },
  aim: { input: "camera", create: aiming },
  "first-timer": { input: "camera", create: firstTimer },
  seated: { input: "camera", create: seated },
  "one-armed": { input: "camera", create: oneArmed },
  touch: { input: "pointer", create: byTouch },
  mouse: { input: "pointer", create: byMouse },
  keys: { input: "keyboard", create: byKeys },
} satisfies Record<string, { input: InputKind; create(slot: number, seed: number): Mover }>;

export type Style = keyof typeof PLAYERS;

/** The ways to play besides standing at a camera. */
export const WAYS = ["seated", "touch", "mouse", "keys"] as const satisfies Style[];

export function inputOf(style: Style): InputKind {
  return PLAYERS[style].input;
}

export function createMover(style: Style, slot: number, seed: number, camera?: Camera): Mover {
  const { input, create } = PLAYERS[style];
  const mover = create(slot, seed);
  return camera && input === "camera" ? tracked(mover, slot, camera, seed) : mover;
}
