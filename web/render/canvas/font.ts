/**
 * The canvas's font. The style sheet declares it, in one file for each alphabet. Nothing waits for
 * those: text is drawn in the system's fonts first, and again when its file has arrived.
 */
import { catalogue } from "../../language/messages.ts";
import { cached, type Context, createLayer } from "./sprite.ts";

const FAMILY = `"Nunito Variable"`;
const FALLBACKS = `ui-rounded, "Segoe UI", system-ui, sans-serif`;

const arrived = new Set<FontFace>();
let catalogues = 0;
catalogue.subscribe(() => catalogues++);

/** A value for a context's `font`. `size` is in units. */
export function font(size: number, weight = 800): string {
  return `${weight} ${size}px ${FAMILY}, ${FALLBACKS}`;
}

/** Changes whenever text that was measured or painted before may look different now. */
export function fontVersion(): number {
  return arrived.size + catalogues;
}

/** As `cached`, for what holds text. It is forgotten when a font or a language arrives. */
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
