import type { Collider, Shape } from "../../shared/physics/collider.ts";

/** A collider as the HTTP API shows it: in the words of a level, and placed by its centre. */
export interface ColliderState {
  kind: string;
  shape: Shape;
  x: number;
  y: number;
  solid: boolean;
  width?: number;
  height?: number;
  radius?: number;
  /** Between the centres of a capsule's ends. */
  length?: number;
  /** Degrees, clockwise. */
  angle?: number;
}

export function colliderState(collider: Collider): ColliderState {
  const { kind, shape, solid, x, y, offsetX, offsetY, halfX, halfY, cos, sin, radius } = collider;
  const common = { kind, shape, x: x + offsetX, y: y + offsetY, solid };
  if (shape === "circle") return { ...common, radius };
  return shape === "box"
    ? { ...common, width: halfX * 2, height: halfY * 2, angle: degreesOf(cos, sin) }
    : { ...common, radius, length: Math.hypot(halfX, halfY) * 2, angle: degreesOf(halfX, halfY) };
}

/** To a hundredth, as a level has it. */
function degreesOf(x: number, y: number): number {
  return Math.round(Math.atan2(y, x) / Math.PI * 18_000) / 100;
}
