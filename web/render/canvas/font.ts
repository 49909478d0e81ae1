/**
 * The canvas's font. The style sheet declares it, in one file for each alphabet. Nothing waits for
 * those: text is drawn in the system's fonts first, and again when its file has arrived.
 */
import { cached, type Context, createLayer } from "./sprite.ts";

const FAMILY = `"Nunito Variable"`;
const FALLBACKS = `ui-rounded, "Segoe UI", system-ui, sans-serif`;

const arrived = new Set<FontFace>();

/** A value for a context's `font`. `size` is in units. */
export function font(size: number, weight = 800): string {
  return `${weight} ${size}px ${FAMILY}, ${FALLBACKS}`;
}

/** Changes whenever text that was measured or painted before may look different now. */
export function fontVersion(): number {
  return arrived.size;
}

/** As `cached`, for what holds a measurement of text. It is forgotten when a font arrives. */
export function cachedPerFont<Key, Value>(
  make: (key: Key) => Value,
  limit?: number,
): (key: Key) => Value {
  const cacheOf = cached((_version: number) => cached(make, limit), 1);
  return (key) => cacheOf(fontVersion())(key);
}

const rulerOf = cached((_version: number): Context => createLayer(1, 1), 1);

/** Measures text from its centre, and fetches what it needs of the font. Keep it out of frames. */
export function measureText(text: string, style: string): TextMetrics {
  document.fonts.load(`1px ${FAMILY}`, text).then(
    (faces) => faces.forEach((face) => arrived.add(face)),
    // The system's fonts stay.
    () => {},
  );
  const ruler = rulerOf(fontVersion());
  ruler.font = style;
  ruler.textAlign = "center";
  return ruler.measureText(text);
}
