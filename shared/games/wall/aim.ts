import type { PostureAim } from "../../world/aim.ts";
import { laneOf, type World } from "../../world/world.ts";
import type { WallState } from "./state.ts";

/** Ticks for which a bot studies a new wall. */
const STUDY_TICKS = 70;

/** Ticks for which it holds its shape after the wall has come. */
const HOLD_TICKS = 20;

/** A bot takes its hole's shape. Between walls it cheers and stretches, which shows its reach. */
export function aim(world: World, { wall }: WallState, slot: number): PostureAim | undefined {
  const hole = wall?.holes.find((hole) => hole.slot === slot);
  if (!wall || !hole) return undefined;
  const { centre, shoulderY, span } = laneOf(world, slot);
  const now = world.round.elapsed;
  const home = { x: centre, y: shoulderY };
  const hand = (chest: typeof home, out: number, down: number): typeof home => (
    { x: chest.x + out * span, y: chest.y + down * span }
  );
  const isPast = now > wall.arrivesAt + HOLD_TICKS;
  if (isPast || now < wall.leavesAt + STUDY_TICKS) {
    if (hole.cut === "hands") return undefined;
    const [out, down] = isPast ? [0.2, -0.33] : [0.42, 0.1];
    return { chest: home, left: hand(home, -out, down), right: hand(home, out, down) };
  }
  const chest = { ...hole.chest };
  const left = { ...hole.left ?? hand(chest, -0.17, 0.33) };
  const right = { ...hole.right ?? hand(chest, 0.17, 0.33) };
  return { chest, left, right };
}
