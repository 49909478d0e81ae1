/** How the server and the page agree on a language, and on where its catalogue is. */

export const DEFAULT_LANGUAGE = "en";
/** English made long and accented, which shows up clipped text and text outside the catalogue. */
export const PSEUDO_LANGUAGE = "en-XA";

/** A catalogue is served in two: what the home page and the join form say, and all the rest. */
export type CataloguePart = "entry" | "room";

export interface Languages {
  /** Each language's own name for itself, by its tag. */
  names: Record<string, string>;
  /** The start of every catalogue's path. It holds a hash of them all. */
  prefix: string;
}

export function catalogueUrl({ prefix }: Languages, tag: string, part: CataloguePart): string {
  return `${prefix}-${tag}-${part}.json`;
}

/** The first of the `wanted` tags that there is a catalogue for: `PT_br` and `pt-PT` both get `pt`. */
export function matchLanguage(
  wanted: readonly (string | null | undefined)[],
  { names }: Languages,
): string {
  const tags = [...Object.keys(names), PSEUDO_LANGUAGE];
  for (const each of wanted) {
    const asked = (each ?? "").trim().toLowerCase().replace(/_/g, "-");
    const match = tags.find((tag) => tag.toLowerCase() === asked) ??
      tags.find((tag) => tag.split("-")[0] === asked.split("-")[0]);
    if (match) return match;
  }
  return DEFAULT_LANGUAGE;
}
