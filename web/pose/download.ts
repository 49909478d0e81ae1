import type { AssetLink, PoseAssets } from "../../shared/protocol/page_config.ts";
import { Problem } from "./problem.ts";

/** The two large files. */
export interface ModelFiles {
  readonly wasm: Blob;
  readonly model: Blob;
}

type OnProgress = (share: number) => void;

/** Chromium's HTTP cache keeps nothing under a self-signed certificate. Cache Storage does. */
const CACHE_NAME = "aloft-pose-1";

/** Milliseconds without a byte, after which a download counts as broken and can be tried again. */
const STALL_MS = 30_000;

/** The page downloads once, however many ask. */
let download: { files: Promise<ModelFiles>; share: number; listeners: Set<OnProgress> } | undefined;

/** Private windows and full disks refuse storage, which costs only the next visit's speed. */
async function openCache(keep: readonly AssetLink[]): Promise<Cache | undefined> {
  try {
    const cache = await caches.open(CACHE_NAME);
    for (const request of await cache.keys()) {
      if (!keep.some(({ url }) => request.url.endsWith(url))) await cache.delete(request);
    }
    return cache;
  } catch {
    return undefined;
  }
}

async function fetchWhole(link: AssetLink, onBytes: (count: number) => void): Promise<Blob> {
  const abort = new AbortController();
  const watch = (): ReturnType<typeof setTimeout> =>
    setTimeout(() => abort.abort(new Error("it stalled")), STALL_MS);
  let timer = watch();
  try {
    const response = await fetch(link.url, { signal: abort.signal });
    if (!response.ok || !response.body) throw new Error(`the server answered ${response.status}`);
    const reader = response.body.getReader();
    const chunks: BlobPart[] = [];
    for (let read = await reader.read(); !read.done; read = await reader.read()) {
      clearTimeout(timer);
      timer = watch();
      chunks.push(read.value);
      onBytes(read.value.length);
    }
    const blob = new Blob(chunks);
    if (blob.size !== link.bytes) throw new Error(`${blob.size} of ${link.bytes} bytes arrived`);
    return blob;
  } catch (error) {
    throw new Problem("download", `Cannot download ${link.url}: ${(error as Error).message}`);
  } finally {
    clearTimeout(timer);
  }
}

async function obtainFiles({ wasm, model }: PoseAssets, report: OnProgress): Promise<ModelFiles> {
  const cache = await openCache([wasm, model]);
  let arrived = 0;
  const onBytes = (count: number): void => report((arrived += count) / (wasm.bytes + model.bytes));
  const obtain = async (link: AssetLink): Promise<Blob> => {
    const kept = await cache?.match(link.url).then((hit) => hit?.blob()).catch(() => undefined);
    if (kept?.size === link.bytes) {
      onBytes(kept.size);
      return kept;
    }
    const blob = await fetchWhole(link, onBytes);
    cache?.put(link.url, new Response(blob)).catch(() => {});
    return blob;
  };
  const files = await Promise.all([obtain(wasm), obtain(model)]);
  return { wasm: files[0], model: files[1] };
}

/** The wasm and the model, from the browser's storage if they are there. */
export async function downloadModel(
  assets: PoseAssets,
  onProgress: OnProgress = () => {},
): Promise<ModelFiles> {
  const current: NonNullable<typeof download> = download ??= {
    share: 0,
    listeners: new Set(),
    files: obtainFiles(assets, (share) => {
      current.share = share;
      for (const listener of current.listeners) listener(share);
    }),
  };
  current.listeners.add(onProgress);
  onProgress(current.share);
  try {
    return await current.files;
  } catch (error) {
    if (download === current) download = undefined;
    throw error;
  } finally {
    current.listeners.delete(onProgress);
  }
}

/** Starts the download early. A failure is left for the tracker to meet and report. */
export async function preloadModel(assets: PoseAssets): Promise<void> {
  await downloadModel(assets).catch(() => {});
}
