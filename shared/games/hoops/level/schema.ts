/** The one check of a level, whether it comes from a file, a link, the API or storage. */
import * as v from "valibot";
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

/** A level that can't be used. `why` names the piece and the field, and is fit to show as text. */
export class LevelError extends Error {
  override readonly name = "LevelError";

  constructor(readonly why: string) {
    super(`Cannot read the level: ${why}`);
  }
}

type Field<Value> = v.GenericSchema<unknown, Value>;
type Range = readonly [least: number, most: number];

function number([least, most]: Range): Field<number> {
  const rule = `should be a number from ${least} to ${most}`;
  const bounded = v.pipe(v.number(rule), v.minValue(least, rule), v.maxValue(most, rule));
  return v.pipe(bounded, v.transform(rounded));
}

function whole([least, most]: Range): Field<number> {
  const rule = `should be a whole number from ${least} to ${most}`;
  return v.pipe(v.number(rule), v.integer(rule), v.minValue(least, rule), v.maxValue(most, rule));
}

function word<const Word extends string>(words: readonly Word[]): Field<Word> {
  const rule = `should be one of ${words.join(", ")}`;
  return v.pipe(v.string(rule), v.trim(), v.toLowerCase(), v.picklist(words, rule));
}

/** One line, with nothing that could reorder the text around it. */
function line(most: number): Field<string> {
  const rule = `should be text of up to ${most} characters`;
  const plain = (text: string): string => text.replace(/[\s\p{Cc}\p{Bidi_C}]+/gu, " ").trim();
  return v.pipe(v.string(rule), v.transform(plain), v.maxLength(most, rule));
}

/** A misspelt field must not quietly give another level, so unknown ones are refused. */
function fields<const Entries extends v.ObjectEntries>(
  entries: Entries,
): v.StrictObjectSchema<Entries, v.ErrorMessage<v.StrictObjectIssue>> {
  return v.strictObject(entries, ({ expected }) => {
    if (expected === "Object") return "should be an object";
    if (expected !== "never") return "is missing";
    return `is not a field; there are ${Object.keys(entries).join(", ")}`;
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
  solid: v.nullish(v.boolean("should be true or false")),
  patrol: v.nullish(fields({
    x: v.nullish(number(LEVEL_RANGES.reach), 0),
    y: v.nullish(number(LEVEL_RANGES.reach), 0),
    seconds: v.nullish(number(LEVEL_RANGES.seconds), 6),
  })),
  present: v.nullish(word(["always", "on", "off"])),
  channel: v.nullish(whole(LEVEL_RANGES.channel)),
});

const LevelSchema = fields({
  version: v.literal(LEVEL_VERSION, `should be the number ${LEVEL_VERSION}`),
  pieces: v.pipe(
    v.custom<unknown[]>(Array.isArray, "should be a list"),
    v.maxLength(MAX_PIECES, (issue) => `has ${issue.received}, and the limit is ${MAX_PIECES}`),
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
    throw new LevelError(
      `its "version" is ${json.version}, and this release reads up to ${LEVEL_VERSION}; it was made with a later Aloft`,
    );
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
  throw new LevelError('it has no hoop; one of its "pieces" should have the "kind" hoop');
}

export function hasHoop({ pieces }: Level): boolean {
  return pieces.some(({ kind }) => kind === "hoop");
}

function readPiece(json: unknown, index: number): Piece {
  const which = (): string => `piece ${index + 1}${v.is(Kinded, json) ? ` (${json.kind})` : ""}`;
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
    throw new LevelError(`in ${which()}, "${field}" can only be ${value}`);
  }
  const stray = (shape === "box" ? ["radius"] : ["width", "height"]).find((size) => size in given);
  if (stray) throw new LevelError(`in ${which()}, "${stray}" does not go with the shape ${shape}`);
  return piece;
}

function parse<Value>(schema: Field<Value>, json: unknown, which?: () => string): Value {
  if (Array.isArray(json)) throw new LevelError(`${which?.() ?? "it"} should be an object`);
  const result = v.safeParse(schema, json, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const field = v.getDotPath(issue)?.slice(0, 40);
  if (field === undefined) throw new LevelError(`${which?.() ?? "it"} ${issue.message}`);
  const fault = `${JSON.stringify(field)} ${issue.message}`;
  throw new LevelError(which ? `in ${which()}, ${fault}` : fault);
}
