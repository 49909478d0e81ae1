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
