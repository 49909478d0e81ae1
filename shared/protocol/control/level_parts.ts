/** A host's levels on their way to the room: packed, joined by dots, and cut to fit messages. */

/** Characters in one message, which leaves room in its 4,096 bytes for the other fields. */
export const LEVELS_PART_LENGTH = 4000;

export const LEVELS_SEPARATOR = ".";

export interface LevelsPart {
  readonly type: "levels";
  /** Where `text` starts in the whole, and how long the whole is. An empty whole means none. */
  readonly at: number;
  readonly total: number;
  readonly text: string;
}

export function levelParts(packed: readonly string[]): LevelsPart[] {
  const whole = packed.join(LEVELS_SEPARATOR);
  const count = Math.max(1, Math.ceil(whole.length / LEVELS_PART_LENGTH));
  return Array.from({ length: count }, (_, index) => {
    const at = index * LEVELS_PART_LENGTH;
    const text = whole.slice(at, at + LEVELS_PART_LENGTH);
    return { type: "levels", at, total: whole.length, text };
  });
}
