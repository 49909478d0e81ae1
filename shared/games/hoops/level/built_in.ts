import { ARENA_WIDTH } from "../../world/arena.ts";
import { boxPiece, circlePiece, coins, hoop, type Level, type Pair, type Piece } from "./level.ts";

const bumper = (at: Pair, size = 110): Piece => circlePiece("bumper", true, at, size);
const magnet = (at: Pair): Piece => circlePiece("magnet", false, at, 84);
const brick = (at: Pair): Piece => boxPiece("brick", true, at, [104, 44]);
const wall = (at: Pair, size: Pair): Piece => boxPiece("wall", true, at, size);
const lever = (at: Pair): Piece => circlePiece("switch", false, at, 120);
const gate = (at: Pair, size: Pair): Piece => ({
  ...boxPiece("gate", true, at, size),
  only: "off",
});

/** The pieces, and their mirror image about the middle of the arena. */
function mirrored(...pieces: Piece[]): Piece[] {
  return pieces.concat(pieces.map(({ owner, offset, patrol, ...rest }) => ({
    ...rest,
    owner: [ARENA_WIDTH - owner[0], owner[1]],
    offset: [-offset[0], offset[1]],
    patrol: patrol && { ...patrol, reach: [-patrol.reach[0], patrol.reach[1]] },
  })));
}

/**
 * In the order of play. After the last they come round again, with narrower, faster hoops.
 * Heads reach up to y = 360, so a hoop any lower hangs at the very side, where nobody stands.
 */
export const LEVELS: readonly Level[] = [
  {
    name: "Warm-up",
    hint: "Bat a bubble into a hoop",
    baskets: { alone: 3, withEight: 12 },
    spouts: [],
    pieces: mirrored(...hoop([500, 270]), ...coins([620, 190], [870, 230], 3, 20)),
  },
  {
    name: "Pinball",
    hint: "The magnet grabs the coins",
    baskets: { alone: 3, withEight: 13 },
    spouts: [],
    pieces: [
      ...hoop([960, 260]),
      ...mirrored(...hoop([170, 340]), bumper([560, 220]), magnet([380, 230])),
      ...mirrored(...coins([100, 200], [440, 130], 5, 30)),
    ],
  },
  {
    name: "Ramp",
    hint: "Make a ramp with your arms",
    baskets: { alone: 2, withEight: 7 },
    spouts: [[620, 190], [1300, 190]],
    pieces: mirrored(...hoop([134, 520]), ...coins([500, 380], [150, 400], 4, 90)),
  },
  {
    name: "Open sesame",
    hint: "Push a switch to open the gates",
    baskets: { alone: 3, withEight: 11 },
    spouts: [],
    pieces: mirrored(
      ...hoop([460, 280]),
      gate([460, 244], [330, 28]),
      gate([460, 316], [330, 28]),
      lever([700, 470]),
      ...coins([300, 170], [860, 190], 6, 30).map((coin): Piece => ({ ...coin, only: "on" })),
    ),
  },
  {
    name: "On the move",
    hint: "Aim where the hoop will be",
    baskets: { alone: 3, withEight: 11 },
    spouts: [],
    pieces: [
      ...mirrored(...hoop([460, 280], { reach: [260, 0], seconds: 7 })),
      ...mirrored(...coins([200, 170], [760, 170], 5)),
      bumper([960, 220], 90),
    ],
  },
  {
    name: "Relay",
    hint: "Pass it in, or lob the wall",
    baskets: { alone: 2, withEight: 5 },
    spouts: [[260, 190], [1660, 190]],
    pieces: [
      ...hoop([960, 270]),
      ...mirrored(wall([720, 290], [36, 140]), ...coins([380, 260], [840, 150], 5, 50)),
      magnet([960, 430]),
    ],
  },
  {
    name: "Breakout",
    hint: "Smash through the bricks",
    baskets: { alone: 3, withEight: 11 },
    spouts: [],
    pieces: [
      ...mirrored(...hoop([430, 280])),
      ...mirrored(brick([320, 200]), brick([430, 200]), brick([540, 200])),
      ...mirrored(brick([650, 250]), brick([210, 250])),
      ...mirrored(...coins([640, 170], [860, 170], 3)),
      magnet([960, 230]),
    ],
  },
  {
    name: "Fairground",
    hint: "Everything moves!",
    baskets: { alone: 4, withEight: 14 },
    spouts: [],
    pieces: [
      ...hoop([960, 260], { reach: [200, 0], seconds: 6 }),
      ...mirrored(...hoop([170, 350], { reach: [0, 70], seconds: 5 })),
      ...mirrored({ ...bumper([470, 230], 100), patrol: { reach: [0, 70], seconds: 3 } }),
      ...mirrored(magnet([320, 190]), ...coins([90, 200], [720, 170], 5, 50)),
    ],
  },
];
