import { SPEED_CAP } from "../../../shared/physics/ball.ts";
import { random } from "../../../shared/world/random.ts";
import { distanceToSegment, type Point } from "../../support/world/geometry.ts";
import { REACH, type Trial } from "./trial.ts";

type Source = { seed: number };

const GRAVITY = 900;
const FOREARM = 150;
const MEETING: Point = { x: 960, y: 540 };

function between(source: Source, low: number, high: number): number {
  return low + (high - low) * random(source);
}

function towards({ x, y }: Point, angle: number, distance: number): Point {
  return {
    x: Math.round(x + Math.cos(angle) * distance),
    y: Math.round(y + Math.sin(angle) * distance),
  };
}

/** A ball that falls through the meeting place at a tick, with a velocity there. */
function arriving(tick: number, vx: number, vy: number, gravity: number): Trial["ball"] {
  const t = tick / 60;
  return {
    x: MEETING.x - vx * t,
    y: MEETING.y - vy * t + gravity * t * t / 2,
    vx,
    vy: vy - gravity * t,
    gravity,
  };
}

/** Draws trials until one starts with the ball clear of the forearm. */
function clear(draw: () => Trial): Trial {
  for (;;) {
    const trial = draw();
    if (distanceToSegment(trial.ball, ...trial.limbs[0]) > REACH + 1) return trial;
  }
}

/** A forearm at any angle that slides or turns, either way, through a falling ball. */
export function swing(source: Source, kind: "sliding" | "turning"): Trial {
  return clear(() => {
    const perTick = between(source, 1000, 9000) / 60 * (random(source) < 0.5 ? -1 : 1);
    const interval = random(source) < 0.5 ? 1 : 2;
    const angle = between(source, 0, 2 * Math.PI);
    const meetAt = between(source, 80, 200) / Math.abs(perTick);
    const elbow = towards(
      MEETING,
      angle,
      -FOREARM * between(source, kind === "sliding" ? 0 : 0.35, 1),
    );
    const heading = angle + Math.PI / 2 + between(source, -0.6, 0.6);
    const stride = towards({ x: 0, y: 0 }, heading, perTick * interval);
    const start = towards(elbow, heading, -perTick * meetAt);
    const span = towards({ x: 0, y: 0 }, angle, FOREARM);
    const poses = Math.ceil((meetAt + 150 / Math.abs(perTick)) / interval) + 1;
    const limbs = Array.from({ length: poses }, (_, n): Trial["limbs"][0] => {
      if (kind === "turning") {
        return [
          elbow,
          towards(elbow, angle + (n * interval - meetAt) * perTick / FOREARM, FOREARM),
        ];
      }
      const [x, y] = [start.x + stride.x * n, start.y + stride.y * n];
      return [{ x, y }, { x: x + span.x, y: y + span.y }];
    });
    const ball = arriving(meetAt, between(source, -100, 100), between(source, 100, 1400), GRAVITY);
    return { ball, limbs, interval, steady: kind === "sliding" };
  });
}

/** A weightless ball, which thus stays at the speed cap, from any side, against a still forearm. */
export function shot(source: Source): Trial {
  return clear(() => {
    const angle = between(source, 0, 2 * Math.PI);
    const elbow = towards(MEETING, angle, -FOREARM * random(source));
    const heading = between(source, 0, 2 * Math.PI);
    const [vx, vy] = [SPEED_CAP * Math.cos(heading), SPEED_CAP * Math.sin(heading)];
    const limbs = Array.from(
      { length: 5 },
      (): Trial["limbs"][0] => [elbow, towards(elbow, angle, FOREARM)],
    );
    return { ball: arriving(between(source, 2, 5), vx, vy, 0), limbs, interval: 2, steady: true };
  });
}
