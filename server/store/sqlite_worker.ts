// node:sqlite is synchronous, and a disk can take longer than a tick, so it has this thread to itself.
import { explain } from "./sqlite_faults.ts";
import { SqliteFile } from "./sqlite_file.ts";
import type { SqliteTable } from "./sqlite_table.ts";

export interface Operations extends Pick<SqliteTable, keyof SqliteTable> {
  open(path: string, maxPages?: number): void;
  /** Makes sure of the file, and says how many times it has had to be made again. */
  check(): number;
}

export interface Call {
  readonly id: number;
  readonly method: keyof Operations;
  readonly args: readonly unknown[];
}

export interface Answer {
  readonly id: number;
  readonly result?: unknown;
  readonly error?: string;
}

let file: SqliteFile;

function perform({ method, args }: Call): unknown {
  if (method === "open") {
    file = new SqliteFile(...args as Parameters<Operations["open"]>);
    return undefined;
  }
  const table = file.table();
  return method === "check" ? file.restorations : Reflect.apply(table[method], table, args);
}

self.onmessage = ({ data: call }: MessageEvent<Call>): void => {
  try {
    self.postMessage({ id: call.id, result: perform(call) } satisfies Answer);
  } catch (error) {
    self.postMessage({ id: call.id, error: explain(error) } satisfies Answer);
  }
};
