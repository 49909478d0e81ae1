/** Units, with y pointing down. Every screen letterboxes the same arena. */
export const ARENA_WIDTH = 1920;
export const ARENA_HEIGHT = 1080;

/** A player's slot, 0 to 7, names their body in the world and picks their colour and emblem. */
export const MAX_PLAYERS = 8;

/** Where a player stands, and how large they are made, whatever their real size. Units. */
export interface Lane {
  readonly centre: number;
  readonly width: number;
  /** From hand tip to hand tip with both arms out. */
  readonly span: number;
  /** The height of the shoulders, at which a standing player's feet meet the floor. */
  readonly shoulderY: number;
}

/** Units. Arm span by the number of players: a crowd is drawn smaller, so that each has room. */
const SPANS = [700, 700, 660, 600, 550, 510, 470, 440];

/** A person's shoulders are this share of their arm span above the soles of their feet. */
const SHOULDER_HEIGHT = 0.84;

/** By the number of players and then from the left. Games ask for dozens in each tick. */
const LANES = SPANS.map((_, last) =>
  Array.from({ length: last + 1 }, (_, index) => createLane(index, last + 1))
);

/** The lane at `index`, from the left, when `count` players share the arena. */
export function laneAt(index: number, count: number): Lane {
  const lanes = Math.min(Math.max(count, 1), MAX_PLAYERS);
  return LANES[lanes - 1][index] ?? createLane(index, lanes);
}

function createLane(index: number, lanes: number): Lane {
  const width = ARENA_WIDTH / lanes;
  const span = SPANS[lanes - 1];
  return {
    centre: (index + 0.5) * width,
    width,
    span,
    shoulderY: ARENA_HEIGHT - SHOULDER_HEIGHT * span,
  };
}
