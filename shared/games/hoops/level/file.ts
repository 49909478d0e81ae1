/** A level as JSON, and as the bytes of a file. */
import { LevelError, type LevelFault } from "./fault.ts";
import { createPiece, type Level, LEVEL_VERSION, type Piece } from "./level.ts";
import { readLevel } from "./schema.ts";

/** Bytes. Twice a full level with every field, however an editor has indented it. */
export const MAX_LEVEL_BYTES = 512 * 1024;

export const LEVEL_TOO_LARGE: LevelFault = { rule: "tooLarge", most: MAX_LEVEL_BYTES / 1024 };

/** A level as JSON data, without what goes without saying. */
export function writeLevel(level: Level): { pieces: object[] } {
  const { name, hint, baskets, basketsWithEight } = level;
  const head = { version: LEVEL_VERSION, name, ...hint && { hint }, baskets, basketsWithEight };
  return { ...head, pieces: level.pieces.map(writePiece) };
}

export function writePiece(piece: Piece): object {
  const { kind, x, y, shape } = piece;
  const usual = createPiece(kind, x, y);
  const unused = shape === "box" ? ["radius"] : ["width", "height"];
  const own = Object.entries(piece).filter(([field, value]) =>
    value !== usual[field as keyof Piece] && !unused.includes(field)
  );
  return { kind, x, y, ...Object.fromEntries(own) };
}

/** The text of a level's file, with a line for each piece. */
export function writeLevelFile(level: Level): string {
  const { pieces, ...head } = writeLevel(level);
  const lines = pieces.map((piece) => `    ${JSON.stringify(piece)}`).join(",\n");
  return `${JSON.stringify(head, null, 2).slice(0, -2)},\n  "pieces": [\n${lines}\n  ]\n}\n`;
}

/** @throws {LevelError} */
export function readLevelFile(bytes: Uint8Array): Level {
  if (bytes.length > MAX_LEVEL_BYTES) throw new LevelError(LEVEL_TOO_LARGE);
  let json: unknown;
  try {
    json = JSON.parse(new TextDecoder("utf-8", { fatal: true }).decode(bytes));
  } catch (error) {
    throw new LevelError(
      error instanceof SyntaxError
        ? { rule: "notJson", value: error.message }
        : { rule: "notUtf8" },
    );
  }
  return readLevel(json);
}
