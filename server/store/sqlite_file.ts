import { statSync } from "node:fs";
import { type Row, SqliteTable } from "./sqlite_table.ts";

/**
 * Keeps the table in the file at `path`. An open database that is deleted goes on taking writes, and
 * loses them all when it is closed, so its rows are moved to a new file as soon as that is seen.
 */
export class SqliteFile {
  /** How many times the file has had to be made again. */
  restorations = 0;
  #table: SqliteTable;
  #identity: string;
  /** Rows that are in no file, since the new one could not yet be made. */
  #rescued?: Row[];

  constructor(private readonly path: string, private readonly maxPages?: number) {
    this.#table = new SqliteTable(path, maxPages);
    this.#identity = this.#identify();
  }

  /** The table, in a file that will be there at the next start. Throws while there can be none. */
  table(): SqliteTable {
    if (!this.#rescued) {
      if (this.#identify() === this.#identity) return this.#table;
      this.#rescued = this.#table.rows();
    }
    this.#table.close();
    this.#table = new SqliteTable(this.path, this.maxPages);
    this.#table.writeAll(this.#rescued);
    this.#identity = this.#identify();
    this.#rescued = undefined;
    this.restorations++;
    return this.#table;
  }

  /** The newest writes are in the write-ahead log, so that file counts too. */
  #identify(): string {
    return [this.path, `${this.path}-wal`].map((file) => {
      try {
        return statSync(file).ino;
      } catch {
        return "gone";
      }
    }).join();
  }
}
