/** A paddle that was lined up and let go still plays for whoever put it there. */
import { NONE } from "../../physics/ball.ts";
import type { Collider } from "../../physics/collider.ts";
import { byId, playerAt, type World } from "../../world/world.ts";
import type { RallyState } from "./state.ts";

/** Call after the paddles have been taken and let go. */
export function noteHolders(world: World, { lastHolders }: RallyState): void {
  for (let i = lastHolders.length - 1; i >= 0; i--) {
    const { id, slot } = lastHolders[i];
    if (!byId(world.colliders, id) || !playerAt(world, slot)) lastHolders.splice(i, 1);
  }
  for (const { id, holder } of world.colliders) {
    if (holder === NONE) continue;
    const last = byId(lastHolders, id);
    if (last) last.slot = holder;
    else lastHolders.push({ id, slot: holder });
  }
}

/** The slot that holds a paddle or held it last, or `NONE`. */
export function lastHolderOf({ lastHolders }: RallyState, { id }: Collider): number {
  return byId(lastHolders, id)?.slot ?? NONE;
}
