import { isIP } from "node:net";
import * as v from "valibot";
import { DEFAULT_MAX_KEPT_ROOMS } from "../cluster/keeping.ts";
import { type Flag, readFlags } from "./flags.ts";
import { isRedisUrl, pathSchema, unquote, withoutSecrets } from "./typed_values.ts";

export interface Settings {
  port: number;
  host?: string;
  tlsPort: number;
  noTls: boolean;
  cert?: string;
  key?: string;
  /** The origin in `--public-url`. */
  publicUrl?: string;
  /** The path in it, with no slash at its end. */
  basePath?: string;
  dataDir: string;
  maxKeptRooms: number;
  redis?: string;
  advertiseUrl?: string;
  trustProxy: string[];
  model?: string;
  metricsToken?: string;
  noOpen: boolean;
}

function isOrigin(text: string): boolean {
  const url = URL.parse(text);
  return url !== null && /^https?:$/.test(url.protocol) && url.href === `${url.origin}/`;
}

function isSiteUrl(text: string): boolean {
  const url = URL.parse(text);
  return url !== null && /^https?:$/.test(url.protocol) &&
    url.href === url.origin + url.pathname && /^(\/[\w.~%@+-]+)*\/*$/.test(url.pathname);
}

function isRange(text: string): boolean {
  const [, address = "", bits = "0"] = /^([^/]+)(?:\/(\d+))?$/.exec(text) ?? [];
  return isIP(address) !== 0 && Number(bits) <= (isIP(address) === 4 ? 32 : 128);
}

const Port = v.pipe(
  v.string(),
  v.check((text) => /^\d+$/.test(text) && Number(text) <= 65535, "a port from 0 to 65535"),
  v.transform(Number),
);
const Count = v.pipe(
  v.string(),
  v.regex(/^\d{1,9}$/, "a whole number such as 500, or 0 for none"),
  v.transform(Number),
);
const Switch = v.pipe(
  v.string(),
  v.regex(/^(1|0|true|false|yes|no)$/i, "1 or 0"),
  v.transform((text) => /^[1ty]/i.test(text)),
);
const Origin = v.pipe(
  v.string(),
  v.check(isOrigin, "an address with no path, such as https://aloft.example"),
  v.transform((text) => new URL(text).origin),
);
const SiteUrl = v.pipe(
  v.string(),
  v.check(isSiteUrl, "an address such as https://aloft.example or https://example.com/games/aloft"),
  v.transform((text) => new URL(text)),
);
const Token = v.pipe(v.string(), v.regex(/^[!-~]+$/, "letters, digits and signs, with no space"));
const Host = v.pipe(
  v.string(),
  v.transform((text) => text.replace(/^\[(.*)\]$/, "$1")),
  v.check((text) => isIP(text) !== 0 || /^[\w.-]+$/.test(text), "an address such as 127.0.0.1"),
);
const RedisUrl = v.pipe(
  v.string(),
  v.check(
    isRedisUrl,
    "a URL such as redis://:PASSWORD@HOST:6379, with any /, #, ? or % in the password " +
      "percent-encoded as %2F, %23, %3F or %25",
  ),
);
const Ranges = v.pipe(
  v.string(),
  v.transform((text) => text.split(",").map((range) => range.trim())),
  v.check((ranges) => ranges.every(isRange), "a list of addresses such as 127.0.0.1,10.0.0.0/8"),
);

/** Kubernetes sets NAME_PORT=tcp://10.0.0.1:80 for each Service, and one may be named aloft. */
const SERVICE_LINK = /^(tcp|udp|sctp):\/\//;

/** Flags win over variables. Throws one line that names the setting at fault. */
export function readSettings(
  args: string[],
  env: Record<string, string | undefined>,
  defaultDataDir = ".aloft",
): Settings {
  const given = readFlags(args);
  function read<T>(
    flag: Flag,
    schema: v.GenericSchema<string, T>,
    fallback?: string,
  ): T | undefined {
    const variables = [
      `ALOFT_${flag.toUpperCase().replaceAll("-", "_")}`,
      ...fallback ? [fallback] : [],
    ];
    const variable = variables.find((name) =>
      unquote(env[name] ?? "") && !(name.endsWith("PORT") && SERVICE_LINK.test(env[name]!))
    );
    const text = given.get(flag) ?? (variable && env[variable]);
    if (text === undefined) return undefined;
    const result = v.safeParse(schema, unquote(text));
    if (result.success) return result.output;
    const name = given.has(flag) ? `--${flag}` : variable;
    const isSecret = flag === "metrics-token" || flag === "redis";
    const shown = isSecret ? "not usable" : JSON.stringify(withoutSecrets(text));
    throw new Error(`Cannot start: ${name} is ${shown}, and should be ${result.issues[0].message}`);
  }
  const Path = pathSchema(env.HOME || env.USERPROFILE);
  const cert = read("cert", Path);
  const site = read("public-url", SiteUrl);
  return checked({
    port: read("port", Port, "PORT") ?? 8000,
    host: read("host", Host),
    tlsPort: read("tls-port", Port) ?? 8443,
    noTls: read("no-tls", Switch) ?? false,
    cert,
    key: read("key", Path) ?? cert,
    publicUrl: site?.origin,
    basePath: site?.pathname.replace(/\/+$/, ""),
    dataDir: read("data-dir", Path) ?? defaultDataDir,
    maxKeptRooms: read("max-kept-rooms", Count) ?? DEFAULT_MAX_KEPT_ROOMS,
    redis: read("redis", RedisUrl),
    advertiseUrl: read("advertise-url", Origin),
    trustProxy: read("trust-proxy", Ranges) ?? [],
    metricsToken: read("metrics-token", Token),
    noOpen: read("no-open", Switch) ?? false,
    model: read("model", Path),
  });
}

function checked(settings: Settings): Settings {
  const { cert, key, noTls, port, tlsPort } = settings;
  if (key && !cert) throw new Error("Cannot start: --key needs --cert; give both");
  if (cert && noTls) throw new Error("Cannot start: --no-tls leaves no use for --cert; drop one");
  if (!noTls && port !== 0 && port === tlsPort) {
    throw new Error(`Cannot start: --port and --tls-port are both ${port}; change one`);
  }
  return settings;
}
