import fs from "node:fs";
import { isBuiltin } from "node:module";
import { basename, dirname, join, relative } from "node:path";
import resolution from "enhanced-resolve";
import esbuild, {
  type BuildFailure,
  type BuildOptions,
  type Plugin,
} from "esbuild-wasm/lib/browser.js";
import { ROOT } from "./release.ts";

export interface Bundle {
  /** What was made, by file name. */
  files: Map<string, Uint8Array>;
  /** Every file that went into it, by its path from the project's top. */
  sources: string[];
}

/** Files go by their path from the project's top, so that hashes are the same on every machine. */
const NAMESPACE = "source";

let ready: Promise<void> | undefined;

/**
 * esbuild as WebAssembly is slower than its native build, but needs no right to run a program. The
 * tasks give V8 `--liftoff-only`, since optimising code that runs once doubles the build's time.
 */
async function initialize(): Promise<void> {
  const wasm = await Deno.readFile(new URL(import.meta.resolve("esbuild-wasm/esbuild.wasm")));
  await esbuild.initialize({ wasmModule: await WebAssembly.compile(wasm), worker: false });
}

/** The WebAssembly build has no file system. This finds and reads files for it, as Node would. */
function projectFiles(platform: string): Plugin {
  const fileSystem = new resolution.CachedInputFileSystem(
    fs as resolution.BaseFileSystem,
    Infinity,
  );
  const finder = (condition: string): resolution.ResolveFunction =>
    resolution.create.sync({
      fileSystem,
      conditionNames: [platform, condition],
      mainFields: platform === "browser" ? ["module", "main"] : ["main"],
      aliasFields: platform === "browser" ? ["browser"] : [],
      extensions: [".js", ".json"],
      // The one package that deno.json gives another name.
      alias: { "@oak/oak": "@oakserver/oak" },
    });
  const [findImported, findRequired] = [finder("import"), finder("require")];
  return {
    name: "project-files",
    setup({ onResolve, onLoad }): void {
      onResolve({ filter: /^/ }, ({ path, importer, kind }) => {
        if (/^(data:|#)/.test(path) && kind === "url-token") return { path, external: true };
        if (isBuiltin(path) && platform === "node") {
          return { path: path.replace(/^(node:)?/, "node:"), external: true };
        }
        try {
          const find = kind === "require-call" ? findRequired : findImported;
          const file = find(join(ROOT, dirname(importer)), path);
          // A package's `browser` field leaves out the files that only Node can run.
          if (file === false) return { path: "nothing", namespace: "empty" };
          return { path: relative(ROOT, file).replaceAll("\\", "/"), namespace: NAMESPACE };
        } catch {
          // esbuild reports it with the file and line, unless the code is ready to do without.
          return undefined;
        }
      });
      onLoad({ filter: /^/, namespace: "empty" }, () => ({ contents: "module.exports = {}" }));
      onLoad({ filter: /^/, namespace: NAMESPACE }, ({ path }) => ({
        contents: Deno.readFileSync(join(ROOT, path)),
        loader: "default",
      }));
    },
  };
}

/** Bundles `entries`: each output's name, and its source's path from the project's top. */
export async function bundle(
  entries: Record<string, string>,
  options: BuildOptions & { platform: "browser" | "node" },
): Promise<Bundle> {
  await (ready ??= initialize());
  const { outputFiles, metafile } = await esbuild.build({
    ...options,
    entryPoints: Object.entries(entries).map(([out, path]) => ({ in: `./${path}`, out })),
    plugins: [projectFiles(options.platform)],
    bundle: true,
    format: "esm",
    outdir: "/",
    write: false,
    metafile: true,
    logLevel: "silent",
  }).catch((failure: BuildFailure) => {
    const { text = failure.message, location } = failure.errors?.[0] ?? {};
    const file = location?.file.replace(`${NAMESPACE}:`, "");
    const where = location ? `${file}:${location.line}` : Object.values(entries).join(", ");
    throw new Error(`Cannot build ${where}: ${text}`);
  });
  return {
    files: new Map(outputFiles.map(({ path, contents }) => [basename(path), contents])),
    sources: Object.keys(metafile.inputs)
      .filter((input) => input.startsWith(`${NAMESPACE}:`))
      .map((input) => input.replace(`${NAMESPACE}:`, "")),
  };
}
