/** x then y, in units. */
export type Pair = readonly [x: number, y: number];

export type PieceKind =
  | "goal"
  | "rim"
  | "coin"
  | "magnet"
  | "switch"
  | "gate"
  | "wall"
  | "brick"
  | "bumper";

/** One collider of a level. */
export interface Piece {
  readonly kind: PieceKind;
  readonly shape: "box" | "circle";
  /** A solid bounces balls; otherwise it is a trigger. */
  readonly solid: boolean;
  /** Where its owner starts. The pieces of one hoop share an owner. */
  readonly owner: Pair;
  readonly offset: Pair;
  /** Width and height. A circle's are both its diameter. */
  readonly size: Pair;
  /** Its owner swings this far to either side and back, in this many seconds. */
  readonly patrol?: { readonly reach: Pair; readonly seconds: number };
  /** It is there only while the level's switches are on, or only while they are off. */
  readonly only?: "on" | "off";
}

export interface Level {
  readonly name: string;
  /** A few words on what is new in it. */
  readonly hint: string;
  /** Baskets that finish it. Teams of two to seven need a number in between. */
  readonly baskets: { readonly alone: number; readonly withEight: number };
  /**
   * Where spouts pour balls from, left to right. Lanes share them out, so a lone player has only
   * the first. With none, each player is served in their own lane.
   */
  readonly spouts: readonly Pair[];
  readonly pieces: readonly Piece[];
}

/** Units, from the middle of one rim to the other at normal difficulty. */
const HOOP_WIDTH = 240;
const RIM_SIZE = 22;
const COIN_SIZE = 48;

export function boxPiece(kind: PieceKind, solid: boolean, owner: Pair, size: Pair): Piece {
  return { kind, shape: "box", solid, owner, offset: [0, 0], size };
}

export function circlePiece(kind: PieceKind, solid: boolean, owner: Pair, size: number): Piece {
  return { kind, shape: "circle", solid, owner, offset: [0, 0], size: [size, size] };
}

/** Two solid rims, and between them the trigger that a ball must drop through. */
export function hoop(at: Pair, patrol?: Piece["patrol"]): Piece[] {
  const rim = circlePiece("rim", true, at, RIM_SIZE);
  return [
    { ...boxPiece("goal", false, at, [HOOP_WIDTH, 16]), patrol },
    { ...rim, offset: [-HOOP_WIDTH / 2, 0], patrol },
    { ...rim, offset: [HOOP_WIDTH / 2, 0], patrol },
  ];
}

/** `count` coins from one point to another, on an arc that rises by `rise` in the middle. */
export function coins(from: Pair, to: Pair, count: number, rise = 0): Piece[] {
  return Array.from({ length: count }, (_, index) => {
    const share = index / (count - 1);
    const offset: Pair = [
      (to[0] - from[0]) * share,
      (to[1] - from[1]) * share - 4 * rise * share * (1 - share),
    ];
    return { ...boxPiece("coin", false, from, [COIN_SIZE, COIN_SIZE]), offset };
  });
}
