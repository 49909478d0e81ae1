import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { join, posix } from "node:path";
import { describe, it } from "@std/testing/bdd";
import { GAME_IDS } from "../shared/games/modes.ts";
import { ROOT } from "./support/data.ts";

const BELOW_GAMES = ["shared/world", "shared/body", "shared/physics"];
const SERVER_BASE = ["shared", "server/log.ts", "server/metrics.ts"];
const BELOW_SITE = [...SERVER_BASE, "server/cluster", "server/rooms", "server/assets"];
/** What drawing knows: the world, but no game, and the plain data that prediction makes. */
const DRAWN = [...BELOW_GAMES, "shared/kit", "web/net/view.ts", "web/language"];
const BELOW_SESSION = ["pose", "input", "net", "games", "render", "audio", "replay", "language"]
  .map((part) => `web/${part}`);

/** What each part may import besides itself. A file belongs to the first part that it is under. */
const MAY_IMPORT: Record<string, string[]> = {
  "shared/physics": [],
  "shared/body": ["shared/physics"],
  "shared/world": ["shared/body", "shared/physics"],
  "shared/kit": BELOW_GAMES,
  "shared/bots": [...BELOW_GAMES, "shared/kit"],
  "shared/games": [...BELOW_GAMES, "shared/kit", "shared/bots"],
  "shared/protocol": [...BELOW_GAMES, "shared/games"],
  "server/log.ts": [],
  "server/metrics.ts": [],
  "server/store": SERVER_BASE,
  "server/assets": SERVER_BASE,
  "server/rooms": [...SERVER_BASE, "server/store/record.ts"],
  "server/cluster": [...SERVER_BASE, "server/rooms", "server/store"],
  "server/http": BELOW_SITE,
  "server/transport": [...BELOW_SITE, "server/http"],
  "server": ["shared", "package.json"],
  "web/polyfills": [],
  "web/language": [...BELOW_GAMES, "shared/protocol/languages.ts"],
  "web/pose": ["shared"],
  "web/input": ["shared"],
  "web/net": ["shared"],
  "web/audio": DRAWN,
  "web/replay": DRAWN,
  "web/render": [...DRAWN, "web/audio", "web/replay"],
  "web/games": [...DRAWN, "shared/games", "web/audio", "web/render"],
  "web/session": ["shared", ...BELOW_SESSION],
  "web/ui": ["shared", ...BELOW_SESSION, "web/session"],
  "web/editor": ["shared", ...BELOW_SESSION, "web/session", "web/ui"],
  "web/main.tsx": [
    "shared/protocol",
    "web/net",
    "web/session",
    "web/ui",
    "web/editor",
    "web/polyfills",
  ],
};

