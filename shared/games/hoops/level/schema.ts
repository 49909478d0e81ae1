/** The one check of a level, whether it comes from a file, a link, the API or storage. */
import * as v from "valibot";
import { LevelError, type LevelFault } from "./fault.ts";
import {
  createPiece,
  FIXED,
  type Level,
  LEVEL_RANGES,
  LEVEL_VERSION,
  MAX_LEVEL_HINT,
  MAX_LEVEL_NAME,
  MAX_PIECES,
  type Piece,
  PIECE_KINDS,
  rounded,
} from "./level.ts";

/** The checker carries only text, so each rule's fault goes through it as JSON. */
const asMessage = (fault: LevelFault): string => JSON.stringify(fault);

type Field<Value> = v.GenericSchema<unknown, Value>;
type Range = readonly [least: number, most: number];

function number([least, most]: Range): Field<number> {
  const rule = asMessage({ rule: "number", least, most });
  const bounded = v.pipe(v.number(rule), v.minValue(least, rule), v.maxValue(most, rule));
  return v.pipe(bounded, v.transform(rounded));
}

function whole([least, most]: Range): Field<number> {
  const rule = asMessage({ rule: "whole", least, most });
  return v.pipe(v.number(rule), v.integer(rule), v.minValue(least, rule), v.maxValue(most, rule));
}

function word<const Word extends string>(words: readonly Word[]): Field<Word> {
  const rule = asMessage({ rule: "oneOf", value: words.join(", ") });
  return v.pipe(v.string(rule), v.trim(), v.toLowerCase(), v.picklist(words, rule));
}

/** One line, with nothing that could reorder the text around it. */
function line(most: number): Field<string> {
  const rule = asMessage({ rule: "text", most });
  const plain = (text: string): string => text.replace(/[\s\p{Cc}\p{Bidi_C}]+/gu, " ").trim();
  return v.pipe(v.string(rule), v.transform(plain), v.maxLength(most, rule));
}

/** A misspelt field must not quietly give another level, so unknown ones are refused. */
function fields<const Entries extends v.ObjectEntries>(
  entries: Entries,
): v.StrictObjectSchema<Entries, v.ErrorMessage<v.StrictObjectIssue>> {
  return v.strictObject(entries, ({ expected }) => {
    if (expected === "Object") return asMessage({ rule: "object" });
    if (expected !== "never") return asMessage({ rule: "missing" });
    return asMessage({ rule: "unknown", value: Object.keys(entries).join(", ") });
  });
}

const PieceSchema = fields({
  kind: word(PIECE_KINDS),
  x: number(LEVEL_RANGES.x),
  y: number(LEVEL_RANGES.y),
  shape: v.nullish(word(["box", "circle"])),
  width: v.nullish(number(LEVEL_RANGES.width)),
  height: v.nullish(number(LEVEL_RANGES.height)),
  radius: v.nullish(number(LEVEL_RANGES.radius)),
  angle: v.nullish(number(LEVEL_RANGES.angle)),
  offsetX: v.nullish(number(LEVEL_RANGES.offset)),
  offsetY: v.nullish(number(LEVEL_RANGES.offset)),
  solid: v.nullish(v.boolean(asMessage({ rule: "boolean" }))),
  patrol: v.nullish(fields({
    x: v.nullish(number(LEVEL_RANGES.reach), 0),
    y: v.nullish(number(LEVEL_RANGES.reach), 0),
    seconds: v.nullish(number(LEVEL_RANGES.seconds), 6),
  })),
  present: v.nullish(word(["always", "on", "off"])),
  channel: v.nullish(whole(LEVEL_RANGES.channel)),
});

const LevelSchema = fields({
  version: v.literal(LEVEL_VERSION, asMessage({ rule: "version", value: LEVEL_VERSION })),
  pieces: v.pipe(
    v.custom<unknown[]>(Array.isArray, asMessage({ rule: "list" })),
    v.maxLength(
      MAX_PIECES,
      (issue) => asMessage({ rule: "tooMany", value: issue.received, most: MAX_PIECES }),
    ),
  ),
  name: v.nullish(line(MAX_LEVEL_NAME), ""),
  hint: v.nullish(line(MAX_LEVEL_HINT), ""),
  baskets: v.nullish(whole(LEVEL_RANGES.baskets), 3),
  basketsWithEight: v.nullish(whole(LEVEL_RANGES.baskets)),
});

const Versioned = v.object({ version: v.number() });
const Kinded = v.object({ kind: v.picklist(PIECE_KINDS) });

/** Checks a level that is still being made, and so may have no hoop. @throws {LevelError} */
export function readDraft(json: unknown): Level {
  if (v.is(Versioned, json) && json.version > LEVEL_VERSION) {
    throw new LevelError({ rule: "newer", value: json.version, most: LEVEL_VERSION });
  }
  const { name, hint, baskets, basketsWithEight, pieces } = parse(LevelSchema, json);
  return {
    name,
    hint,
    baskets,
    basketsWithEight: basketsWithEight ?? baskets,
    pieces: pieces.map(readPiece),
  };
}

/** Checks a level that is to be played. @throws {LevelError} */
export function readLevel(json: unknown): Level {
  const level = readDraft(json);
  if (hasHoop(level)) return level;
  throw new LevelError({ rule: "noHoop" });
}

export function hasHoop({ pieces }: Level): boolean {
  return pieces.some(({ kind }) => kind === "hoop");
}

function readPiece(json: unknown, index: number): Piece {
  const which = (): string => `${index + 1}${v.is(Kinded, json) ? ` (${json.kind})` : ""}`;
  const read = parse(PieceSchema, json, which);
  const given: Partial<Piece> = Object.fromEntries(
    Object.entries(read).filter(([, value]) => value !== null && value !== undefined),
  );
  const { kind, x, y } = read;
  const sized = given.radius ? "circle" : given.width || given.height ? "box" : undefined;
  const shape = given.shape ?? FIXED[kind]?.shape ?? sized ?? createPiece(kind, x, y).shape;
  const piece = createPiece(kind, x, y, { ...given, shape });
  for (const [field, value] of Object.entries(FIXED[kind] ?? {})) {
    if (piece[field as keyof Piece] === value) continue;
    throw new LevelError({ rule: "fixed", piece: which(), field, value: String(value) });
  }
  const stray = (shape === "box" ? ["radius"] : ["width", "height"]).find((size) => size in given);
  if (stray) throw new LevelError({ rule: "stray", piece: which(), field: stray, value: shape });
  return piece;
}

function parse<Value>(schema: Field<Value>, json: unknown, which?: () => string): Value {
  if (Array.isArray(json)) throw new LevelError({ rule: "notObject", piece: which?.() });
  const result = v.safeParse(schema, json, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const field = v.getDotPath(issue)?.slice(0, 40);
  const fault: LevelFault = field === undefined ? { rule: "notObject" } : JSON.parse(issue.message);
  throw new LevelError({ ...fault, field, piece: which?.() });
}
