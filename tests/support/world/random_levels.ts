/** Legal levels that nobody would make, as JSON. */
import { LEVEL_RANGES, MAX_PIECES, PIECE_KINDS } from "../../../shared/games/hoops/level/level.ts";
import { random } from "../../../shared/world/random.ts";

/** Every field is drawn from its whole range, and a share of them (`ends`) from its very ends. */
export function randomLevel(seed: number, count = MAX_PIECES, ends = 0.3) {
  const source = { seed };
  const pick = <T>(list: readonly T[]) => list[Math.floor(random(source) * list.length)];
  const draw = (range: readonly [number, number]) =>
    random(source) < ends ? pick(range) : range[0] + random(source) * (range[1] - range[0]);
  const { x, y, width, height, radius, angle, offset, reach, seconds } = LEVEL_RANGES;
  const pieces = Array.from({ length: count }, (_, index) => {
    const kind = index === 0 ? "hoop" : pick(PIECE_KINDS);
    const isBox = kind === "hoop" || kind !== "spout" && pick([true, false]);
    return {
      kind,
      x: draw(x),
      y: draw(y),
      ...isBox ? { width: draw(width), height: draw(height) } : { radius: draw(radius) },
      angle: draw(angle),
      offsetX: draw(offset),
      offsetY: draw(offset),
      solid: kind !== "spout" && pick([true, false]),
      patrol: pick([null, { x: draw(reach), y: draw(reach), seconds: draw(seconds) }]),
      present: pick(["always", "on", "off"]),
      channel: pick([1, 2, 3, 4]),
    };
  });
  return { version: 1, name: `Level ${seed}`, baskets: 99, pieces };
}

/** As full as a level may be, and playable: rows of every kind above the players, a third moving. */
export function fullLevel() {
  const pieces = Array.from({ length: MAX_PIECES }, (_, index) => {
    const kind = index % 50 === 0 ? "hoop" : ["wall", "coin", "brick", "bumper", "gate"][index % 5];
    const size = kind === "bumper" ? { radius: 14 } : { width: 40, height: 16, angle: index };
    return {
      kind,
      x: 60 + index % 30 * 62,
      y: 60 + Math.floor(index / 30) * 36,
      ...kind === "hoop" ? {} : size,
      ...index % 3 === 0 && { patrol: { x: 20, y: 10, seconds: 4 } },
    };
  });
  return { version: 1, name: "Full", baskets: 99, pieces };
}

/** The most work for the physics: every piece a moving solid, all over the spout that feeds it. */
export function pileLevel() {
  const pieces = Array.from({ length: MAX_PIECES - 2 }, (_, index) => ({
    kind: "wall",
    x: 960,
    y: 400,
    width: 900,
    height: 40,
    angle: index * 1.2,
    patrol: { x: index - 150, y: 100, seconds: 1 + index % 5 },
  }));
  const ends = [{ kind: "hoop", x: 200, y: 200 }, { kind: "spout", x: 960, y: 400 }];
  return { version: 1, name: "Pile", baskets: 99, pieces: [...ends, ...pieces] };
}
