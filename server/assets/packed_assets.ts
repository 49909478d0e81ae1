/** The assets as files in a package: each in both encodings, and a manifest. */
import { basename, join } from "node:path";
import { type Asset, hashedAsset } from "./asset.ts";
import { type Assets, linkTo } from "./assets.ts";
import { readOwnModel } from "./pose_model/mod.ts";

interface Manifest extends Omit<Assets, "byUrl"> {
  files: Omit<Asset, "br" | "gzip">[];
}

const MANIFEST = "manifest.json";

export async function writePackedAssets(folder: string, assets: Assets): Promise<void> {
  const { release, html, languages, pageWords, pose, byUrl } = assets;
  const manifest: Manifest = { release, html, languages, pageWords, pose, files: [] };
  await Deno.mkdir(folder, { recursive: true });
  for (const { br, gzip, ...file } of byUrl.values()) {
    await Deno.writeFile(join(folder, `${basename(file.url)}.br`), br);
    await Deno.writeFile(join(folder, `${basename(file.url)}.gz`), gzip);
    manifest.files.push(file);
  }
  await Deno.writeTextFile(join(folder, MANIFEST), JSON.stringify(manifest));
}

export async function readManifest(folder: string): Promise<Manifest> {
  return JSON.parse(await Deno.readTextFile(join(folder, MANIFEST)));
}

/** `modelFile` is a `.task` file to serve in place of the packed model. */
export async function readPackedAssets(folder: string, modelFile?: string): Promise<Assets> {
  const { pose, files, ...page } = await readManifest(folder);
  const wanted = files.filter(({ url }) => modelFile === undefined || url !== pose.model.url);
  const all: Asset[] = await Promise.all(wanted.map(async (file) => ({
    ...file,
    br: await Deno.readFile(join(folder, `${basename(file.url)}.br`)),
    gzip: await Deno.readFile(join(folder, `${basename(file.url)}.gz`)),
  })));
  if (modelFile !== undefined) {
    const model = await hashedAsset("pose.task", await readOwnModel(modelFile));
    pose.model = linkTo(model);
    all.push(model);
  }
  return { ...page, pose, byUrl: new Map(all.map((asset) => [asset.url, asset])) };
}
