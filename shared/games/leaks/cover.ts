import { tweenAt } from "../../body/body.ts";
import { bodyParts, BOUNDS_LENGTH } from "../../body/body_parts.ts";
import { poseOf } from "../../kit/poses.ts";
import { NONE } from "../../physics/ball.ts";
import { Gap } from "../../physics/gap.ts";
import { hasLink } from "../../physics/rig.ts";
import type { Point } from "../../physics/slide.ts";
import { laneAt } from "../../world/arena.ts";
import type { Player, World, WorldState } from "../../world/world.ts";
import { CRACK_SIZE } from "./state.ts";

const gap = new Gap();

/** Units. */
export function crackRadius({ players }: WorldState): number {
  return laneAt(0, players.length).span * CRACK_SIZE;
}

/** Who has any part of their body on a crack at a point: its owner before others, or `NONE`. */
export function coverAt(world: World, point: Point, owner: number): number {
  const radius = crackRadius(world);
  let cover = NONE;
  for (const player of world.players) {
    if (cover !== NONE && player.slot !== owner) continue;
    if (touches(world, player, point, radius)) cover = player.slot;
  }
  return cover;
}

function touches(world: World, { slot, helped }: Player, { x, y }: Point, radius: number): boolean {
  const bounds = tweenAt(world.bodies[slot], world.tick)?.bounds;
  const at = BOUNDS_LENGTH - 4;
  if (!bounds || x + radius < bounds[at] || x - radius > bounds[at + 1]) return false;
  const pose = poseOf(world, slot);
  if (!pose) return false;
  const { joints } = pose;
  for (const part of bodyParts(helped)) {
    for (const link of part) {
      if (!hasLink(pose, link)) continue;
      const fromX = joints[link.from * 2];
      const fromY = joints[link.from * 2 + 1];
      const alongX = joints[link.to * 2] - fromX;
      const alongY = joints[link.to * 2 + 1] - fromY;
      if (gap.toSegment(x - fromX, y - fromY, alongX, alongY).distance <= radius + link.radius) {
        return true;
      }
    }
  }
  return false;
}
