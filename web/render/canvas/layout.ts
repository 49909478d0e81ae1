import { clamp } from "../../../shared/physics/clamp.ts";
import { ARENA_HEIGHT, ARENA_WIDTH } from "../../../shared/world/arena.ts";

/** Where the arena lies on a canvas, in the canvas's own pixels. */
export interface Layout {
  readonly width: number;
  readonly height: number;
  readonly left: number;
  readonly top: number;
  readonly pixelsPerUnit: number;
  /** From 1 to 2: how much larger small type must be to stay readable at this size. */
  readonly zoom: number;
}

/** A phone's third pixel to the point is not seen from two metres, but it is paid for. */
const MAX_PIXEL_RATIO = 2;
/** A small screen stays legible: down to this sharpness it draws this finely, or at its CSS pixels. */
const LEAST_PIXELS_PER_UNIT = 0.5;
/** CSS pixels to the unit below which names and the score are enlarged. */
const READABLE_SCALE = 0.44;

/**
 * Letterboxes the arena on a canvas of a size in CSS pixels. `sharpness`, from 0 to 1, scales
 * the resolution down from the full one, which is never more than a pixel to the unit.
 */
export function layOut(
  cssWidth: number,
  cssHeight: number,
  pixelRatio: number,
  sharpness: number,
): Layout {
  const scale = Math.max(Math.min(cssWidth / ARENA_WIDTH, cssHeight / ARENA_HEIGHT), 0.01);
  const full = Math.min(pixelRatio, MAX_PIXEL_RATIO, 1 / scale);
  const least = Math.min(LEAST_PIXELS_PER_UNIT, sharpness) / scale;
  const ratio = Math.max(full * sharpness, Math.min(full, 1, least));
  // At full sharpness these are the screen's very pixels, so that none need be resampled.
  const width = Math.max(1, Math.round(cssWidth * ratio));
  const height = Math.max(1, Math.round(cssHeight * ratio));
  const pixelsPerUnit = Math.min(width / ARENA_WIDTH, height / ARENA_HEIGHT);
  const top = Math.round((height - ARENA_HEIGHT * pixelsPerUnit) / 2);
  const zoom = clamp(READABLE_SCALE / scale, 1, 2);
  return {
    width,
    height,
    left: Math.round((width - ARENA_WIDTH * pixelsPerUnit) / 2),
    top,
    pixelsPerUnit,
    zoom,
  };
}

/** The arena point under a point of a box that the arena is letterboxed in. It may lie outside. */
export function toArena(
  box: { left: number; top: number; width: number; height: number },
  x: number,
  y: number,
): { x: number; y: number } {
  const scale = Math.min(box.width / ARENA_WIDTH, box.height / ARENA_HEIGHT) || 1;
  return {
    x: (x - box.left - box.width / 2) / scale + ARENA_WIDTH / 2,
    y: (y - box.top - box.height / 2) / scale + ARENA_HEIGHT / 2,
  };
}
