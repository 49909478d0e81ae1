import { box, type Collider } from "../../physics/collider.ts";
import { TICK_SECONDS, TICKS_PER_SECOND } from "../../physics/tick.ts";
import { ARENA_HEIGHT, ARENA_WIDTH, MAX_PLAYERS } from "../../world/arena.ts";
import {
  addCollider,
  type Difficulty,
  removeById,
  type Round,
  type World,
} from "../../world/world.ts";
import type { Level, Piece, PieceKind } from "./level.ts";
import { LEVELS } from "./levels.ts";

interface Setting {
  /** Multiplies the width of every hoop. */
  readonly hoopScale: number;
  /** The time for each level. */
  readonly seconds: number;
  /** From 0 to 1: how strongly a hoop draws in a near miss. */
  readonly funnel: number;
}

const SETTINGS: Readonly<Record<Difficulty, Setting>> = {
  "cant-lose": { hoopScale: 1.2, seconds: 30, funnel: 1 },
  easy: { hoopScale: 1.2, seconds: 30, funnel: 1 },
  normal: { hoopScale: 1, seconds: 24, funnel: 0.5 },
  hard: { hoopScale: 0.8, seconds: 16, funnel: 0 },
};

/** For each lap of the levels, up to `LAST_LAP`, hoops narrow and patrols quicken this much. */
const LAP_NARROWING = 0.12;
const LAP_QUICKENING = 0.3;
const LAST_LAP = 3;

/** A piece's id is this plus its place in the level. Balls and the arena's edges come below. */
const FIRST_PIECE_ID = 100;
const FIRST_EDGE_ID = 90;

/** Units. */
const EDGE_THICKNESS = 400;

/** Units above the arena. A lob may just leave the picture, and is soon back. */
const HEADROOM = 120;

/** Dead rims and a dead ceiling let a near miss drop in; a bumper kicks. */
const BOUNCINESS: Partial<Record<PieceKind, number>> = { rim: 0.6, bumper: 1.7 };
const CEILING_BOUNCINESS = 0.3;

export function levelOf(round: Readonly<Round>): Level {
  return LEVELS[round.level % LEVELS.length];
}

/** Ticks that the team has for a level. */
export function levelTicks(round: Readonly<Round>): number {
  return settingOf(round).seconds * TICKS_PER_SECOND;
}

export function basketsNeeded(round: Readonly<Round>, players: number): number {
  const { alone, withEight } = levelOf(round).baskets;
  return Math.round(alone + (withEight - alone) * Math.max(players - 1, 0) / (MAX_PLAYERS - 1));
}

export function settingOf({ difficulty }: Readonly<Round>): Setting {
  return SETTINGS[difficulty];
}

/** Replaces every collider with the arena's edges and the current level, its switches off. */
export function buildCourt(world: World): void {
  world.colliders.length = 0;
  const out = EDGE_THICKNESS / 2;
  const side = (x: number): Partial<Collider> =>
    box(x, ARENA_HEIGHT / 2, EDGE_THICKNESS, ARENA_HEIGHT * 2);
  const ceiling = box(ARENA_WIDTH / 2, -out - HEADROOM, ARENA_WIDTH * 2, EDGE_THICKNESS);
  [side(-out), side(ARENA_WIDTH + out), { ...ceiling, bounciness: CEILING_BOUNCINESS }]
    .forEach((edge, index) =>
      addCollider(world, { ...edge, id: FIRST_EDGE_ID + index, kind: "edge" })
    );
  levelOf(world.round).pieces.forEach((piece, index) => {
    if (piece.only !== "on") addPiece(world, piece, index);
  });
}

/** Takes away and brings in the pieces that depend on the switches, but for coins already taken. */
export function throwSwitches(world: World, on: boolean, taken: readonly number[]): void {
  levelOf(world.round).pieces.forEach((piece, index) => {
    const id = FIRST_PIECE_ID + index;
    if (!piece.only || taken.includes(id)) return;
    if ((piece.only === "on") === on) addPiece(world, piece, index);
    else removeById(world.colliders, id);
  });
}

/** Gives each patrolling collider the speed that takes it to where it is due at `age`, in ticks. */
export function patrol(world: World, age: number): void {
  for (const collider of world.colliders) {
    const due = dueAt(world.round, collider, age);
    if (!due) continue;
    collider.vx = (due.x - collider.x) / TICK_SECONDS;
    collider.vy = (due.y - collider.y) / TICK_SECONDS;
  }
}

/** Where a collider's owner is when the level is `age` ticks old, if it patrols. */
export function dueAt(
  round: Readonly<Round>,
  { id }: Readonly<Collider>,
  age: number,
): { x: number; y: number } | undefined {
  const piece = id >= FIRST_PIECE_ID ? levelOf(round).pieces[id - FIRST_PIECE_ID] : undefined;
  if (!piece?.patrol) return undefined;
  const { owner, patrol: { reach, seconds } } = piece;
  const swing = wave(age * TICK_SECONDS * (1 + LAP_QUICKENING * lapOf(round)) / seconds);
  return { x: owner[0] + reach[0] * swing, y: owner[1] + reach[1] * swing };
}

function addPiece(world: World, piece: Piece, index: number): void {
  const { kind, shape, solid, owner, offset, size } = piece;
  const { round } = world;
  const hoopScale = settingOf(round).hoopScale * (1 - LAP_NARROWING * lapOf(round));
  const stretch = kind === "goal" || kind === "rim" ? hoopScale : 1;
  addCollider(world, {
    id: FIRST_PIECE_ID + index,
    kind,
    shape,
    solid,
    x: owner[0],
    y: owner[1],
    offsetX: offset[0] * stretch,
    offsetY: offset[1],
    bounciness: BOUNCINESS[kind],
    ...shape === "box"
      ? { halfX: size[0] / 2 * stretch, halfY: size[1] / 2 }
      : { radius: size[0] / 2 },
  });
}

function lapOf({ level }: Readonly<Round>): number {
  return Math.min(Math.floor(level / LEVELS.length), LAST_LAP);
}

/** Two parabolas that pass for a sine of so many turns. Engines round a real sine differently. */
function wave(turns: number): number {
  const half = turns * 2 % 1;
  return (turns % 1 < 0.5 ? 4 : -4) * half * (1 - half);
}
