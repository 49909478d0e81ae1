/** Tokens and passwords are kept only as hashes. */
import { Buffer } from "node:buffer";
import { createHash, pbkdf2, randomBytes, scrypt, timingSafeEqual } from "node:crypto";
import { promisify } from "node:util";

export function createToken(): string {
  return randomBytes(24).toString("base64url");
}

/** A token is long and random, so a fast hash is enough, and its hash may be compared plainly. */
export function hashToken(token: string): string {
  return createHash("sha256").update(token).digest("base64url").slice(0, 22);
}

/**
 * A few milliseconds, and no memory to speak of. A party's password is told to every guest, and is
 * guarded by the limit on wrong guesses; the hash only keeps it from being read in the store.
 */
const PBKDF2_ROUNDS = 4096;
const KEY_BYTES = 32;

type Derive = (password: string, salt: string) => Promise<Buffer>;

/** By the word that a hash begins with. Each has its own queue, so the slow can't hold up the quick. */
const SCHEMES = new Map<string, Derive>([
  [
    "pbkdf2",
    oneAtATime((text, salt) => promisify(pbkdf2)(text, salt, PBKDF2_ROUNDS, KEY_BYTES, "sha256")),
  ],
  // Only in records of version 1. It takes 50 ms, and 16 MB that the allocator then keeps.
  [
    "scrypt",
    oneAtATime((text, salt) => promisify(scrypt)(text, salt, KEY_BYTES) as Promise<Buffer>),
  ],
]);

export async function hashPassword(password: string): Promise<string> {
  const salt = randomBytes(12).toString("base64url");
  return `pbkdf2:${salt}:${await stretch("pbkdf2", password, salt)}`;
}

export async function checkPassword(password: string, hash: string): Promise<boolean> {
  const [scheme, salt = "", key = ""] = hash.split(":");
  if (!SCHEMES.has(scheme)) return false;
  const [given, kept] = [Buffer.from(await stretch(scheme, password, salt)), Buffer.from(key)];
  return given.length === kept.length && timingSafeEqual(given, kept);
}

/** Whether the hash is of a costly kind, to be replaced when its password is next given. */
export function needsRehash(hash: string): boolean {
  return !hash.startsWith("pbkdf2:");
}

/** Keyboards differ in how they spell accents, and phones add a last space. */
async function stretch(scheme: string, password: string, salt: string): Promise<string> {
  const key = await SCHEMES.get(scheme)!(password.normalize("NFKC").trim(), salt);
  return key.toString("base64url");
}

/** Hashes run off the main thread. In a queue they take one core at most, and leave ticks theirs. */
function oneAtATime(derive: Derive): Derive {
  let queue: Promise<unknown> = Promise.resolve();
  return (password, salt) => {
    const key = queue.then(() => derive(password, salt));
    queue = key.catch(() => {});
    return key;
  };
}
