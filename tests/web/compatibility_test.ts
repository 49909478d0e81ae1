import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { describe, it } from "@std/testing/bdd";
import ts from "typescript";
import { ROOT } from "../support/data.ts";
import { COSMETIC, FEATURE_TESTS, GUARDED, SUPPLIED } from "./compatibility/exceptions.ts";
import { libraryUses, scriptUses } from "./compatibility/script_features.ts";
import { styleUses } from "./compatibility/style_features.ts";
import { firstVersion, lacking, type Use } from "./compatibility/support.ts";

/** Tracking asks more of a browser, and says so where it can't run. Polyfills name what is missing. */
const EXEMPT_FOLDERS = /^web\/(pose\/(camera|model|threads)|polyfills)\//;

const FILES = ["shared", "web"]
  .flatMap((top) =>
    readdirSync(join(ROOT, top), { recursive: true, encoding: "utf8" })
      .map((file) => `${top}/${file.replaceAll("\\", "/")}`)
  );
const read = (file: string) => readFileSync(join(ROOT, file), "utf8");
const SCRIPTS = FILES.filter((file) => /\.tsx?$/.test(file));

function faults(uses: Use[]): string[] {
  const unexcused = uses.filter(({ feature, where }) =>
    ![...SUPPLIED, ...COSMETIC, ...FEATURE_TESTS, ...GUARDED[where] ?? []]
      .some((excused) => `${feature}.`.startsWith(`${excused}.`))
  );
  const lines = unexcused.map(({ feature, where }) =>
    `${where} uses ${feature}, which is too new for ${lacking(feature).join(", ")}`
  );
  return [...new Set(lines)];
}

function assertSupported(uses: Use[]): void {
  const advice = "Do without, or see tests/web/compatibility/exceptions.ts.";
  const found = faults(uses);
  assert.ok(found.length === 0, [...found, advice].join("\n"));
}

/** The code of each package that a file imports, and of each that those import, by name. */
function addLibraries(path: string, code: string, found: Map<string, string>): void {
  for (const { fileName: name } of ts.preProcessFile(code, true, true).importedFiles) {
    if (/^(\.|@mediapipe\/|core-js\/)/.test(name) || found.has(name)) continue;
    const entry = createRequire(path).resolve(name);
    found.set(name, readFileSync(entry, "utf8"));
    addLibraries(entry, found.get(name)!, found);
  }
}

const features = (uses: Use[]) => uses.map(({ feature }) => feature);

describe("the page, by MDN's data for Chromium 85, Safari 15 and Firefox 100", () => {
  it("has script that they all run", () => {
    const held = SCRIPTS.filter((file) => !EXEMPT_FOLDERS.test(file));
    const sample = `
      const own = { at: 1, reset() {} }; own.at; own.reset();
      structuredClone(new Float64Array(1).at(0));
      AbortSignal.timeout(1);
      document.createElement("canvas").getContext("2d")?.reset();
      document.body.replaceChildren();
      const { randomUUID } = crypto;
      Object.groupBy([], String);`;
    const sources = new Map(held.map((file) => [join(ROOT, file), read(file)]));
    const uses = scriptUses(sources.set(join(ROOT, "sample.ts"), sample));
    assert.deepEqual(features(uses.filter(({ where }) => where === "sample.ts")), [
      "api.structuredClone",
      "javascript.builtins.TypedArray.at",
      "api.AbortSignal.timeout_static",
      "api.CanvasRenderingContext2D.reset",
      "api.Element.replaceChildren",
      "api.Crypto.randomUUID",
      "javascript.builtins.Object.groupBy",
    ]);
    assertSupported(uses.filter(({ where }) => where !== "sample.ts"));
  });

  it("bundles libraries that they all run", () => {
    const libraries = new Map<string, string>();
    for (const file of SCRIPTS) addLibraries(join(ROOT, file), read(file), libraries);
    assert.ok(libraries.has("@preact/signals-core"));
    assertSupported([...libraries].flatMap(([name, code]) => libraryUses(name, code)));
    assert.deepEqual(features(libraryUses("a", "structuredClone(a.isWellFormed(), a.map(b))")), [
      "api.structuredClone",
      "javascript.builtins.String.isWellFormed",
    ]);
  });

  it("has styles that they all apply", () => {
    const sheets = FILES.filter((file) => file.endsWith(".css"));
    assertSupported(sheets.flatMap((file) => styleUses(file, read(file))));
    const sample = `
      a:has(b) { aspect-ratio: 1; width: 5cqw; overflow: clip; color: color-mix(in srgb, red, tan) }
      @supports (height: 1dvh) { a { height: 1dvh } }`;
    assert.deepEqual(features(styleUses("a", sample)), [
      "css.selectors.has",
      "css.properties.aspect-ratio",
      "css.types.length.container_query_length_units",
      "css.properties.overflow.clip",
      "css.types.color.color-mix",
    ]);
  });

  it("tells them from older ones by styles that came with those very versions", () => {
    const tells = [
      ["content-visibility", "chrome", 85],
      ["aspect-ratio", "safari", 15],
      ["hyphenate-character", "firefox", 98],
    ] as const;
    for (const [property, browser, version] of tells) {
      assert.ok(read("web/ui/styles/too_old.css").includes(`(${property}: `), property);
      assert.equal(firstVersion(`css.properties.${property}`, browser), version);
    }
  });

  it("fetches the polyfills in every browser that lacks one", () => {
    const tells = ["Intl.Segmenter", "String.toWellFormed"];
    for (const browser of ["chrome", "safari", "firefox"] as const) {
      const from = (feature: string) => firstVersion(feature, browser);
      const spared = Math.max(...tells.map((tell) => from(`javascript.builtins.${tell}`)));
      assert.deepEqual(SUPPLIED.filter((feature) => from(feature) > spared), [], browser);
    }
  });
});
