import { createPrivateKey, X509Certificate } from "node:crypto";
import { join } from "node:path";
import * as v from "valibot";
import { describeError, log } from "../../log.ts";

export interface Certificate {
  cert: string;
  key: string;
}

const DAY = 86_400_000;

/** Milliseconds. Apple's devices refuse a much longer life, even after the warning. */
const LIFETIME = 397 * DAY;

/** Milliseconds before its end at which a certificate is replaced. */
const RENEWAL = 30 * DAY;

const Kept = v.object({
  version: v.literal(1),
  names: v.array(v.string()),
  expires: v.number(),
  cert: v.string(),
  key: v.string(),
});

export type KeptCertificate = v.InferOutput<typeof Kept>;

/** An address that has gone is no reason for a new one, which every guest would be warned of. */
export function stillServes(kept: KeptCertificate, names: string[], now: number): boolean {
  return kept.expires - now > RENEWAL && names.every((name) => kept.names.includes(name));
}

/** The server's own certificate for these names: the one in `dataDir`, or else a new one. */
export async function ownCertificate(
  dataDir: string,
  names: string[],
  now: number,
): Promise<KeptCertificate> {
  const path = join(dataDir, "certificate.json");
  const kept = await Deno.readTextFile(path)
    .then((text) => v.parse(Kept, JSON.parse(text)))
    .catch(() => undefined);
  if (kept && stillServes(kept, names, now)) return kept;

  // The library takes a while to load, and most starts have no need of it.
  const { selfSign } = await import("./self_sign.ts");
  const expires = now + LIFETIME;
  // It starts a day early, for phones whose clocks are behind.
  const pair = await selfSign(names, new Date(now - DAY), new Date(expires));
  const made = { version: 1 as const, names, expires, ...pair };
  try {
    await Deno.mkdir(dataDir, { recursive: true });
    await Deno.writeTextFile(path, JSON.stringify(made, null, 2), { mode: 0o600 });
  } catch (error) {
    log.warn("certificate_not_kept", { error: describeError(error) });
  }
  return made;
}

async function readPem<T>(
  flag: string,
  path: string,
  what: string,
  parse: (pem: string) => T,
): Promise<[string, T]> {
  const pem = await Deno.readTextFile(path).catch((error) => {
    const why = error instanceof Deno.errors.NotFound ? "there is no such file" : error.message;
    throw new Error(`Cannot read ${flag} ${path}: ${why}`);
  });
  try {
    return [pem, parse(pem)];
  } catch {
    throw new Error(`Cannot read ${flag} ${path}: it should hold ${what} in PEM form`);
  }
}

/** The operator's certificate, checked, with the first host name in it that a link can use. */
export async function givenCertificate(
  certPath: string,
  keyPath: string,
): Promise<Certificate & { name?: string }> {
  const parseCert = (pem: string): X509Certificate => new X509Certificate(pem);
  const [cert, parsed] = await readPem("--cert", certPath, "a certificate", parseCert);
  const [key, secret] = await readPem("--key", keyPath, "an unencrypted key", createPrivateKey);
  if (!parsed.checkPrivateKey(secret)) {
    throw new Error(`Cannot use --key ${keyPath}: it is not the key of ${certPath}`);
  }
  const names = [...(parsed.subjectAltName ?? "").matchAll(/DNS:([\w.-]+)/g)];
  return { cert, key, name: names.map(([, name]) => name).find((name) => name !== "localhost") };
}
