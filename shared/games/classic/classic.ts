import { type Ball, length } from "../../physics/ball.ts";
import { ARENA_HEIGHT, ARENA_WIDTH } from "../../world/arena.ts";
import type { Game } from "../../world/game.ts";
import { chance } from "../../world/random.ts";
import { addBall, placeBall, type World } from "../../world/world.ts";

const BALLS = 8;
/** Units. */
const RADIUS = 30;
/** Units a second squared. */
const GRAVITY = 900;
/** Units a second: the range of a new ball's sideways speed. */
const DRIFT_MIN = -60;
const DRIFT_MAX = 30;

/** A ball that has stayed within these units of one point at this many looks running is wedged. */
const WEDGE_RADIUS = 130;
const WEDGE_LOOKS = 20;
/** Ticks between looks. Twenty of them take two seconds. */
const LOOK_TICKS = 6;

/** What Classic knows of one ball. */
interface Career {
  /** How often it has started, which picks where it starts next. */
  serves: number;
  /** The point that it has stayed near, and for how many looks. */
  x: number;
  y: number;
  looks: number;
}

/** By the ball's id. */
type ClassicState = Career[];

/** The plain toy, and what the lobby plays: no score and no end. */
export const classic: Game<ClassicState, "classic"> = {
  id: "classic",
  scored: false,
  solidLimbs: true,

  start(world: World): ClassicState {
    const state: ClassicState = [];
    for (let i = 0; i < BALLS; i++) {
      serve(world, state, addBall(world, { radius: RADIUS, gravity: GRAVITY }));
    }
    return state;
  },

  judge(world: World, state: ClassicState): void {
    for (const ball of world.balls) if (isOut(ball)) serve(world, state, ball);
    if (world.tick % LOOK_TICKS !== 0) return;
    for (const ball of world.balls) freeIfWedged(ball, careerOf(state, ball));
  },
};

function isOut({ x, y, radius }: Ball): boolean {
  return y > ARENA_HEIGHT + radius || y < -radius || x < -radius || x > ARENA_WIDTH + radius;
}

function careerOf(state: ClassicState, { id }: Ball): Career {
  return state[id] ??= { serves: 0, x: 0, y: 0, looks: 0 };
}

/** A ball that is caught between people who stand still drops through them. */
function freeIfWedged(ball: Ball, career: Career): void {
  if (length(ball.x - career.x, ball.y - career.y) <= WEDGE_RADIUS) {
    if (++career.looks === WEDGE_LOOKS) ball.ghost = true;
    return;
  }
  if (career.looks >= WEDGE_LOOKS) {
    ball.ghost = false;
    ball.slipping = true;
  }
  career.x = ball.x;
  career.y = ball.y;
  career.looks = 0;
}

function serve(world: World, state: ClassicState, ball: Ball): void {
  const draw = careerOf(state, ball).serves++ * 2;
  const x = ball.radius + chance(world.seed, ball.id, draw) * (ARENA_WIDTH - 2 * ball.radius);
  const drift = DRIFT_MIN + chance(world.seed, ball.id, draw + 1) * (DRIFT_MAX - DRIFT_MIN);
  placeBall(world, ball, x, 0, drift, 0);
}
