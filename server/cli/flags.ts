import { parseArgs } from "node:util";
import { KEPT_DAYS } from "../../shared/protocol/room_lifetime.ts";
import { DEFAULT_MAX_KEPT_ROOMS } from "../cluster/keeping.ts";
import type { Edition } from "./edition.ts";
import { withoutSecrets } from "./typed_values.ts";

const FLAGS = {
  "port": ["NUMBER", "Port for plain HTTP (8000; 0 takes a free one)"],
  "host": ["ADDRESS", "Address to listen on (all of this machine's)"],
  "tls-port": ["NUMBER", "Port for HTTPS, which phones need for their cameras (8443)"],
  "no-tls": ["", "Serve no HTTPS, as behind a proxy that does"],
  "cert": ["FILE", "Your certificate chain in PEM form (one is made and kept)"],
  "key": ["FILE", "Its private key in PEM form (the one in that file)"],
  "public-url": ["URL", "Address for join links, such as https://example.com/aloft"],
  "data-dir": ["FOLDER", "Where rooms and the certificate are kept (see below)"],
  "max-kept-rooms": [
    "N",
    `Rooms that hosts may keep for ${KEPT_DAYS} days (${DEFAULT_MAX_KEPT_ROOMS}; 0 forbids it)`,
  ],
  "redis": ["URL", "Share rooms with other servers through this Redis"],
  "advertise-url": ["URL", "How those servers reach this one (its own address)"],
  "trust-proxy": ["LIST", "Addresses or ranges of proxies whose X-Forwarded-For counts"],
  "model": ["FILE", "A MediaPipe Pose Landmarker .task file (the lite model)"],
  "metrics-token": ["TEXT", "Show /metrics only to those who send this bearer token"],
  "no-open": ["", "Open no browser, as the installed command does in a terminal"],
} as const;

export type Flag = keyof typeof FLAGS;

export function help(
  { commands, defaultDataDir }: Pick<Edition, "commands" | "defaultDataDir">,
): string {
  const row = (flag: string, text: string): string => `  --${flag}`.padEnd(24) + text;
  return [
    `Usage: ${commands.start} [flags]`,
    `       ${commands.share} [flags]   for friends elsewhere, through a tunnel`,
    "",
    ...Object.entries(FLAGS).map(([flag, [value, text]]) => row(`${flag} ${value}`, text)),
    row("version", "Show the version"),
    row("help", "Show this"),
    "",
    "Each is also a variable: --tls-port 443 is ALOFT_TLS_PORT=443, and --no-tls is ALOFT_NO_TLS=1.",
    `The data folder is ${defaultDataDir} unless you name another.`,
  ].join("\n");
}

/** The text given for each flag. Throws one line that names a flag at fault. */
export function readFlags(args: string[]): Map<string, string> {
  const options = Object.fromEntries(
    Object.entries(FLAGS).map(([flag, [value]]) => [flag, { type: value ? "string" : "boolean" }]),
  ) as Record<string, { type: "string" | "boolean" }>;
  // `deno task start -- --port 1`, a habit from npm, passes the dashes on.
  args = args.filter((arg) => arg !== "--");
  const given = new Map<string, string>();
  for (const token of parseArgs({ args, options, strict: false, tokens: true }).tokens) {
    if (token.kind !== "option" || !Object.hasOwn(FLAGS, token.name)) {
      const arg = JSON.stringify(withoutSecrets(args[token.index].replace(/^(-[\w-]+)=.*/s, "$1")));
      throw new Error(`Cannot start: ${arg} is not a flag; --help lists them`);
    }
    const [wanted] = FLAGS[token.name as Flag];
    if (wanted && (!token.value || token.value.startsWith("--"))) {
      throw new Error(`Cannot start: ${token.rawName} needs a value (${wanted.toLowerCase()})`);
    }
    given.set(token.name, token.value ?? "1");
  }
  return given;
}
