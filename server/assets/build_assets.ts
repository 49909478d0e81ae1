import { join } from "node:path";
import { hashedAsset, hashOf } from "./asset.ts";
import { type Assets, linkTo } from "./assets.ts";
import { cached } from "./cache.ts";
import type { PageBundle } from "./page_bundle.ts";
import { loadPoseModel } from "./pose_model/mod.ts";
import { ROOT } from "./release.ts";

export interface BuiltAssets extends Assets {
  /** The path of every file that went into the page. */
  sources: string[];
}

export interface AssetOptions {
  release: string;
  modelFile?: string;
  /** Told before each slow step. */
  onBuild(): void;
}

/** It all follows from the source and the packages, so it lies with them and not with the rooms. */
export const CACHE_FOLDER: string = join(ROOT, "node_modules", ".cache", "aloft");

/** The two files that run MediaPipe. Their URLs hold the package's version. */
const RUNTIME = [
  import.meta.resolve("@mediapipe/tasks-vision/vision_wasm_module_internal.js"),
  import.meta.resolve("@mediapipe/tasks-vision/vision_wasm_module_internal.wasm"),
];

async function bundlePageInWorker(): Promise<PageBundle> {
  const worker = new Worker(new URL("./page_worker.ts", import.meta.url), { type: "module" });
  const result = await new Promise<PageBundle | Error>((resolve) => {
    worker.onmessage = ({ data }) => resolve(data);
  });
  worker.terminate();
  if (result instanceof Error) throw result;
  return result;
}

export async function buildAssets(
  { release, modelFile, onBuild }: AssetOptions,
): Promise<BuiltAssets> {
  const once = <T>(name: string, key: string, build: () => Promise<T>): Promise<T> =>
    cached({ folder: CACHE_FOLDER, name, key }, () => {
      onBuild();
      return build();
    });

  const weights = await loadPoseModel({ cacheDir: CACHE_FOLDER, file: modelFile });
  const [page, model, [wasmLoader, wasm]] = await Promise.all([
    once("page", release, bundlePageInWorker),
    once("model", hashOf(weights), () => hashedAsset("pose.task", weights)),
    once("tracker", RUNTIME.join(), () =>
      Promise.all(RUNTIME.map(async (url) => {
        const name = url.replace(/.*\./, "vision.");
        return hashedAsset(name, await Deno.readFile(new URL(url)));
      }))),
  ]);
  const all = [...page.files, page.worker, wasmLoader, wasm, model];
  return {
    release,
    html: page.html,
    languages: page.languages,
    pageWords: page.pageWords,
    sources: page.sources,
    pose: {
      worker: linkTo(page.worker),
      wasmLoader: linkTo(wasmLoader),
      wasm: linkTo(wasm),
      model: linkTo(model),
    },
    byUrl: new Map(all.map((asset) => [asset.url, asset])),
  };
}
