/** Why the database can't be used, in words that say what to do about it. */
import { closeSync, existsSync, mkdirSync, mkdtempSync, openSync, rmdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { DatabaseSync } from "node:sqlite";

const ELSEWHERE = "or choose another folder with --data-dir";

/** By SQLite's own text for each result code. */
const REMEDIES: [RegExp, string][] = [
  [
    /not a database|malformed|no such table|already exists/,
    "it is damaged, or is not Aloft's. Stop the server, move rooms.sqlite and rooms.sqlite-wal " +
    "away, and start again: only the saved rooms are lost",
  ],
  [/disk is full/, `the disk is full. Free some space, ${ELSEWHERE}`],
  [
    /I\/O error|unable to open|readonly/,
    "the system would not read or write it. Check that its disk is local, writable and not " +
    `full, ${ELSEWHERE}`,
  ],
];

export function explain(error: unknown): string {
  const { message } = error as Error;
  const remedy = REMEDIES.find(([pattern]) => pattern.test(message));
  return remedy ? `${remedy[1]} (SQLite says: ${message})` : message;
}

/** Makes the folder, and throws if it or a file of the database in it may not be written. */
export function checkWritable(path: string): void {
  const folder = dirname(path);
  attempt(folder, () => {
    mkdirSync(folder, { recursive: true });
    rmdirSync(mkdtempSync(join(folder, "probe-")));
  });
  for (const file of [path, `${path}-wal`].filter((file) => existsSync(file))) {
    attempt(file, () => closeSync(openSync(file, "r+")));
  }
}

function attempt(path: string, action: () => void): void {
  try {
    action();
  } catch (error) {
    const why = whyNot((error as { code?: string }).code, path);
    // Anything else, such as a full disk, may still leave the rooms readable.
    if (why) throw new Error(`${why}, ${ELSEWHERE}`, { cause: error });
  }
}

function whyNot(code: string | undefined, path: string): string | undefined {
  if (code === "EACCES" || code === "EPERM") {
    return `this user may not write to ${path}, as happens after a start with sudo. ` +
      "Give it to this user with chown -R, and let them write with chmod";
  }
  if (code === "EROFS") return `${path} is on a read-only file system. Mount it writable`;
  if (code === "EEXIST" || code === "ENOTDIR") {
    return `a file stands where the folder ${path} should be. Move the file`;
  }
  return code === "EISDIR" ? `${path} is a folder, and should be a file. Move it` : undefined;
}

export function isLocked(error: unknown): boolean {
  return (error as Error).message.includes("database is locked");
}

/** Aloft's lock shuts out even readers, and that of a tool which has the file open does not. */
export function whoHolds(path: string): string {
  try {
    using reader = new DatabaseSync(path, { readOnly: true });
    reader.prepare("PRAGMA user_version").get();
    return "another program, such as sqlite3 or a database browser, has it open. Close that program";
  } catch {
    return "another Aloft server is using this data folder. Stop it, give this one its own " +
      "--data-dir, or let both share their rooms with --redis";
  }
}
