/** Where pieces are, and how a drag changes one. */
import { centreOf, LEVEL_RANGES, type Piece, rounded } from "../../../shared/games/registry.ts";
import { clamp } from "../../../shared/physics/clamp.ts";
import { Gap } from "../../../shared/physics/gap.ts";
import type { Point } from "../../../shared/physics/slide.ts";
import { turned, turnedBack, turnOf } from "../../../shared/physics/turn.ts";

/** Units between the grid's lines, and degrees between the angles that it allows. */
export const GRID = 20;
export const GRID_DEGREES = 5;

/** Units: the least size that a drag leaves, which can still be seen and caught. */
const LEAST_DRAGGED = 10;

/** A hoop's net hangs this share of its width below it, and is part of it to the eye. */
const NET_DEPTH = 0.45;

/** A side to pull, as its direction in the piece's own frame; the knob that turns; a patrol's end. */
export type Grip = Point | "turn" | "patrol";

export function snapped(value: number, step: number): number {
  return Math.round(value / step) * step + 0;
}

export function halfSize({ shape, width, height, radius }: Piece): Point {
  return shape === "box" ? { x: width / 2, y: height / 2 } : { x: radius, y: radius };
}

/** A point of a piece's own frame, whose origin is the centre of its shape. */
export function pointOf(piece: Piece, x: number, y: number): Point {
  const centre = centreOf(piece);
  const way = turned(x, y, turnOf(piece.angle));
  return { x: centre.x + way.x, y: centre.y + way.y };
}

/** Units from a point to a piece; negative inside. */
export function distanceTo(piece: Piece, point: Point): number {
  const centre = centreOf(piece);
  const { x, y } = turnedBack(point.x - centre.x, point.y - centre.y, turnOf(piece.angle));
  if (piece.shape === "circle") return Math.hypot(x, y) - piece.radius;
  const net = piece.kind === "hoop" ? piece.width * NET_DEPTH : 0;
  return new Gap().toBox(x, y - net / 2, piece.width / 2, (piece.height + net) / 2).distance;
}

/** The smallest piece under a point, or else the nearest within `slack`. */
export function pieceAt(pieces: readonly Piece[], point: Point, slack: number): number | undefined {
  const area = (index: number): number => halfSize(pieces[index]).x * halfSize(pieces[index]).y;
  return pieces.map((piece, index) => ({ index, gap: Math.max(0, distanceTo(piece, point)) }))
    .filter(({ gap }) => gap <= slack)
    .sort((a, b) => a.gap - b.gap || area(a.index) - area(b.index) || b.index - a.index)[0]?.index;
}

/** A piece's grips. They stand `clear` units off it, so that a small one can still be dragged. */
export function gripsOf(piece: Piece, clear: number): { grip: Grip; at: Point }[] {
  const half = halfSize(piece);
  const sides = piece.shape === "circle" ? [[1, 0]] : [[1, 0], [-1, 0]];
  if (piece.shape === "box" && piece.kind !== "hoop") sides.push([0, 1]);
  const grips: { grip: Grip; at: Point }[] = sides.map(([x, y]) => ({
    grip: { x, y },
    at: pointOf(piece, x * (half.x + clear), y * (half.y + clear)),
  }));
  grips.push({ grip: "turn", at: pointOf(piece, 0, -half.y - clear * 2) });
  const { patrol } = piece;
  const { x, y } = centreOf(piece);
  return patrol ? [...grips, { grip: "patrol", at: { x: x + patrol.x, y: y + patrol.y } }] : grips;
}

/** A piece whose grip has been dragged from one point to another. */
export function gripped(piece: Piece, grip: Grip, from: Point, to: Point, snap: boolean): Piece {
  const step = snap ? GRID / 2 : 1;
  if (grip === "turn") {
    const bearing = ({ x, y }: Point): number =>
      Math.atan2(y - piece.y, x - piece.x) / Math.PI * 180;
    const angle = piece.angle + bearing(to) - bearing(from);
    return turnedTo(piece, snapped(angle, snap ? GRID_DEGREES : 1));
  }
  if (grip === "patrol") {
    const patrol = piece.patrol!;
    const x = snapped(patrol.x + to.x - from.x, step * 2);
    return { ...piece, patrol: { ...patrol, x, y: snapped(patrol.y + to.y - from.y, step * 2) } };
  }
  const turn = turnOf(piece.angle);
  const pull = turnedBack(to.x - from.x, to.y - from.y, turn);
  const field = piece.shape === "circle" ? "radius" : grip.x ? "width" : "height";
  const wanted = snapped(piece[field] + pull.x * grip.x + pull.y * grip.y, step);
  const size = clamp(wanted, LEAST_DRAGGED, LEVEL_RANGES[field][1]);
  // The far side of a box stays where it is.
  const grown = field === "radius" ? 0 : (size - piece[field]) / 2;
  const shift = turned(grip.x * grown, grip.y * grown, turn);
  return { ...moved(piece, shift.x, shift.y), [field]: size };
}

export function moved(piece: Piece, dx: number, dy: number): Piece {
  return { ...piece, x: piece.x + dx, y: piece.y + dy };
}

/** At an angle from -180 to 180. */
export function turnedTo(piece: Piece, degrees: number): Piece {
  return { ...piece, angle: degrees - 360 * Math.round(degrees / 360) };
}

export function grown(piece: Piece, by: number): Piece {
  const { shape, width, radius } = piece;
  return shape === "box" ? { ...piece, width: width + by } : { ...piece, radius: radius + by / 2 };
}

/** With every number in its range, so that whatever is edited can be opened again. */
export function fitted(piece: Piece): Piece {
  const fit = (value: number, range: keyof typeof LEVEL_RANGES): number =>
    rounded(clamp(value, LEVEL_RANGES[range][0], LEVEL_RANGES[range][1]));
  const { patrol } = piece;
  return {
    ...piece,
    x: fit(piece.x, "x"),
    y: fit(piece.y, "y"),
    width: fit(piece.width, "width"),
    height: fit(piece.height, "height"),
    radius: fit(piece.radius, "radius"),
    angle: fit(piece.angle, "angle"),
    offsetX: fit(piece.offsetX, "offset"),
    offsetY: fit(piece.offsetY, "offset"),
    patrol: patrol && {
      x: fit(patrol.x, "reach"),
      y: fit(patrol.y, "reach"),
      seconds: fit(patrol.seconds, "seconds"),
    },
  };
}