/** The only parts that know each of these packages. */
const KNOWN_ONLY_TO: [RegExp, string[]][] = [
  [/^(@oak\/oak|ws|node:(https?|tls))$/, ["server/http", "server/transport", "server/site.ts"]],
  [/^(redis|node:sqlite)$/, ["server/store"]],
  [/^@mediapipe\//, ["web/pose", "server/assets"]],
  [/^preact/, ["web/ui", "web/editor", "web/main.tsx"]],
  [/^@preact\/signals$/, ["web/ui", "web/editor", "web/session", "web/language"]],
  [/^node:/, ["server"]],
  [/^(jsr|npm|https?):/, []],
];

const MAY_NAME_GAMES = [
  "shared/games/registry.ts",
  "web/games/registry.ts",
  "server/store/migrations.ts",
];

/** Ids that are also the kind of a collider. Only an import gives such a game away. */
const PLAIN_WORDS = ["wall"];

interface Source {
  path: string;
  code: string;
}

const under = (path: string, part: string) => path === part || path.startsWith(`${part}/`);

const SOURCES: Source[] = ["server", "shared", "web"].flatMap((top) =>
  readdirSync(join(ROOT, top), { recursive: true, encoding: "utf8" })
    .filter((file) => /\.tsx?$/.test(file))
    .map((file) => ({
      path: `${top}/${file.replaceAll("\\", "/")}`,
      code: Deno.readTextFileSync(join(ROOT, top, file)).replace(/\/\*[^]*?\*\/|(^|\s)\/\/.*/g, ""),
    }))
);

/** Packages by their names and files by their paths, whether for types, values or later. */
function importsOf({ path, code }: Source): { packages: string[]; files: string[] } {
  const found = code.matchAll(
    /^(?:import|export)[^;"]*?\bfrom "([^"]+)"|\bimport[ (]\s*"([^"]+)"/gm,
  );
  const names = [...found].map(([, from, loaded]) => from ?? loaded);
  return {
    packages: names.filter((name) => !name.startsWith(".")),
    files: names.filter((name) => name.startsWith("."))
      .map((name) => posix.join(posix.dirname(path), name)),
  };
}

function importFaults(source: Source): string[] {
  const { path } = source;
  const part = Object.keys(MAY_IMPORT).find((part) => under(path, part)) ?? path;
  const { packages, files } = importsOf(source);
  return [
    ...packages.filter((name) =>
      KNOWN_ONLY_TO.some(([known, parts]) =>
        known.test(name) && !parts.some((allowed) => under(path, allowed))
      )
    ),
    ...files.filter((file) => ![part, ...MAY_IMPORT[part] ?? []].some((may) => under(file, may))),
  ].map((name) => `${path} imports ${name}`);
}

function cyclesIn(sources: Source[]): string[] {
  const imports = new Map(sources.map((source) => [source.path, importsOf(source).files]));
  const seen = new Set<string>();
  function from(path: string, trail: string[]): string[] {
    if (trail.includes(path)) return [[...trail.slice(trail.indexOf(path)), path].join(" → ")];
    if (seen.has(path)) return [];
    seen.add(path);
    return (imports.get(path) ?? []).flatMap((next) => from(next, [...trail, path]));
  }
  return sources.flatMap(({ path }) => from(path, []));
}

/** Each place outside a game's folders that imports from them, or has its id as a string. */
function mentionsOf(game: string, sources: Source[]): string[] {
  const home = [`shared/games/${game}`, `web/games/${game}`];
  return sources
    .filter(({ path }) => ![...home, ...MAY_NAME_GAMES].some((part) => under(path, part)))
    .filter((source) =>
      !PLAIN_WORDS.includes(game) && source.code.includes(`"${game}"`) ||
      importsOf(source).files.some((file) => home.some((folder) => under(file, folder)))
    )
    .map(({ path }) => `${path} names ${game}`);
}

function uses(parts: string[], forbidden: RegExp): string[] {
  const sources = SOURCES.filter(({ path }) => parts.some((part) => under(path, part)));
  assert.ok(sources.length > 0, `no source under ${parts}`);
  return sources.flatMap(({ path, code }) => {
    const found = forbidden.exec(code.replace(/"(?:[^"\\\n]|\\.)*"/g, '""'));
    return found ? [`${path} uses ${found[0]}`] : [];
  });
}

const DOM =
  /(?<![.\w])(document|navigator|localStorage|sessionStorage)\.\w|\brequestAnimationFrame\(|\bHTML\w*Element/;

describe("the import rules", () => {
  it("hold for every source file", () => {
    assert.deepEqual(SOURCES.flatMap(importFaults), []);
  });

  it("catch each way of breaking them", () => {
    const breaches = [
      ["shared/physics/a.ts", 'import type { World } from "../world/world.ts";'],
      ["shared/body/a.ts", 'export {\n  KIND,\n} from "../protocol/kinds.ts";'],
      ["shared/world/a.ts", 'import { GAMES } from "../games/registry.ts";'],
      ["shared/bots/a.ts", 'import { GAMES } from "../games/registry.ts";'],
      ["web/render/a.ts", 'import { GAME_ART } from "../games/registry.ts";'],
      ["web/session/a.ts", 'import type { A } from "../ui/app.tsx";'],
      ["shared/new/a.ts", 'import "../../server/log.ts";'],
      ["server/rooms/a.ts", 'import { a } from "../store/sqlite_store.ts";'],
      ["server/cluster/a.ts", 'import { a } from "ws";'],
      ["server/a.ts", 'const a = await import("../web/net/view.ts");'],
      ["web/net/a.ts", 'import { a } from "../ui/app.tsx";'],
      ["web/ui/a.ts", 'import { a } from "@mediapipe/tasks-vision";'],
    ];
    for (const [path, code] of breaches) assert.equal(importFaults({ path, code }).length, 1, path);
  });

  it("allow no cycle between files, not even of types", () => {
    assert.deepEqual(cyclesIn(SOURCES), []);
    const ring = [
      { path: "a.ts", code: 'import { b } from "./b.ts";' },
      { path: "b.ts", code: 'import type { A } from "./a.ts";' },
    ];
    assert.deepEqual(cyclesIn(ring), ["a.ts → b.ts → a.ts"]);
  });

  it("let nothing outside a game's folders name it", () => {
    assert.deepEqual(GAME_IDS.flatMap((game) => mentionsOf(game, SOURCES)), []);
    const breaches = [
      { path: "web/ui/a.ts", code: 'if (mode === "rally") a();' },
      { path: "shared/games/hoops/a.ts", code: 'import { a } from "../rally/court.ts";' },
    ];
    assert.equal(mentionsOf("rally", breaches).length, 2);
  });

  it("keep the DOM, Deno, the clock, I/O and chance out of shared", () => {
    const outside =
      /(?<![.\w])(Deno|process|performance|crypto|console|globalThis)\.\w|\bDate\b|\b(setTimeout|setInterval|fetch)\(|Math\.random/;
    assert.deepEqual([...uses(["shared"], DOM), ...uses(["shared"], outside)], []);
  });

  it("keep maths that engines round differently out of the step", () => {
    const inexact = /Math\.(a?(sin|cos|tan)h?|atan2|pow|exp|expm1|log\w*|hypot|cbrt)\b|\*\*/;
    assert.deepEqual(uses(["shared"], inexact), []);
  });

  it("keep Deno out of the page, and the DOM out of the server and of prediction", () => {
    assert.deepEqual(uses(["web"], /\bDeno\./), []);
    assert.deepEqual(uses(["server", "web/net/prediction"], DOM), []);
  });
});
