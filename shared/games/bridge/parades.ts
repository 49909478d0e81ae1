/** Sends walkers out of the door in parades, with a rest between, and drops some in from above. */
import { poseOf } from "../../kit/poses.ts";
import { placeInReach } from "../../kit/reach.ts";
import { NONE } from "../../physics/ball.ts";
import { ARENA_WIDTH } from "../../world/arena.ts";
import { chance } from "../../world/random.ts";
import type { World } from "../../world/world.ts";
import { report } from "./scoring.ts";
import { FIRST_STAGE, settingOf } from "./stages.ts";
import type { BridgeState } from "./state.ts";
import { createWalker } from "./walker.ts";

/** Units from the arena's sides to the door and to the home. */
const DOOR_INSET = 70;

/** Units further in that they stand for a lone player, whose cliffs are long. */
const LONE_INSET = 230;

/** Walkers in a parade, and ticks between two of them. */
const PARADE = { usual: 3, crowd: 5 };
const FILE_TICKS = 42;

/** The door stays shut while this many are out. */
const MOST_OUT = 24;

/** Ticks between drop-ins for one or two players, and the units above a hand at which one starts. */
const DROP_TICKS = 400;
const DROP_HEIGHT = 360;

/** Units. Any higher, and an umbrella would be off the screen. */
const HIGHEST = 170;

export function doorX({ ledges }: BridgeState): number {
  return DOOR_INSET + (ledges.length > 2 ? 0 : LONE_INSET);
}

export function homeX(state: BridgeState): number {
  return ARENA_WIDTH - doorX(state);
}

/** A walker on each rock, so that the last lane has something to do from the start. */
export function scatterFirst(world: World, { ledges, walkers }: BridgeState): void {
  for (let part = 1; part < ledges.length - 1; part++) {
    const { left: x, y } = ledges[part];
    walkers.push(createWalker({ id: world.nextId++, x, y, part, excused: true }));
  }
}

export function sendWalkers(world: World, state: BridgeState): void {
  const { round, players } = world;
  if (state.walkers.length >= MOST_OUT || !players.some(({ slot }) => poseOf(world, slot))) return;
  const dropTicks = Math.round(DROP_TICKS / Math.max(1, Math.sqrt(players.length / 2)));
  if (round.level >= FIRST_STAGE.dropIns && round.elapsed % dropTicks === 0) {
    dropIn(world, state, round.elapsed / dropTicks);
  }
  if (--state.wait > 0) return;
  const x = doorX(state);
  const isBlocked = state.walkers.some((walker) =>
    walker.slot === NONE && walker.part === 0 && walker.x < x + 30
  );
  if (isBlocked) return;
  const { left, right, y } = state.ledges[0];
  const size = round.level >= FIRST_STAGE.crowds ? PARADE.crowd : PARADE.usual;
  const runs = round.level >= FIRST_STAGE.runners && state.sent % size === 0;
  const along = (x - left) / (right - left);
  const walker = createWalker({ id: world.nextId++, runs, x, y, part: 0, along });
  state.walkers.push(walker);
  state.wait = ++state.sent % size === 0 ? settingOf(world).rest : FILE_TICKS;
  report(world, "door", walker, NONE);
}

/** Over an arm of each player in turn. */
function dropIn(world: World, state: BridgeState, turn: number): void {
  const { slot } = world.players[turn % world.players.length];
  if (!poseOf(world, slot)) return;
  const out = chance(world.seed, 1, turn) < 0.5 ? -0.6 : 0.6;
  const { x, y } = placeInReach(world, state.reaches, slot, out, 0);
  const walker = createWalker({
    id: world.nextId++,
    x,
    y: Math.max(y - DROP_HEIGHT, HIGHEST),
    lagY: -100,
  });
  state.walkers.push(walker);
  report(world, "umbrella", walker, NONE);
}
