import { DatabaseSync, type StatementSync } from "node:sqlite";
import { checkWritable, isLocked, whoHolds } from "./sqlite_faults.ts";

/** The layout of the database. Each record has a version of its own. */
const SCHEMA_VERSION = 1;

export type Row = [code: string, record: string, expiresAt: number];

/** The table of rooms. Every call blocks on the disk, so only the worker makes them. */
export class SqliteTable {
  readonly #database: DatabaseSync;
  readonly #select: StatementSync;
  readonly #insert: StatementSync;
  readonly #replace: StatementSync;
  readonly #sweep: StatementSync;

  constructor(path: string, maxPages?: number) {
    checkWritable(path);
    const database = this.#database = new DatabaseSync(path);
    try {
      lockAndPrepare(database);
      if (maxPages !== undefined) database.exec(`PRAGMA max_page_count = ${maxPages}`);
      this.#select = database.prepare(
        "SELECT CAST(record AS BLOB) AS record FROM rooms WHERE code = ? AND expires_at > ?",
      );
      this.#insert = database.prepare("INSERT OR IGNORE INTO rooms VALUES (?, ?, ?)");
      this.#replace = database.prepare("INSERT OR REPLACE INTO rooms VALUES (?, ?, ?)");
      this.#sweep = database.prepare("DELETE FROM rooms WHERE expires_at <= ?");
    } catch (error) {
      database.close();
      throw isLocked(error) ? new Error(whoHolds(path)) : error;
    }
  }

  read(code: string, now: number): string | undefined {
    const row = this.#select.get(code, now);
    return row && textOf(row.record);
  }

  /** False if the code is taken. */
  insert(code: string, record: string, expiresAt: number): boolean {
    return this.#insert.run(code, record, expiresAt).changes > 0;
  }

  write(code: string, record: string, expiresAt: number): void {
    this.#replace.run(code, record, expiresAt);
  }

  /** Moves a row's expiry, unless `limit` other rows outlast `horizon`. Says whether it did. */
  extend(code: string, expiresAt: number, horizon: number, limit: number): boolean {
    const update = this.#database.prepare(`
      UPDATE rooms SET expires_at = :expiresAt WHERE code = :code
      AND (SELECT count(*) FROM rooms WHERE expires_at > :horizon AND code != :code) < :limit`);
    return update.run({ code, expiresAt, horizon, limit }).changes > 0;
  }

  remove(code: string): void {
    this.#database.prepare("DELETE FROM rooms WHERE code = ?").run(code);
  }

  rows(): Row[] {
    const all = this.#database.prepare(
      "SELECT code, CAST(record AS BLOB) AS record, expires_at FROM rooms",
    ).all();
    return all.map((row) => [String(row.code), textOf(row.record), Number(row.expires_at)]);
  }

  writeAll(rows: readonly Row[]): void {
    this.#database.exec("BEGIN");
    for (const row of rows) this.write(...row);
    this.#database.exec("COMMIT");
  }

  sweep(now: number): void {
    this.#sweep.run(now);
  }

  close(): void {
    if (this.#database.isOpen) this.#database.close();
  }
}

function textOf(blob: unknown): string {
  return new TextDecoder().decode(blob as Uint8Array);
}

/**
 * The exclusive lock is the operating system's, held from here until the process ends in any way,
 * so there is never a stale one to clear.
 */
function lockAndPrepare(database: DatabaseSync): void {
  database.exec("PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE; COMMIT");
  const version = Number(database.prepare("PRAGMA user_version").get()?.user_version);
  if (version > SCHEMA_VERSION) {
    throw new Error(
      `a newer release of Aloft wrote it (layout ${version}, and this one reads ${SCHEMA_VERSION})`,
    );
  }
  database.exec("PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL");
  if (version !== SCHEMA_VERSION) createTable(database);
  try {
    // Without it, every sweep would read every kept room. An earlier release's file lacks it.
    database.exec("CREATE INDEX IF NOT EXISTS rooms_by_expiry ON rooms (expires_at, code)");
  } catch {
    // A full disk has no space for it, and must still open.
  }
}

function createTable(database: DatabaseSync): void {
  database.exec(`
    BEGIN;
    CREATE TABLE rooms (code TEXT PRIMARY KEY, record TEXT NOT NULL, expires_at INTEGER NOT NULL);
    PRAGMA user_version = ${SCHEMA_VERSION};
    COMMIT`);
}
