/** Plain values only, so that a pose or a whole record can't be logged by accident. */
export type LogFields = Record<string, string | number | boolean | undefined>;

/** `event` is a fixed snake_case name; whatever varies goes in `fields`. */
export interface Log {
  info(event: string, fields?: LogFields): void;
  warn(event: string, fields?: LogFields): void;
  error(event: string, fields?: LogFields): void;
}

const SECRET_FIELD = /token|password|secret/i;

/** A log of one JSON object a line. JSON keeps a player's text from forging a line. */
export function jsonLog(write: (line: string, level: keyof Log) => void): Log {
  const at = (level: keyof Log) => (event: string, fields: LogFields = {}): void => {
    const entry = { time: new Date().toISOString(), level, event, ...fields };
    write(JSON.stringify(entry, (key, value) => SECRET_FIELD.test(key) ? "hidden" : value), level);
  };
  return { info: at("info"), warn: at("warn"), error: at("error") };
}

/** Standard error. A terminal gets only trouble, so that the QR code stays in view. */
export const log: Log = jsonLog((line, level) => {
  if (level !== "info" || !Deno.stderr.isTerminal()) console.error(line);
});

/** The text of anything thrown. */
export function describeError(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** The same with where it was thrown, for a fault of our own. */
export function stackOf(error: unknown): string {
  return error instanceof Error && error.stack || String(error);
}
