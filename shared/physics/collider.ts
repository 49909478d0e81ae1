import { copyNumbers, NONE } from "./ball.ts";
import { turnOf } from "./turn.ts";

export type Shape = "circle" | "box" | "capsule";

/** A wall, a paddle, a coin or a goal. Games add, move and remove them at any tick. */
export interface Collider {
  id: number;
  /** The game's name for it, which picks its art. */
  kind: string;
  shape: Shape;
  /** A solid bounces balls. Otherwise it is a trigger, which reports their coming and going. */
  solid: boolean;
  /** Where its owner is. The shape's centre lies at this plus the offset. */
  x: number;
  y: number;
  offsetX: number;
  offsetY: number;
  /** Units a second. Moving by these is swept; setting `x` or `y` is a jump. */
  vx: number;
  vy: number;
  /** A box's half width and half height, or the way from a capsule's centre to one end. */
  halfX: number;
  halfY: number;
  /** How a box is turned about its centre: see `turnOf`. To other shapes it means nothing. */
  cos: number;
  sin: number;
  /** Of a circle or a capsule. Zero for a box. */
  radius: number;
  /** Multiplies the ball's own. */
  bounciness: number;
  /** The slot of the player who holds it, or `NONE`. A ball that meets it is their hit. */
  holder: number;
  /** The ids of the balls that are in this trigger. */
  inside: number[];
}

/** A solid point at the origin, but for what `traits` says. */
export function createCollider(traits: Partial<Collider>): Collider {
  return {
    id: traits.id ?? 0,
    kind: traits.kind ?? "wall",
    shape: traits.shape ?? "circle",
    solid: traits.solid ?? true,
    x: traits.x ?? 0,
    y: traits.y ?? 0,
    offsetX: traits.offsetX ?? 0,
    offsetY: traits.offsetY ?? 0,
    vx: traits.vx ?? 0,
    vy: traits.vy ?? 0,
    halfX: traits.halfX ?? 0,
    halfY: traits.halfY ?? 0,
    cos: traits.cos ?? 1,
    sin: traits.sin ?? 0,
    radius: traits.radius ?? 0,
    bounciness: traits.bounciness ?? 1,
    holder: traits.holder ?? NONE,
    inside: traits.inside ?? [],
  };
}

export function copyCollider(target: Collider, source: Collider): void {
  target.id = source.id;
  target.kind = source.kind;
  target.shape = source.shape;
  target.solid = source.solid;
  target.x = source.x;
  target.y = source.y;
  target.offsetX = source.offsetX;
  target.offsetY = source.offsetY;
  target.vx = source.vx;
  target.vy = source.vy;
  target.halfX = source.halfX;
  target.halfY = source.halfY;
  target.cos = source.cos;
  target.sin = source.sin;
  target.radius = source.radius;
  target.bounciness = source.bounciness;
  target.holder = source.holder;
  copyNumbers(target.inside, source.inside);
}

export function circle(x: number, y: number, radius: number): Partial<Collider> {
  return { shape: "circle", x, y, radius };
}

/** A box around its centre, turned clockwise by so many degrees. */
export function box(
  x: number,
  y: number,
  width: number,
  height: number,
  degrees = 0,
): Partial<Collider> {
  return { shape: "box", x, y, halfX: width / 2, halfY: height / 2, ...turnOf(degrees) };
}

export function capsule(
  [ax, ay]: readonly [number, number],
  [bx, by]: readonly [number, number],
  radius: number,
): Partial<Collider> {
  const halfX = (bx - ax) / 2;
  const halfY = (by - ay) / 2;
  return { shape: "capsule", x: ax + halfX, y: ay + halfY, halfX, halfY, radius };
}
