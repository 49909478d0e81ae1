/** Plain geometry for judging the physics, which shares no code with it. */
export interface Point {
  x: number;
  y: number;
}

export function distanceToSegment(p: Point, a: Point, b: Point): number {
  const { along, across, length } = segmentFrame(p, a, b);
  if (length === 0 || along < 0) return Math.hypot(p.x - a.x, p.y - a.y);
  return along > length ? Math.hypot(p.x - b.x, p.y - b.y) : Math.abs(across);
}

/** A point's place along the line from `a` to `b`, and to the side of it. */
export function segmentFrame(p: Point, a: Point, b: Point) {
  const angle = Math.atan2(b.y - a.y, b.x - a.x);
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  return {
    along: (p.x - a.x) * cos + (p.y - a.y) * sin,
    across: (p.y - a.y) * cos - (p.x - a.x) * sin,
    length: Math.hypot(b.x - a.x, b.y - a.y),
  };
}
