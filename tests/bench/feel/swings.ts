import { JOINT } from "../../../shared/body/skeleton.ts";
import { clamp } from "../../../shared/physics/clamp.ts";
import { TICK_MS } from "../../../shared/physics/tick.ts";
import { random } from "../../../shared/world/random.ts";
import { addBall } from "../../../shared/world/world.ts";
import type { DrawnPerson } from "../../../web/pose/drawn/person.ts";
import type { Point } from "../../../web/pose/landmarks.ts";
import { jointOf } from "../../../web/pose/retarget/joints.ts";
import { ARMS_DOWN } from "../../support/camera/drawn_landmarks.ts";
import {
  drawnMovement,
  FilmedPlayer,
  type Movement,
  truePoses,
} from "../../support/camera/filmed.ts";
import { stepGame } from "../../support/world/games.ts";
import { givePose, withBalls } from "../../support/world/scenes.ts";
import type { CameraKind } from "../../support/camera/sim_camera.ts";

export interface Swinger {
  person: DrawnPerson;
  /** From shoulder to wrist. */
  armMetres: number;
  /** Where the left arm starts a swing. */
  fromDegrees: number;
}

const STANDING = { x: 320, y: 190, span: 300, ...ARMS_DOWN };

/** Arm spans of 1.75 and 1.15 m. At a desk a straight arm fits the picture only over the head. */
export const SWINGERS = {
  adult: { person: STANDING, armMetres: 0.55, fromDegrees: 15 },
  child: { person: { ...STANDING, span: 200, build: "child" }, armMetres: 0.35, fromDegrees: 15 },
  desk: { person: { ...STANDING, x: 215, y: 420, span: 960 }, armMetres: 0.55, fromDegrees: 105 },
} satisfies Record<string, Swinger>;

/** Milliseconds for which the player stands before a swing, which starts at time 0. */
export const STAND_MS = 700;

/** A straight arm's swing of least jerk, from rest to rest, with a peak speed at the wrist in m/s. */
export function swing({ person, armMetres, fromDegrees }: Swinger, degrees: number, peak: number) {
  const ms = 1875 * armMetres * degrees * Math.PI / 180 / peak;
  const movement = drawnMovement((atMs) => {
    const t = clamp(atMs / ms, 0, 1);
    const angle = fromDegrees + degrees * t ** 3 * (10 - 15 * t + 6 * t * t);
    return { ...person, left: [angle, angle] };
  });
  return { ...movement, ms };
}

/** Units a second at which a weightless ball, put at a place at time 0, leaves it. */
export function ballSpeed(
  movement: Movement,
  ball: Point,
  kind: CameraKind,
  seed: number,
  leadMs?: () => number,
): number {
  const world = withBalls();
  const player = new FilmedPlayer(movement, kind, seed, -STAND_MS);
  let fastest = 0;
  for (let nowMs = -STAND_MS; nowMs < 900; nowMs += TICK_MS) {
    if (nowMs >= 0 && world.balls.length === 0) addBall(world, { ...ball, id: 0 });
    while (player.dueAtMs <= nowMs) {
      const { pose, intervalMs } = player.next(leadMs);
      givePose(world, 0, pose, intervalMs / TICK_MS);
    }
    stepGame(world);
    for (const { vx, vy } of world.balls) fastest = Math.max(fastest, Math.hypot(vx, vy));
  }
  return fastest;
}

/** Units a second. A ball that leaves a hard swing more slowly was only brushed, and is a miss. */
const STRUCK = 800;

/** Swings through 150 degrees at a ball in the wrist's way, and counts those that fail to hit it. */
export function hardSwingMisses(
  swinger: Swinger,
  kind: CameraKind,
  peak: number,
  tries: number,
  leadMs?: () => number,
): number {
  const movement = swing(swinger, 150, peak);
  // The middle fifth of a swing's time is over a third of its arc.
  const path = truePoses(movement, -movement.ms, 0.6 * movement.ms, movement.ms / 50).slice(-10);
  const source = { seed: peak };
  let misses = 0;
  for (let done = 0; done < tries; done++) {
    const ball = jointOf(path[done % path.length], JOINT.l_wrist);
    const seed = random(source) * 2 ** 31 | 0;
    if (ballSpeed(movement, ball, kind, seed, leadMs) < STRUCK) misses++;
  }
  return misses;
}
