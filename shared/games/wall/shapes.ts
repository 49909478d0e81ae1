/** The shapes, and the order in which walls bring them. */
import { chance } from "../../world/random.ts";
import type { WorldState } from "../../world/world.ts";

/** A place as `placeInReach` takes it. None is near to a hanging hand. */
type Place = readonly [out: number, up: number];

export interface Shape {
  readonly left: Place;
  /** The hand that leads: the one that meets a neighbour's, and the only one for one arm. */
  readonly right: Place;
  /** Arm spans by which the chest goes to the right, and down. Only those who stand go down. */
  readonly lean?: number;
  readonly duck?: number;
}

export const SHAPES = {
  cheer: { left: [-0.7, 0.8], right: [0.7, 0.8] },
  wings: { left: [-1, 0], right: [1, 0] },
  disco: { left: [-1, -0.25], right: [0.65, 0.8] },
  signpost: { left: [-0.45, 1], right: [1, 0] },
  rocket: { left: [-0.35, 1], right: [0.35, 1] },
  banana: { left: [-0.2, 1], right: [0.9, 0.5], lean: 0.09 },
  duck: { left: [-1, 0.35], right: [1, 0.35], duck: 0.13 },
  arch: { left: [-1, -0.2], right: [0.7, 0.8], lean: 0.04 },
  heart: { left: [-0.2, 1], right: [1, -0.1], lean: 0.04 },
} as const satisfies Record<string, Shape>;

export type ShapeName = keyof typeof SHAPES;

/** A `chain` is wings that join. A `medley` differs by lane, and a `trick` turns round half way. */
export type WallKind = ShapeName | "chain" | "medley" | "trick";

// deno-fmt-ignore
const PROGRAMME: readonly WallKind[] = [
  "cheer", "wings", "disco", "signpost", "chain", "banana", "arch", "duck", "heart", "trick", "medley",
];

/** Those that are drawn from once the programme is over. */
const ENCORES = PROGRAMME.slice(PROGRAMME.indexOf("signpost"));
const SOLOS: readonly ShapeName[] = ["cheer", "wings", "disco", "signpost", "rocket", "banana"];

/** The kind of the wall that `round.level` counts. None comes twice running. */
export function kindOf({ seed, round: { level } }: WorldState): WallKind {
  if (level < PROGRAMME.length) return PROGRAMME[level];
  // Even and odd walls draw from different halves.
  const half = ENCORES.filter((_, index) => (index + level + PROGRAMME.length) % 2 === 0);
  return half[Math.floor(chance(seed, level, 0) * half.length)];
}

/** The part that the player in a lane takes in a wall. */
export function partIn(
  kind: WallKind,
  { seed, players, round: { level } }: WorldState,
  lane: number,
): { shape: ShapeName; way: number; joined: boolean } {
  const way = chance(seed, level, 1) < 0.5 ? -1 : 1;
  const isLast = lane === players.length - 1;
  switch (kind) {
    case "chain":
      return { shape: "wings", way: isLast ? -1 : 1, joined: !isLast };
    case "trick":
      return { shape: "disco", way, joined: false };
    case "medley": {
      const pick = Math.floor(chance(seed, level, 2) * SOLOS.length) + lane;
      return { shape: SOLOS[pick % SOLOS.length], way, joined: false };
    }
    case "arch":
    case "heart": {
      // In an odd team, either end may be the one without a partner.
      const place = players.length % 2 === 1 && way < 0 ? lane + 1 : lane;
      const isLeft = place % 2 === 0;
      if (isLeft ? isLast : lane === 0) return { shape: "rocket", way, joined: false };
      return { shape: kind, way: isLeft ? 1 : -1, joined: isLeft };
    }
    default:
      return { shape: kind, way, joined: false };
  }
}
