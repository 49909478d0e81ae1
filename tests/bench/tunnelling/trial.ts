import { SPEED_CAP } from "../../../shared/physics/ball.ts";
import { addBall } from "../../../shared/world/world.ts";
import { stepGame } from "../../support/world/games.ts";
import { distanceToSegment, type Point, segmentFrame } from "../../support/world/geometry.ts";
import { forearm, givePose, withBalls } from "../../support/world/scenes.ts";

/** Units: a ball's radius and a forearm's. */
export const REACH = 30 + 20;

/** Units by which a ball may sink into a limb, which covers the rounding of joints. */
const TOLERANCE = 1.5;

type Limb = [elbow: Point, wrist: Point];

export interface Trial {
  ball: { x: number; y: number; vx: number; vy: number; gravity: number };
  /** The forearm at tick 0 and at every `interval` ticks after, in whole units. */
  limbs: Limb[];
  interval: number;
  /** Whether both ends move alike and evenly, so that there is a closed form for the bounce. */
  steady: boolean;
}

export interface Verdict {
  /** Whether the forearm would have met the ball in free fall. */
  due: boolean;
  missed: boolean;
  /** How far the velocity after a single contact is from the closed form, as a share of it. */
  error?: number;
}

const world = withBalls();

/** Plays a trial through the real step, and judges it by geometry alone. */
export function judge(trial: Trial): Verdict {
  const ticks = (trial.limbs.length - 1) * trial.interval;
  world.balls.length = 0;
  world.tick += 100;
  givePose(world, 0, forearm(...trial.limbs[0]), 1);
  stepGame(world);
  const ball = addBall(world, { ...trial.ball, id: 0 });
  const touchAt = firstTouch(trial, ticks, REACH);
  const verdict: Verdict = {
    due: firstTouch(trial, ticks, REACH - TOLERANCE) !== undefined,
    missed: false,
  };

  let deflected = false;
  let before = segmentFrame(ball, ...trial.limbs[0]);
  for (let tick = 1; tick <= ticks; tick++) {
    const pass = (tick - 1) / trial.interval;
    if (Number.isInteger(pass)) {
      givePose(world, 0, forearm(...trial.limbs[pass + 1]), trial.interval);
    }
    stepGame(world);
    if (ball.placedAt === world.tick) return verdict;
    const limb = limbAt(trial, tick);
    const now = segmentFrame(ball, ...limb);
    const abreast = [before, now].every(({ along, length }) => along > 0 && along < length);
    verdict.missed ||= (abreast && before.across * now.across < 0) ||
      distanceToSegment(ball, ...limb) < REACH - TOLERANCE;
    before = now;
    const free = freeFall(trial, tick);
    const first = !deflected && Math.hypot(ball.x - free.x, ball.y - free.y) > 1e-6;
    deflected ||= first;
    const contacts = world.events.filter(({ kind }) => kind === "contact").length;
    if (first && trial.steady && verdict.due && contacts === 1) {
      const [vx, vy] = closedForm(trial, touchAt!, tick);
      verdict.error = Math.hypot(ball.vx - vx, ball.vy - vy) / Math.hypot(vx, vy);
    }
  }
  verdict.missed ||= verdict.due && !deflected;
  return verdict;
}

function freeFall({ ball }: Trial, tick: number): Point {
  const t = tick / 60;
  return { x: ball.x + ball.vx * t, y: ball.y + ball.vy * t + ball.gravity * t * t / 2 };
}

function limbAt({ limbs, interval }: Trial, tick: number): Limb {
  const index = Math.min(Math.floor(tick / interval), limbs.length - 2);
  const share = tick / interval - index;
  return limbs[index].map(({ x, y }, end) => ({
    x: x + (limbs[index + 1][end].x - x) * share,
    y: y + (limbs[index + 1][end].y - y) * share,
  })) as Limb;
}

/** When the falling ball first comes within `reach` of the forearm. Nothing closes 200 units a tick. */
function firstTouch(trial: Trial, ticks: number, reach: number): number | undefined {
  for (let tick = 0; tick <= ticks;) {
    const gap = distanceToSegment(freeFall(trial, tick), ...limbAt(trial, tick)) - reach;
    if (gap <= 0) return tick;
    tick += Math.max(gap, 0.005) / 200;
  }
  return undefined;
}

/** A mirror bounce in the forearm's frame, held to the speed cap, and then the fall to `tick`. */
function closedForm(trial: Trial, touchAt: number, tick: number): [number, number] {
  const [elbow, wrist] = limbAt(trial, touchAt);
  const centre = freeFall(trial, touchAt);
  const { along, length } = segmentFrame(centre, elbow, wrist);
  const share = Math.min(1, Math.max(0, along / length));
  const angle = Math.atan2(
    centre.y - elbow.y - (wrist.y - elbow.y) * share,
    centre.x - elbow.x - (wrist.x - elbow.x) * share,
  );
  const [nx, ny] = [Math.cos(angle), Math.sin(angle)];
  const [[start], [next]] = trial.limbs;
  const [ux, uy] = [next.x - start.x, next.y - start.y].map((way) => way * 60 / trial.interval);
  const [vx, vy] = [trial.ball.vx, trial.ball.vy + trial.ball.gravity * touchAt / 60];
  const kick = 2 * ((ux - vx) * nx + (uy - vy) * ny);
  const scale = Math.min(1, SPEED_CAP / Math.hypot(vx + kick * nx, vy + kick * ny));
  return [
    (vx + kick * nx) * scale,
    (vy + kick * ny) * scale + trial.ball.gravity * (tick - touchAt) / 60,
  ];
}
