import { join } from "node:path";
import { type Asset, hashedAsset, namedAsset } from "./asset.ts";
import { type Bundle, bundle } from "./bundler.ts";
import { buildCatalogues, type Catalogues } from "./catalogues.ts";
import { ROOT } from "./release.ts";

export interface PageBundle extends Catalogues {
  /** `index.html`, with the hashed names in it. */
  html: string;
  worker: Asset;
  /** The path of every file that went into it. */
  sources: string[];
}

type Files = Map<string, Uint8Array>;

/** The oldest browsers that the page works in. Newer script and style are rewritten for them. */
const BROWSER_TARGETS = ["chrome85", "safari15", "firefox100"];

/** A font that a style sheet refers to is put beside it, under a hashed name. */
export function bundleForBrowser(
  entries: Record<string, string>,
  { splitting = false } = {},
): Promise<Bundle> {
  return bundle(entries, {
    platform: "browser",
    target: BROWSER_TARGETS,
    jsx: "automatic",
    jsxImportSource: "preact",
    loader: { ".woff2": "file", ".woff": "file" },
    minify: true,
    splitting,
  });
}

/** The chunks that must arrive before `name` can run. The page asks for them all at once. */
function staticImports(files: Files, name: string, found = new Set<string>()): Set<string> {
  const code = new TextDecoder().decode(files.get(name));
  for (const [, chunk] of code.matchAll(/(?:from|import)"\.\/([\w.-]+\.js)"/g)) {
    if (!found.has(chunk)) staticImports(files, chunk, found.add(chunk));
  }
  return found;
}

export async function bundlePage(): Promise<PageBundle> {
  const page = await bundleForBrowser(
    {
      main: "web/main.tsx",
      style: "web/style.css",
      room: "web/ui/styles/room.css",
      editor: "web/editor/styles/editor.css",
    },
    { splitting: true },
  );
  const worker = await bundleForBrowser({ worker: "web/pose/worker.ts" });
  const entries: Files = new Map([
    ["main.js", page.files.get("main.js")!],
    ["style.css", page.files.get("style.css")!],
    ["room.css", page.files.get("room.css")!],
    ["editor.css", page.files.get("editor.css")!],
    ["icon.svg", await Deno.readFile(join(ROOT, "web", "icon.svg"))],
  ]);

  let html = await Deno.readTextFile(join(ROOT, "web", "index.html"));
  const { files, ...words } = await buildCatalogues();
  for (const [name, content] of entries) {
    const asset = await hashedAsset(name, content);
    html = html.replaceAll(`/assets/${name}`, asset.url);
    files.push(asset);
  }
  for (const chunk of staticImports(page.files, "main.js")) {
    html = html.replace("</head>", `<link rel="modulepreload" href="/assets/${chunk}"></head>`);
  }
  // The bundler has put a hash in the name of every chunk and font.
  const rest = [...page.files].filter(([name]) => !entries.has(name));
  files.push(...await Promise.all(rest.map(([name, content]) => namedAsset(name, content))));
  return {
    ...words,
    html,
    worker: await hashedAsset("worker.js", worker.files.get("worker.js")!),
    files,
    sources: [...page.sources, ...worker.sources],
  };
}
