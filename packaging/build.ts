/** Makes `dist`: all that the installed command needs, so that it builds nothing and carries no tool. */
import { createRequire } from "node:module";
import { join } from "node:path";
import { buildAssets, CACHE_FOLDER } from "../server/assets/build_assets.ts";
import { bundle } from "../server/assets/bundler.ts";
import { cached } from "../server/assets/cache.ts";
import { writePackedAssets } from "../server/assets/packed_assets.ts";
import { hashSources, ROOT } from "../server/assets/release.ts";
import { noticesFor } from "./notices.ts";

const DIST = join(ROOT, "dist");

/** Deno strips no types under `node_modules`, so these are bundled. A worker needs its own file. */
const ENTRIES = {
  aloft: "packaging/launcher.ts",
  server: "packaging/server.ts",
  sqlite_worker: "server/store/sqlite_worker.ts",
};

const PROGRAM_SOURCES = ["deno.json", "deno.lock", "package.json", "packaging", "server", "shared"];

/** Bundled CommonJS packages still ask for Node's own modules with `require`. */
const REQUIRE = `#!/usr/bin/env node
import { createRequire as createBundleRequire } from "node:module";
const require = createBundleRequire(import.meta.url);`;

/** esbuild leaves a worker's address as it is in the source. */
function withWorkersLinked(code: Uint8Array): string {
  return new TextDecoder().decode(code).replace(/(?<=new URL\("\.\/)(\w+)\.ts"/g, (_, name) => {
    if (name in ENTRIES) return `${name}.js"`;
    throw new Error(`Cannot build the package: the worker ${name}.ts is not among its entries`);
  });
}

// npm prepares a package from git twice, and the second time need not take as long.
const key = await hashSources(ROOT, PROGRAM_SOURCES);
const [assets, programs] = await Promise.all([
  buildAssets({ release: await hashSources(), onBuild: () => {} }),
  cached(
    { folder: CACHE_FOLDER, name: "programs", key },
    () =>
      bundle(ENTRIES, {
        platform: "node",
        target: "es2022",
        define: { __dirname: "import.meta.dirname", __filename: "import.meta.filename" },
        banner: { js: REQUIRE },
      }),
  ),
]);
const weights = createRequire(import.meta.url).resolve("@mediapipe/pose/package.json");
const notices = noticesFor([...assets.sources, ...programs.sources, weights], ROOT);

await Deno.remove(DIST, { recursive: true }).catch(() => {});
await writePackedAssets(join(DIST, "assets"), assets);
for (const [name, code] of programs.files) {
  await Deno.writeTextFile(join(DIST, name), withWorkersLinked(code), {
    mode: name === "aloft.js" ? 0o755 : 0o644,
  });
}
await Deno.writeTextFile(join(DIST, "THIRD_PARTY_NOTICES.txt"), notices);
// The bundler keeps timers of its own.
Deno.exit(0);
