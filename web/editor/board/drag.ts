/** What a press on the board begins. */
import { centreOf } from "../../../shared/games/registry.ts";
import type { Point } from "../../../shared/physics/slide.ts";
import { type Draft, selectedPieces, withAdded, withChanged } from "../model/edits.ts";
import { distanceTo, GRID, gripped, gripsOf, moved, pieceAt, snapped } from "../model/geometry.ts";
import type { Workbench } from "../model/workbench.ts";

export interface Press {
  readonly at: Point;
  /** Units by which it may miss, and by which grips stand off a piece. */
  readonly slack: number;
  readonly clear: number;
  /** It adds to the selection, or drags a copy. */
  readonly adds: boolean;
  readonly copies: boolean;
}

export interface Drag {
  readonly kind: "grip" | "move" | "lasso";
  /** The draft once the pointer has come to a point. */
  to(point: Point): Draft;
}

/** Selects what is pressed, and gives what dragging from there would do. */
export function beginDrag(bench: Workbench, press: Press): Drag {
  const { at, slack, adds } = press;
  const { level, selected } = bench.draft.value;
  const grip = gripDrag(bench, press);
  if (grip) return grip;
  const index = pieceAt(level.pieces, at, slack);
  if (index === undefined) {
    if (!adds) bench.select([]);
    return lasso(bench.draft.value, at);
  }
  if (!selected.includes(index)) bench.select(adds ? [...selected, index] : [index]);
  else if (adds) bench.select(selected.filter((other) => other !== index));

  const mirror = bench.mirror.value;
  const before = bench.draft.value;
  const held = level.pieces[index];
  const step = bench.grid.value ? GRID : 1;
  return {
    kind: "move",
    to({ x, y }): Draft {
      const dx = snapped(held.x + x - at.x, step) - held.x;
      const dy = snapped(held.y + y - at.y, step) - held.y;
      return press.copies
        ? withAdded(before, selectedPieces(before).map((piece) => moved(piece, dx, dy)), mirror)
        : withChanged(before, (piece) => moved(piece, dx, dy), mirror);
    },
  };
}

function gripDrag(bench: Workbench, { at, slack, clear }: Press): Drag | undefined {
  const before = bench.draft.value;
  if (before.selected.length !== 1) return undefined;
  const [piece] = selectedPieces(before);
  const [nearest] = gripsOf(piece, clear)
    .map((each) => ({ ...each, gap: Math.hypot(each.at.x - at.x, each.at.y - at.y) }))
    .sort((a, b) => a.gap - b.gap);
  // A finger covers a small piece and its grips together, and means whichever is nearer.
  const reach = Math.min(slack + clear / 2, Math.max(distanceTo(piece, at), clear / 2));
  if (nearest.gap > reach) return undefined;
  const [snap, mirror] = [bench.grid.value, bench.mirror.value];
  return {
    kind: "grip",
    to: (to) => withChanged(before, (piece) => gripped(piece, nearest.grip, at, to, snap), mirror),
  };
}

function lasso(before: Draft, from: Point): Drag {
  return {
    kind: "lasso",
    to(to): Draft {
      const caught = before.level.pieces.flatMap((piece, index) => {
        const { x, y } = centreOf(piece);
        return (x - from.x) * (x - to.x) <= 0 && (y - from.y) * (y - to.y) <= 0 ? [index] : [];
      });
      return { ...before, selected: [...new Set([...before.selected, ...caught])] };
    },
  };
}
