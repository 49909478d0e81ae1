/** Where a camera player's own cards stand. The room tests hands against what the page draws. */
import { clamp } from "../../physics/clamp.ts";
import { ARENA_HEIGHT, ARENA_WIDTH } from "../../world/arena.ts";
import type { LaneCardsView } from "../control/room_view.ts";

/** Milliseconds for which a card is seen to fill under a hand before it is chosen. */
export const CARD_HOLD_MS = 1000;

/** Units, about its middle. */
export interface Place {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/**
 * Arm spans from the chest. A palm reaches 0.45, and everyone is drawn at their lane's span, child
 * or adult, standing or seated. The gap in the middle is for a raised hand, which means "ready".
 */
const CARD = { x: 0.47, width: 0.36, height: 0.25, rows: [-0.145, 0.125] };

/** Arm spans. The one card of a player in a crowd: below a raised hand, and above a resting one. */
const SMALL_CARD = { x: 0.29, y: 0.03, size: 0.26 };

/** Arm spans from the chest to the far edge of a card. */
export const CARDS_EXTENT = CARD.x + CARD.width / 2;

/** Cards go from left to right, and then down. At a wall they move in, over the body. */
export function placeOf(
  { x, y, span, small }: Pick<LaneCardsView, "x" | "y" | "span" | "small">,
  index: number,
): Place {
  const width = span * (small ? SMALL_CARD.size : CARD.width);
  const height = span * (small ? SMALL_CARD.size : CARD.height);
  const across = small ? SMALL_CARD.x : index % 2 ? CARD.x : -CARD.x;
  const down = small ? SMALL_CARD.y : CARD.rows[index >> 1];
  return {
    x: clamp(x + across * span, width / 2, ARENA_WIDTH - width / 2),
    y: Math.min(y, ARENA_HEIGHT - height) + down * span,
    width,
    height,
  };
}
