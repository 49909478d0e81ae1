/** A level with every field filled in, as the rules and the editor have it. */
import { turned, turnOf } from "../../../physics/turn.ts";
import { ARENA_HEIGHT, ARENA_WIDTH } from "../../../world/arena.ts";

/** Raised whenever a release writes a level that the one before would misread. */
export const LEVEL_VERSION = 1;

/** Ten times the busiest built-in level, and more levels than the longest round gets through. */
export const MAX_PIECES = 300;
export const MAX_LEVELS = 20;

/** UTF-16 units. As much as fits across the arena. */
export const MAX_LEVEL_NAME = 40;
export const MAX_LEVEL_HINT = 60;

/** Switches come in this many colours, each of which works its own gates. */
export const CHANNELS = 4;

/** The least and the most of each number. Lengths are units, and angles degrees. */
export const LEVEL_RANGES = {
  baskets: [1, 99],
  x: [0, ARENA_WIDTH],
  y: [0, ARENA_HEIGHT],
  width: [1, ARENA_WIDTH],
  height: [1, ARENA_HEIGHT],
  radius: [1, ARENA_HEIGHT / 2],
  angle: [-360, 360],
  offset: [-ARENA_WIDTH / 2, ARENA_WIDTH / 2],
  reach: [-ARENA_WIDTH / 2, ARENA_WIDTH / 2],
  seconds: [1, 60],
  channel: [1, CHANNELS],
} as const;

/** A piece swings this far to either side of its place and back, in this many seconds. */
export interface Patrol {
  readonly x: number;
  readonly y: number;
  readonly seconds: number;
}

export interface Piece {
  readonly kind: PieceKind;
  readonly shape: "box" | "circle";
  readonly x: number;
  readonly y: number;
  /** A box has a width and a height, and a circle a radius. The other shape's mean nothing. */
  readonly width: number;
  readonly height: number;
  readonly radius: number;
  /** Degrees, clockwise about its place. */
  readonly angle: number;
  /** From its place to its shape's centre, before it is turned. */
  readonly offsetX: number;
  readonly offsetY: number;
  /** A solid bounces balls; otherwise it is a trigger. Of a hoop, this means its rims. */
  readonly solid: boolean;
  readonly patrol: Patrol | null;
  /** Whether it is there always, or only while the switches of its channel are on, or off. */
  readonly present: "always" | "on" | "off";
  readonly channel: number;
}

export interface Level {
  readonly name: string;
  /** A few words on how to play it. */
  readonly hint: string;
  /** Baskets that finish it, alone and with eight players. Other teams need a number in between. */
  readonly baskets: number;
  readonly basketsWithEight: number;
  readonly pieces: readonly Piece[];
}

type Usual = Pick<Piece, "shape" | "solid" | "width" | "height" | "radius">;

function usual(shape: Piece["shape"], solid: boolean, width: number, height = width): Usual {
  return { shape, solid, width, height, radius: Math.min(width, 120) / 2 };
}

/** What a piece of each kind is like where a level does not say. Saved levels depend on these. */
const USUAL = {
  hoop: usual("box", true, 240, 16),
  wall: usual("box", true, 300, 30),
  brick: usual("box", true, 104, 44),
  bumper: usual("circle", true, 110),
  coin: usual("box", false, 48),
  magnet: usual("circle", false, 84),
  switch: usual("circle", false, 120),
  gate: usual("box", true, 330, 28),
  spout: usual("circle", false, 120),
};

export type PieceKind = keyof typeof USUAL;
export const PIECE_KINDS = Object.keys(USUAL) as PieceKind[];

/** The fields that a kind can't change. */
export const FIXED: Partial<Record<PieceKind, Partial<Pick<Piece, "shape" | "solid">>>> = {
  hoop: { shape: "box" },
  spout: { shape: "circle", solid: false },
};

export function createPiece(kind: PieceKind, x: number, y: number, rest?: Partial<Piece>): Piece {
  const present = kind === "gate" ? "off" : "always";
  const plain = { angle: 0, offsetX: 0, offsetY: 0, patrol: null, present, channel: 1 } as const;
  return { kind, x, y, ...USUAL[kind], ...plain, ...rest };
}

/** Where the centre of a piece's shape starts. */
export function centreOf({ x, y, offsetX, offsetY, angle }: Piece): { x: number; y: number } {
  const offset = turned(offsetX, offsetY, turnOf(angle));
  return { x: x + offset.x, y: y + offset.y };
}

/** A piece's mirror image about the middle of the arena. */
export function mirrorOf(piece: Piece): Piece {
  const { x, angle, offsetX, patrol } = piece;
  return {
    ...piece,
    x: rounded(ARENA_WIDTH - x),
    angle: 0 - angle,
    offsetX: 0 - offsetX,
    patrol: patrol && { ...patrol, x: 0 - patrol.x },
  };
}

/** To a hundredth: finer than any screen shows, and short to write. */
export function rounded(value: number): number {
  return Math.round(value * 100) / 100 + 0;
}
