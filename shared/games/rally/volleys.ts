/** A ball's life in Rally: the serve, and what each paddle does to it. */
import { paceAt } from "../../kit/helping_hand.ts";
import { type Ball, length, NONE } from "../../physics/ball.ts";
import { clamp } from "../../physics/clamp.ts";
import type { Collider } from "../../physics/collider.ts";
import { emit, type TickEvent } from "../../physics/scene.ts";
import { ARENA_HEIGHT, ARENA_WIDTH } from "../../world/arena.ts";
import { chance } from "../../world/random.ts";
import { addBall, byId, placeBall, removeById, type World } from "../../world/world.ts";
import { halfWidthOf } from "./court.ts";
import { settingOf } from "./levels.ts";
import type { RallyState, Volley } from "./state.ts";

/** Units. */
const RADIUS = 26;

/** Ticks that a ball waits in the centre, and the least between two serves. */
export const SERVE_TICKS = 60;
const STAGGER_TICKS = 50;

const SPEED_UP = 1.05;

/**
 * Units sideways for each unit up or down. From a paddle's centre a ball leaves nearly straight,
 * yet never so straight that two still paddles keep it; from its tip, at 54 degrees.
 */
const MIN_SLOPE = 0.08;
const MAX_SLOPE = 1.4;
const SERVE_SLOPES = [0.25, 1.9];

/** Ticks. A ball that meets the same row again this soon is still scraping past it. */
const SCRAPE_TICKS = 10;

/** Puts in the centre each ball that the team calls for and that is not yet in play. */
export function addBalls(world: World, state: RallyState): void {
  for (let id = 0, { balls } = settingOf(world); id < balls; id++) {
    if (byId(state.volleys, id)) continue;
    const volley = { id, serves: 0, wait: 0, ...UNPLAYED };
    state.volleys.push(volley);
    const ball = addBall(world, { id, kind: "puck", radius: RADIUS, hitsBalls: false });
    recall(world, state, ball, volley);
    if (id > 0) emit(world, "extra", { id, x: ball.x, y: ball.y, value: id + 1 });
  }
}

const UNPLAYED = { hits: 0, row: 0, hitAt: 0, incoming: true, returns: 0, slot: NONE };

/** Brings a ball to the centre, to wait its turn; or takes it away, if the team has shrunk. */
export function recall(world: World, state: RallyState, ball: Ball, volley: Volley): void {
  if (ball.id >= settingOf(world).balls) {
    removeById(world.balls, ball.id);
    return removeById(state.volleys, ball.id);
  }
  placeBall(world, ball, ARENA_WIDTH / 2, ARENA_HEIGHT / 2);
  ball.ghost = true;
  const longest = Math.max(...state.volleys.map(({ wait }) => wait));
  Object.assign(volley, UNPLAYED, { wait: Math.max(SERVE_TICKS, longest + STAGGER_TICKS) });
}

/** Serves a waiting ball when its time has come, the opposite way to the last serve. */
export function countDownServe(world: World, state: RallyState, ball: Ball, volley: Volley): void {
  if (--volley.wait > 0) return;
  const draw = chance(world.seed, ball.id, volley.serves++) * 2 - 1;
  const [least, most] = SERVE_SLOPES;
  state.served = -state.served;
  ball.ghost = false;
  ball.maxSpeed = settingOf(world).serveSpeed;
  send(ball, (draw < 0 ? -least : least) + draw * (most - least), state.served);
  emit(world, "serve", { id: ball.id, x: ball.x, y: ball.y, ny: state.served });
}

/**
 * Speeds up and steers a ball that met a paddle, and says whether that was a new hit. A ball's
 * `maxSpeed` is its speed, whatever the paddle's own motion would add.
 */
export function hitBall(
  world: World,
  ball: Ball,
  volley: Volley,
  paddle: Collider,
  touch: TickEvent,
): boolean {
  const fresh = volley.row !== paddle.y || world.tick - volley.hitAt > SCRAPE_TICKS;
  if (fresh) {
    const { topSpeed } = settingOf(world);
    ball.maxSpeed = Math.max(ball.maxSpeed, Math.min(ball.maxSpeed * SPEED_UP, topSpeed));
    volley.hits++;
  }
  volley.row = paddle.y;
  volley.hitAt = world.tick;
  const offset = clamp((touch.x - paddle.x) / halfWidthOf(paddle), -1, 1);
  const slope = (offset < 0 ? -MIN_SLOPE : MIN_SLOPE) + offset * (MAX_SLOPE - MIN_SLOPE);
  send(ball, slope, touch.ny > 0 ? 1 : -1);
  return fresh;
}

/** Slows a ball while it comes down a helped player's lane. It keeps its line. */
export function paceBall(world: World, ball: Ball): void {
  const speed = ball.maxSpeed * (ball.vy > 0 ? paceAt(world, ball.x) : 1);
  const now = length(ball.vx, ball.vy);
  if (now === 0 || !world.players.some(({ helped }) => helped)) return;
  ball.vx *= speed / now;
  ball.vy *= speed / now;
}

/** Sets a ball going down (1) or up (-1) at its speed. */
function send(ball: Ball, slope: number, way: number): void {
  const upright = ball.maxSpeed / length(slope, 1);
  ball.vx = slope * upright;
  ball.vy = way * upright;
}
