/** Whose hand the bee follows. Each flower is one player's turn, and grows within their reach. */
import { HAND_JOINTS, hasJoint } from "../../body/skeleton.ts";
import { sideToServe } from "../../kit/helping_hand.ts";
import { poseOf } from "../../kit/poses.ts";
import { NONE } from "../../physics/ball.ts";
import { emit } from "../../physics/scene.ts";
import type { Point } from "../../physics/slide.ts";
import { ARENA_WIDTH, laneAt } from "../../world/arena.ts";
import { chance } from "../../world/random.ts";
import { byId, type World } from "../../world/world.ts";
import type { Mark, MeadowState } from "./field.ts";

/** Arm spans from the middle of a lane to its flower: past a hanging hand, within a seated reach. */
const FLOWER_NEAREST = 0.4;
const FLOWER_FURTHEST = 0.5;

/** Units. A flower grows no nearer to a side of the arena. */
const FLOWER_MARGIN = 90;

/** Units from the top. A flower below this is out of reach, and the next one's turn begins. */
const PASSED = 900;

/** Who has the `count`th flower, from 0, and where across the field it grows. */
export function turnOf(world: World, count: number): Mark & { x: number } {
  const size = Math.max(world.players.length, 1);
  // Out by the even lanes and back by the odd, so that the bee never has to cross the whole field.
  const step = count % size * 2;
  const lane = step < size ? step : 2 * size - 1 - step;
  const slot = world.players[lane]?.slot ?? NONE;
  const { centre, span } = laneAt(lane, size);
  const share = chance(world.seed, -1, count);
  const out = span * (FLOWER_NEAREST + share * (FLOWER_FURTHEST - FLOWER_NEAREST));
  const wanted = sideToServe(world, slot, Math.floor(count / size) % 2 ? -1 : 1);
  const fits = Math.abs(centre + wanted * out - ARENA_WIDTH / 2) <= ARENA_WIDTH / 2 - FLOWER_MARGIN;
  const side = fits ? wanted : -wanted;
  return { slot, side: sideToServe(world, slot, side), x: centre + side * out };
}

export function jointOf({ side }: Mark): number {
  return HAND_JOINTS[side < 0 ? 0 : 1];
}

/** Where a hand is, if it is seen. */
export function handOf(world: World, mark: Mark): Point | undefined {
  const pose = mark.slot === NONE ? undefined : poseOf(world, mark.slot);
  const joint = jointOf(mark);
  if (!pose || !hasJoint(pose.seen, joint)) return undefined;
  return { x: pose.joints[joint * 2], y: pose.joints[joint * 2 + 1] };
}

/** The turn of the next flower that can still be reached. */
export function currentTurn(world: World, { turns }: MeadowState): (Mark & Point) | undefined {
  for (const { id, slot, side } of turns) {
    const { x, y } = byId(world.colliders, id)!;
    if (y < PASSED) return { slot, side, x, y };
  }
  return undefined;
}

/** Marks the hand whose turn it is. While that is not seen, the nearest that is stands in. */
export function passMark(world: World, state: MeadowState): void {
  const turn = currentTurn(world, state);
  if (!turn) return;
  const { mark } = state;
  const isIn = world.players.some(({ slot }) => slot === turn.slot);
  const next = isIn && handOf(world, turn) ? turn : standIn(world, turn);
  if (!next || (next.slot === mark.slot && next.side === mark.side)) return;
  mark.slot = next.slot;
  mark.side = next.side;
  emit(world, "mark", { slot: next.slot, ...handOf(world, next) });
}

/** Goes by lanes and not by where the hands are, so that the mark doesn't flit between two. */
function standIn(world: World, turn: Mark & Point): Mark | undefined {
  let nearest: Mark | undefined;
  let least = Infinity;
  world.players.forEach(({ slot }, lane) => {
    const { centre, span } = laneAt(lane, world.players.length);
    for (const side of [-1, 1]) {
      const distance = Math.abs(centre + side * span / 4 - turn.x);
      if (distance >= least || !handOf(world, { slot, side })) continue;
      least = distance;
      nearest = { slot, side };
    }
  });
  return nearest;
}
