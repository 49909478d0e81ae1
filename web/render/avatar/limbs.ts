import type { Pose } from "../../../shared/body/pose.ts";
import { hasSegment, type Segment } from "../../../shared/body/skeleton.ts";
import { Gap } from "../../../shared/physics/gap.ts";
import type { Context } from "../canvas/sprite.ts";

/** Units. A joint this near to the line between its neighbours makes no bend that shows. */
const STRAIGHT = 1.5;

const gap = new Gap();

/**
 * Strokes each seen segment, at `share` of its radius less `inset` units. With no GPU, strokes are
 * most of a frame's cost, so two in a row that lie in one line are drawn as one.
 */
export function strokeSegments(
  context: Context,
  { joints, seen }: Pose,
  segments: readonly Segment[],
  colour: string,
  inset: number,
  share = 1,
): void {
  // A thin stroke is a highlight, which sits up and to the left.
  const shift = (share - 1) * 6;
  context.strokeStyle = colour;
  for (let index = 0, lastRadius = 0; index < segments.length; index++) {
    const segment = segments[index];
    if (!hasSegment(seen, segment)) continue;
    let { from, to } = segment;
    const next = index + 1 < segments.length ? segments[index + 1] : undefined;
    if (next?.radius === segment.radius && hasSegment(seen, next)) {
      const start = next.from === to ? from : next.from === from ? to : undefined;
      if (start !== undefined && liesBetween(joints, start * 2, next.from * 2, next.to * 2)) {
        from = start;
        to = next.to;
        index++;
      }
    }
    if (segment.radius !== lastRadius) context.lineWidth = (segment.radius * share - inset) * 2;
    lastRadius = segment.radius;
    context.beginPath();
    context.moveTo(joints[from * 2] + shift, joints[from * 2 + 1] + shift);
    context.lineTo(joints[to * 2] + shift + 0.01, joints[to * 2 + 1] + shift);
    context.stroke();
  }
}

/** Each point is given by the place of its x among the joints' coordinates. */
function liesBetween(joints: Float64Array, start: number, middle: number, end: number): boolean {
  const x = joints[middle] - joints[start];
  const y = joints[middle + 1] - joints[start + 1];
  const dx = joints[end] - joints[start];
  const dy = joints[end + 1] - joints[start + 1];
  const { distance, along } = gap.toSegment(x, y, dx, dy);
  return along > 0 && along < 1 && distance <= STRAIGHT;
}
