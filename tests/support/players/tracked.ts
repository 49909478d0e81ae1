import { TICK_MS } from "../../../shared/physics/tick.ts";
import { laneOf } from "../../../shared/world/world.ts";
import { CAMERAS, SimTracker } from "../camera/sim_camera.ts";
import type { Mover } from "./styles.ts";

export type Camera = keyof typeof CAMERAS;

/** A player as a late and noisy camera has them, after the page's own filter and predictor. */
export function tracked(mover: Mover, slot: number, camera: Camera, seed: number): Mover {
  const tracker = new SimTracker(CAMERAS[camera], seed * 8 + slot);
  return (world) =>
    tracker.track(mover(world)!, laneOf(world, slot).span, world.tick * TICK_MS)?.pose;
}
