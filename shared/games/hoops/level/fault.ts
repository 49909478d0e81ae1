/** What can be wrong with a level: as data, which a page words, and in the API's English. */

export interface LevelFault {
  readonly rule: keyof typeof CLAUSES;
  /** The field that breaks the rule, and what the rule allows or has met. */
  readonly field?: string;
  readonly value?: string | number;
  readonly least?: number;
  readonly most?: number;
  /** Where it is: a piece's number, with its kind if it has one, and a level's number in a set. */
  readonly piece?: string;
  readonly level?: number;
}

type Clause = (it: string, terms: Pick<LevelFault, "value" | "least" | "most">) => string;

const CLAUSES = {
  number: (it, { least, most }) => `${it} should be a number from ${least} to ${most}`,
  whole: (it, { least, most }) => `${it} should be a whole number from ${least} to ${most}`,
  oneOf: (it, { value }) => `${it} should be one of ${value}`,
  text: (it, { most }) => `${it} should be text of up to ${most} characters`,
  boolean: (it) => `${it} should be true or false`,
  version: (it, { value }) => `${it} should be the number ${value}`,
  list: (it) => `${it} should be a list`,
  object: (it) => `${it} should be an object`,
  notObject: (it) => `${it} should be an object`,
  missing: (it) => `${it} is missing`,
  unknown: (it, { value }) => `${it} is not a field; there are ${value}`,
  tooMany: (it, { value, most }) => `${it} has ${value}, and the limit is ${most}`,
  fixed: (it, { value }) => `${it} can only be ${value}`,
  stray: (it, { value }) => `${it} does not go with the shape ${value}`,
  newer: (_, { value, most }) =>
    `its "version" is ${value}, and this release reads up to ${most}; it was made with a later Aloft`,
  noHoop: () => 'it has no hoop; one of its "pieces" should have the "kind" hoop',
  tooLarge: (_, { most }) => `it is over the limit of ${most} kB`,
  notJson: (_, { value }) => `it is not JSON (${value})`,
  notUtf8: () => "it is not text in UTF-8; save it in that encoding",
  notPacked: () => "it is not packed",
  count: (_, { value, most }) => `there are ${value} levels, and a room takes 1 to ${most}`,
  longLink: (_, { most }) => `its link is over the limit of ${most} characters`,
  cutLink: () => "its link has been cut short or changed; ask for it again, or for a file",
} satisfies Record<string, Clause>;

function describe(fault: LevelFault): string {
  const { rule, field, piece, level } = fault;
  const whole = piece ? `piece ${piece}` : "it";
  const clause = (CLAUSES[rule] as Clause)(
    field === undefined ? whole : JSON.stringify(field),
    fault,
  );
  const why = piece && field !== undefined ? `in ${whole}, ${clause}` : clause;
  return level ? `level ${level}: ${why}` : why;
}

/** A level that can't be used. `why` names the piece and the field, and is fit to show as text. */
export class LevelError extends Error {
  override readonly name = "LevelError";
  readonly why: string;

  constructor(readonly fault: LevelFault) {
    super(`Cannot read the level: ${describe(fault)}`);
    this.why = describe(fault);
  }
}
