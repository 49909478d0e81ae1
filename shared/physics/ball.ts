/** Units a second. No swing sends a ball faster: it crosses the arena in under a second. */
export const SPEED_CAP = 2400;

/** The owner of a thing that belongs to no player, or the id of a thing that is not there. */
export const NONE = -1;

/** Anything round that flies: a ball, a pellet, a grasshopper. Lengths are units. */
export interface Ball {
  id: number;
  /** The game's name for it, which picks its art. */
  kind: string;
  x: number;
  y: number;
  /** Units a second. */
  vx: number;
  vy: number;
  radius: number;
  /** Units a second squared, downwards. */
  gravity: number;
  /** The share of its speed that it loses in a second. */
  drag: number;
  /** The share of its closing speed that a bounce gives back. */
  bounciness: number;
  /** Matters only between balls. */
  mass: number;
  /** Units a second. */
  maxSpeed: number;
  /** A ghost moves, but touches nothing: no limb, ball, solid or trigger. */
  ghost: boolean;
  /** Whether it bounces off other balls that do. */
  hitsBalls: boolean;
  /** While set, limbs let it through. A pinch sets it, or a game; it clears once clear of them. */
  slipping: boolean;
  /** The tick at which it was last put somewhere. Nothing is drawn across such a jump. */
  placedAt: number;
  /** The slot of the player who touched it last, or `NONE`. */
  lastSlot: number;
  /** For each slot that has touched it, the tick of the last touch. */
  touchedAt: number[];
  /** The normal of its last bounce, and the ticks since: two opposed bounces make a squeeze. */
  bounceX: number;
  bounceY: number;
  bounceAge: number;
}

/** A perfectly bouncy, weightless ball at rest, but for what `traits` says. */
export function createBall(traits: Partial<Ball>): Ball {
  return {
    id: traits.id ?? 0,
    kind: traits.kind ?? "ball",
    x: traits.x ?? 0,
    y: traits.y ?? 0,
    vx: traits.vx ?? 0,
    vy: traits.vy ?? 0,
    radius: traits.radius ?? 30,
    gravity: traits.gravity ?? 0,
    drag: traits.drag ?? 0,
    bounciness: traits.bounciness ?? 1,
    mass: traits.mass ?? 1,
    maxSpeed: traits.maxSpeed ?? SPEED_CAP,
    ghost: traits.ghost ?? false,
    hitsBalls: traits.hitsBalls ?? true,
    slipping: traits.slipping ?? false,
    placedAt: traits.placedAt ?? 0,
    lastSlot: traits.lastSlot ?? NONE,
    touchedAt: traits.touchedAt ?? [],
    bounceX: traits.bounceX ?? 0,
    bounceY: traits.bounceY ?? 0,
    bounceAge: traits.bounceAge ?? 0,
  };
}

/** Field by field, which is much faster than `Object.assign`. Prediction copies thousands. */
export function copyBall(target: Ball, source: Ball): void {
  target.id = source.id;
  target.kind = source.kind;
  target.x = source.x;
  target.y = source.y;
  target.vx = source.vx;
  target.vy = source.vy;
  target.radius = source.radius;
  target.gravity = source.gravity;
  target.drag = source.drag;
  target.bounciness = source.bounciness;
  target.mass = source.mass;
  target.maxSpeed = source.maxSpeed;
  target.ghost = source.ghost;
  target.hitsBalls = source.hitsBalls;
  target.slipping = source.slipping;
  target.placedAt = source.placedAt;
  target.lastSlot = source.lastSlot;
  target.bounceX = source.bounceX;
  target.bounceY = source.bounceY;
  target.bounceAge = source.bounceAge;
  copyNumbers(target.touchedAt, source.touchedAt);
}

export function copyNumbers(target: number[], source: readonly number[]): void {
  while (target.length > source.length) target.pop();
  for (let i = 0; i < source.length; i++) target[i] = source[i];
}

/** The length of a vector. Engines round `Math.hypot` differently, and a square root alike. */
export function length(x: number, y: number): number {
  return Math.sqrt(x * x + y * y);
}

export function limitSpeed(ball: Ball, limit: number): void {
  const squared = ball.vx * ball.vx + ball.vy * ball.vy;
  if (squared <= limit * limit) return;
  const scale = limit / Math.sqrt(squared);
  ball.vx *= scale;
  ball.vy *= scale;
}
