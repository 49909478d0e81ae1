import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { join, posix } from "node:path";
import { describe, it } from "@std/testing/bdd";
import { ROOT } from "./support/data.ts";

const SHARED = ["shared"];
const REPORTING = ["server/log.ts", "server/metrics.ts"];

/** What each part may import besides itself. A file belongs to the first part that it is under. */
const MAY_IMPORT: Record<string, string[]> = {
  "shared/physics": [],
  "shared/body": ["shared/physics"],
  "shared": [],
  "server/log.ts": [],
  "server/metrics.ts": [],
  "server/store": [...SHARED, ...REPORTING],
  "server/rooms": [...SHARED, ...REPORTING, "server/store/record.ts"],
  "server/cluster": [...SHARED, ...REPORTING, "server/rooms", "server/store"],
  "server/assets": [...SHARED, ...REPORTING],
  "server/http": [
    ...SHARED,
    ...REPORTING,
    "server/cluster",
    "server/rooms",
    "server/assets",
    "server/transport/relay.ts",
  ],
  "server": ["shared"],
  "web/pose": SHARED,
  "web/input": SHARED,
  "web/net": SHARED,

  "web": ["shared"],
};

/** The only parts that know each of these packages. */
const KNOWN_ONLY_TO: [RegExp, string[]][] = [
  [/^(@oak\/oak|ws|node:(https?|tls))$/, ["server/http", "server/transport", "server/site.ts"]],
  [/^(redis|node:sqlite)$/, ["server/store"]],
  [/^@mediapipe\//, ["web/pose", "server/assets"]],
  [/^@?preact/, ["web/ui", "web/session", "web/main.tsx"]],
  [/^node:/, ["server"]],
  [/^(jsr|npm|https?):/, []],
];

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

function importFaults({ path, code }: Source): string[] {
  const part = Object.keys(MAY_IMPORT).find((part) => under(path, part)) ?? path;
  const imports = code.matchAll(
    /^(?:import|export)( type)?[^;"]*?\bfrom "([^"]+)"|\bimport[ (]\s*"([^"]+)"/gm,
  );
  return [...imports].filter(([, typeOnly, from, loaded]) => {
    const name = from ?? loaded;
    if (!name.startsWith(".")) {
      return KNOWN_ONLY_TO.some(([packages, parts]) =>
        packages.test(name) && !parts.some((allowed) => under(path, allowed))
      );
    }
    const target = posix.join(posix.dirname(path), name);
    // The view is plain data that prediction makes and drawing reads.
    if (typeOnly && part === "web/render" && target === "web/net/view.ts") return false;
    return ![part, ...MAY_IMPORT[part] ?? []].some((allowed) => under(target, allowed));
  }).map(([, , from, loaded]) => `${path} imports ${from ?? loaded}`);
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
      ["shared/physics/a.ts", 'import type { World } from "../game/world.ts";'],
      ["shared/body/a.ts", 'export {\n  KIND,\n} from "../protocol/kinds.ts";'],
      ["shared/new/a.ts", 'import "../../server/log.ts";'],
      ["server/rooms/a.ts", 'import { a } from "../store/sqlite_store.ts";'],
      ["server/cluster/a.ts", 'import { a } from "ws";'],
      ["server/a.ts", 'const a = await import("../web/net/view.ts");'],
      ["web/net/a.ts", 'import { a } from "../ui/app.tsx";'],
      ["web/ui/a.ts", 'import { a } from "@mediapipe/tasks-vision";'],
    ];
    for (const [path, code] of breaches) assert.equal(importFaults({ path, code }).length, 1, path);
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
