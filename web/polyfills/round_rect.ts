/** Round corners only, not elliptical ones: one radius, or a list as in CSS's `border-radius`. */
function roundRect(
  this: CanvasPath,
  x: number,
  y: number,
  width: number,
  height: number,
  radii: number | number[] = 0,
): void {
  const [left, right] = [Math.min(x, x + width), Math.max(x, x + width)];
  const [top, bottom] = [Math.min(y, y + height), Math.max(y, y + height)];
  const [topLeft, topRight = topLeft, bottomRight = topLeft, bottomLeft = topRight] = [radii]
    .flat();
  const across = (right - left) / Math.max(topLeft + topRight, bottomLeft + bottomRight);
  const down = (bottom - top) / Math.max(topLeft + bottomLeft, topRight + bottomRight);
  // Corners that would overlap all shrink alike.
  const fit = Math.min(1, across, down) || 0;
  this.moveTo(left + topLeft * fit, top);
  this.arcTo(right, top, right, bottom, topRight * fit);
  this.arcTo(right, bottom, left, bottom, bottomRight * fit);
  this.arcTo(left, bottom, left, top, bottomLeft * fit);
  this.arcTo(left, top, right, top, topLeft * fit);
  this.closePath();
}

/** The canvas got `roundRect` in Chromium 99, Safari 16 and Firefox 112. */
export function supplyRoundRect(): void {
  const kinds = [CanvasRenderingContext2D, globalThis.OffscreenCanvasRenderingContext2D, Path2D];
  for (const kind of kinds) {
    if (kind && !kind.prototype.roundRect) Object.assign(kind.prototype, { roundRect });
  }
}
