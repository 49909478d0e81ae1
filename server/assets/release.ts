import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { hashOf } from "./asset.ts";

/** The project's top folder. */
export const ROOT: string = fileURLToPath(new URL("../../", import.meta.url));

/** All that the page is made from, and so all that a page and a server must agree on. */
const SOURCES = ["deno.lock", "server/assets", "shared", "web"];

async function filesUnder(root: string, path: string): Promise<string[]> {
  if ((await Deno.stat(join(root, path))).isFile) return [path];
  const entries = await Array.fromAsync(Deno.readDir(join(root, path)));
  const names = entries.map(({ name }) => name).filter((name) => !name.startsWith(".")).sort();
  return (await Promise.all(names.map((name) => filesUnder(root, `${path}/${name}`)))).flat();
}

/** The release's id: the same for the same source, on any machine. */
export async function hashSources(root: string = ROOT, sources = SOURCES): Promise<string> {
  const paths = (await Promise.all(sources.map((path) => filesUnder(root, path)))).flat();
  // Git on Windows may have changed the line endings.
  const read = (path: string): string => Deno.readTextFileSync(join(root, path)).replace(/\r/g, "");
  return hashOf(...paths.flatMap((path) => [path, "\0", read(path), "\0"]));
}
