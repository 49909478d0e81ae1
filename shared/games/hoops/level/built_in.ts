import { createPiece, type Level, mirrorOf, type Patrol, type Piece } from "./level.ts";

type Pair = readonly [x: number, y: number];

const hoop = (at: Pair, patrol: Patrol | null = null): Piece =>
  createPiece("hoop", ...at, { patrol });
const bumper = (at: Pair, radius = 55): Piece => createPiece("bumper", ...at, { radius });
const magnet = (at: Pair): Piece => createPiece("magnet", ...at);
const brick = (at: Pair): Piece => createPiece("brick", ...at);
const wall = (at: Pair, [width, height]: Pair): Piece =>
  createPiece("wall", ...at, { width, height });
const lever = (at: Pair): Piece => createPiece("switch", ...at);
const gate = (at: Pair): Piece => createPiece("gate", ...at);
const spout = (at: Pair): Piece => createPiece("spout", ...at);

/** `count` coins from one point to another, on an arc that rises by `rise` in the middle. */
function coins(from: Pair, to: Pair, count: number, rise = 0): Piece[] {
  return Array.from({ length: count }, (_, index) => {
    const share = index / (count - 1);
    const x = from[0] + (to[0] - from[0]) * share;
    const y = from[1] + (to[1] - from[1]) * share - 4 * rise * share * (1 - share);
    return createPiece("coin", Math.round(x), Math.round(y));
  });
}

function mirrored(...pieces: Piece[]): Piece[] {
  return pieces.concat(pieces.map(mirrorOf));
}

/**
 * Each has its name and hint in the page's catalogue, under its name here.
 * In the order of play. After the last they come round again, with narrower, faster hoops.
 * Heads reach up to y = 360, so a hoop any lower hangs at the very side, where nobody stands.
 */
export const LEVELS: readonly Level[] = [
  {
    name: "Warm-up",
    hint: "",
    baskets: 3,
    basketsWithEight: 12,
    pieces: mirrored(hoop([500, 270]), ...coins([620, 190], [870, 230], 3, 20)),
  },
  {
    name: "Pinball",
    hint: "",
    baskets: 3,
    basketsWithEight: 13,
    pieces: [
      hoop([960, 260]),
      ...mirrored(hoop([170, 340]), bumper([560, 220]), magnet([380, 230])),
      ...mirrored(...coins([100, 200], [440, 130], 5, 30)),
    ],
  },
  {
    name: "Ramp",
    hint: "",
    baskets: 2,
    basketsWithEight: 7,
    pieces: mirrored(hoop([134, 520]), spout([620, 190]), ...coins([500, 380], [150, 400], 4, 90)),
  },
  {
    name: "Open sesame",
    hint: "",
    baskets: 3,
    basketsWithEight: 11,
    pieces: mirrored(
      hoop([460, 280]),
      gate([460, 244]),
      gate([460, 316]),
      lever([700, 470]),
      ...coins([300, 170], [860, 190], 6, 30).map((coin): Piece => ({ ...coin, present: "on" })),
    ),
  },
  {
    name: "On the move",
    hint: "",
    baskets: 3,
    basketsWithEight: 11,
    pieces: [
      ...mirrored(hoop([460, 280], { x: 260, y: 0, seconds: 7 })),
      ...mirrored(...coins([200, 170], [760, 170], 5)),
      bumper([960, 220], 45),
    ],
  },
  {
    name: "Relay",
    hint: "",
    baskets: 2,
    basketsWithEight: 5,
    pieces: [
      hoop([960, 270]),
      ...mirrored(
        spout([260, 190]),
        wall([720, 290], [36, 140]),
        ...coins([380, 260], [840, 150], 5, 50),
      ),
      magnet([960, 430]),
    ],
  },
  {
    name: "Breakout",
    hint: "",
    baskets: 3,
    basketsWithEight: 11,
    pieces: [
      ...mirrored(hoop([430, 280])),
      ...mirrored(brick([320, 200]), brick([430, 200]), brick([540, 200])),
      ...mirrored(brick([650, 250]), brick([210, 250])),
      ...mirrored(...coins([640, 170], [860, 170], 3)),
      magnet([960, 230]),
    ],
  },
  {
    name: "Fairground",
    hint: "",
    baskets: 4,
    basketsWithEight: 14,
    pieces: [
      hoop([960, 260], { x: 200, y: 0, seconds: 6 }),
      ...mirrored(hoop([170, 350], { x: 0, y: 70, seconds: 5 })),
      ...mirrored({ ...bumper([470, 230], 50), patrol: { x: 0, y: 70, seconds: 3 } }),
      ...mirrored(magnet([320, 190]), ...coins([90, 200], [720, 170], 5, 50)),
    ],
  },
];
