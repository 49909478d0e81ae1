/** What is left of a camera's lag and noise once the page has filtered and predicted. */
import { copyPose, createPose } from "../../../shared/body/pose.ts";
import { addNoise } from "../mocap.ts";
import type { Mover } from "./styles.ts";

/** In calls of a mover, each 33 ms: how often a pose comes, and how old it is. */
const CAMERAS = {
  phone: { every: 1, age: 1 },
  slow: { every: 2, age: 2 },
};

export type Camera = keyof typeof CAMERAS;

/** Units, on each coordinate. */
const NOISE = 3;

/** A player as a camera has them. */
export function tracked(mover: Mover, slot: number, camera: Camera, seed: number): Mover {
  const { every, age } = CAMERAS[camera];
  const recent = Array.from({ length: age + 1 }, createPose);
  const source = { seed: seed * 8 + slot };
  let calls = 0;
  return (world) => {
    copyPose(recent[calls % recent.length], mover(world)!);
    if (++calls <= age || calls % every !== 0) return undefined;
    return addNoise(recent[calls % recent.length], NOISE, source);
  };
}
