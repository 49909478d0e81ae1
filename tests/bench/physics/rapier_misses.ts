import { random } from "../../../shared/world/random.ts";
import { segmentFrame } from "../../support/world/geometry.ts";
import { RapierArena, type Setting } from "./rapier.ts";

const TRIALS = 100;
const FOREARM = 150;
/** Units a tick at the forearm's tip: 6,000 a second, well short of what Aloft is held to. */
const SPEED = 100;

/** The share of sliding and turning swings after which Rapier leaves the ball behind the forearm. */
export function missShare(setting: Setting): number {
  const source = { seed: 1 };
  let misses = 0;
  for (let trial = 0; trial < TRIALS; trial++) {
    const meetAt = 1.5 + random(source);
    const along = FOREARM * (0.5 + 0.4 * random(source));
    const jointsAt = (tick: number) => {
      const way = (tick - meetAt) * SPEED;
      if (trial % 2) return [900, 500 - way, 900 + FOREARM, 500 - way];
      return [
        900,
        500,
        900 + FOREARM * Math.cos(way / FOREARM),
        500 - FOREARM * Math.sin(way / FOREARM),
      ];
    };
    const arena = new RapierArena(setting);
    arena.addBall(900 + along, 500, 30);
    arena.addBody(0, [{ from: 0, to: 1, radius: 20 }], jointsAt(0));
    for (let tick = 0; tick < 4; tick++) arena.tick([jointsAt(tick)], [jointsAt(tick + 1)], 0, 1);
    const [ax, ay, bx, by] = jointsAt(4);
    const ball = arena.ballAt(0);
    const behind = segmentFrame(ball, { x: ax, y: ay }, { x: bx, y: by }).across > 0;
    // A ball that slid off a turning tip is behind it too, but was struck well away.
    if (behind && (trial % 2 || Math.hypot(ball.x - 900, ball.y - 500) < FOREARM)) misses++;
    arena.free();
  }
  return misses / TRIALS;
}
