import { box, type Collider } from "../../physics/collider.ts";
import { TICK_SECONDS, TICKS_PER_SECOND } from "../../physics/tick.ts";
import { turned, turnOf } from "../../physics/turn.ts";
import { ARENA_HEIGHT, ARENA_WIDTH, MAX_PLAYERS } from "../../world/arena.ts";
import {
  addCollider,
  type Difficulty,
  removeById,
  type Round,
  type World,
} from "../../world/world.ts";
import { levelsIn } from "./level/config.ts";
import { centreOf, type Level, type Piece, type PieceKind } from "./level/level.ts";
import type { HoopsState } from "./state.ts";

/** What says which level is being played. */
type Playing = Readonly<Pick<World, "round" | "config">>;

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

/** Pieces take ids from here, three each: a hoop is a goal and two rims. Balls and edges come below. */
const FIRST_PIECE_ID = 100;
const IDS_EACH = 3;
const FIRST_EDGE_ID = 90;

/** Units. */
const EDGE_THICKNESS = 400;
const RIM_RADIUS = 11;

/** Units above the arena. A lob may just leave the picture, and is soon back. */
const HEADROOM = 120;

/** Dead rims and a dead ceiling let a near miss drop in; a bumper kicks. */
const BOUNCINESS: Partial<Record<PieceKind, number>> = { hoop: 0.6, bumper: 1.7 };
const CEILING_BOUNCINESS = 0.3;

export function levelOf({ round, config }: Playing): Level {
  const levels = levelsIn(config);
  return levels[round.level % levels.length];
}

/** The piece that a collider is, or is part of. The arena's edges have none. */
export function pieceOf({ pieces }: Level, { id }: Readonly<Collider>): Piece | undefined {
  return id < FIRST_PIECE_ID ? undefined : pieces[Math.floor((id - FIRST_PIECE_ID) / IDS_EACH)];
}

/** Ticks that the team has for a level. */
export function levelTicks(round: Readonly<Round>): number {
  return settingOf(round).seconds * TICKS_PER_SECOND;
}

export function basketsNeeded(world: Playing, players: number): number {
  const { baskets: alone, basketsWithEight: withEight } = levelOf(world);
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
  levelOf(world).pieces.forEach((piece, index) => {
    if (piece.present !== "on") addPiece(world, piece, FIRST_PIECE_ID + index * IDS_EACH, 0);
  });
}

/** Takes away and brings in the pieces that depend on a channel, but for those that are used up. */
export function throwSwitches(world: World, state: HoopsState, channel: number, on: boolean): void {
  levelOf(world).pieces.forEach((piece, index) => {
    const id = FIRST_PIECE_ID + index * IDS_EACH;
    if (piece.present === "always" || piece.channel !== channel || state.taken.includes(id)) return;
    if ((piece.present === "on") === on) return addPiece(world, piece, id, state.age);
    const parts = piece.kind === "hoop" ? IDS_EACH : 1;
    for (let part = 0; part < parts; part++) removeById(world.colliders, id + part);
  });
}

/** Gives each patrolling collider the speed that takes it to where it is due at `age`, in ticks. */
export function patrol(world: World, age: number): void {
  const level = levelOf(world);
  for (let c = 0; c < world.colliders.length; c++) {
    const collider = world.colliders[c];
    const piece = pieceOf(level, collider);
    if (!piece?.patrol) continue;
    const due = dueAt(world, piece, age);
    collider.vx = (due.x - collider.x) / TICK_SECONDS;
    collider.vy = (due.y - collider.y) / TICK_SECONDS;
  }
}

/** Where a piece's centre is when the level is `age` ticks old. */
export function dueAt(world: Playing, piece: Piece, age: number): { x: number; y: number } {
  const { patrol, offsetX, offsetY } = piece;
  const { x, y } = offsetX || offsetY ? centreOf(piece) : piece;
  if (!patrol) return { x, y };
  const swing = wave(age * TICK_SECONDS * (1 + LAP_QUICKENING * lapOf(world)) / patrol.seconds);
  return { x: x + patrol.x * swing, y: y + patrol.y * swing };
}

function addPiece(world: World, piece: Piece, id: number, age: number): void {
  const { kind, shape, solid, width, height, radius } = piece;
  const turn = turnOf(piece.angle);
  const common = { ...dueAt(world, piece, age), ...turn, id, shape, bounciness: BOUNCINESS[kind] };
  if (kind !== "hoop") {
    const size = shape === "box" ? { halfX: width / 2, halfY: height / 2 } : { radius };
    return void addCollider(world, { ...common, ...size, kind, solid });
  }
  const halfX = width / 2 * settingOf(world.round).hoopScale * (1 - LAP_NARROWING * lapOf(world));
  addCollider(world, { ...common, kind: "hoop", solid: false, halfX, halfY: height / 2 });
  [-halfX, halfX].forEach((along, side) => {
    const { x: offsetX, y: offsetY } = turned(along, 0, turn);
    const rim = { id: id + 1 + side, kind: "rim", radius: RIM_RADIUS, offsetX, offsetY, solid };
    addCollider(world, { ...common, ...rim, shape: "circle" });
  });
}

/** A lap is never shorter than the built-in one, so that a room's few levels don't get hard at once. */
function lapOf({ round, config }: Playing): number {
  const lap = Math.max(levelsIn(config).length, levelsIn(null).length);
  return Math.min(Math.floor(round.level / lap), LAST_LAP);
}

/** Two parabolas that pass for a sine of so many turns. Engines round a real sine differently. */
function wave(turns: number): number {
  const half = turns * 2 % 1;
  return (turns % 1 < 0.5 ? 4 : -4) * half * (1 - half);
}
