/** Tokens and passwords are kept only as hashes. */
import { Buffer } from "node:buffer";
import { createHash, randomBytes, scrypt, timingSafeEqual } from "node:crypto";

export function createToken(): string {
  return randomBytes(24).toString("base64url");
}

/** A token is long and random, so a fast hash is enough, and its hash may be compared plainly. */
export function hashToken(token: string): string {
  return createHash("sha256").update(token).digest("base64url").slice(0, 22);
}

export async function hashPassword(password: string): Promise<string> {
  const salt = randomBytes(12).toString("base64url");
  return `scrypt:${salt}:${await stretch(password, salt)}`;
}

export async function checkPassword(password: string, hash: string): Promise<boolean> {
  const [, salt = "", key = ""] = hash.split(":");
  const [given, kept] = [Buffer.from(await stretch(password, salt)), Buffer.from(key)];
  return given.length === kept.length && timingSafeEqual(given, kept);
}

let queue: Promise<unknown> = Promise.resolve();

/**
 * Runs off the main thread, so ticks go on, and one at a time, so that a crowd that joins takes one
 * core and 16 MB at most. Keyboards differ in how they spell accents, and phones add a last space.
 */
function stretch(password: string, salt: string): Promise<string> {
  const key = queue.then(() =>
    new Promise<string>((resolve, reject) =>
      scrypt(password.normalize("NFKC").trim(), salt, 32, (error, bytes) => {
        if (error) reject(error);
        else resolve(bytes.toString("base64url"));
      })
    )
  );
  queue = key.catch(() => {});
  return key;
}
