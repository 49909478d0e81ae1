/** Compiles the languages' files, so that the page needs no parser and fetches only its own. */
import { basename, join } from "node:path";
import { pathToFileURL } from "node:url";
import compile from "icu-minify/compile";
import {
  type CataloguePart,
  catalogueUrl,
  DEFAULT_LANGUAGE,
  type Languages,
  PSEUDO_LANGUAGE,
} from "../../shared/protocol/languages.ts";
import { type Asset, hashOf, namedAsset } from "./asset.ts";
import type { PageWords } from "./assets.ts";
import { pseudoCatalogue } from "./pseudo_language.ts";
import { ROOT } from "./release.ts";

type Messages = Record<string, string>;

export interface Catalogues {
  languages: Languages;
  pageWords: PageWords;
  files: Asset[];
}

const FOLDER = join(ROOT, "web", "language", "catalogues");
const PARTS = ["entry", "room"] as const;
/** The start of the keys that the server writes into `index.html`, and the script never asks for. */
const IN_HTML = "html.";

const load = (tag: string) => import(pathToFileURL(join(FOLDER, `${tag}.ts`)).href);

/** Every language's messages by its tag, with English for any that it lacks. */
async function readLanguages(english: Messages): Promise<Map<string, Messages>> {
  const tags = [...Deno.readDirSync(FOLDER)]
    .flatMap(({ name }) => /^([a-z]{2,3}(?:-\w+)*)\.ts$/.exec(name)?.[1] ?? []).sort();
  const all = new Map([[DEFAULT_LANGUAGE, english]]);
  for (const tag of tags) all.set(tag, { ...english, ...(await load(tag)).default });
  return all.set(PSEUDO_LANGUAGE, pseudoCatalogue(english));
}

function compilePart(tag: string, messages: Messages, keys: string[]): string {
  return JSON.stringify(Object.fromEntries(keys.map((key) => {
    try {
      return [key, compile(messages[key])];
    } catch (error) {
      throw new Error(`Cannot build "${key}" in ${tag}.ts: ${(error as Error).message}`);
    }
  })));
}

export async function buildCatalogues(): Promise<Catalogues> {
  const english: Record<CataloguePart, Messages> = await load(DEFAULT_LANGUAGE);
  const all = [...await readLanguages({ ...english.entry, ...english.room })];
  const compiled = all.flatMap(([tag, messages]) =>
    PARTS.map((part) => {
      const keys = Object.keys(english[part]).filter((key) => !key.startsWith(IN_HTML));
      return { tag, part, json: compilePart(tag, messages, keys) };
    })
  );
  const offered = all.filter(([tag]) => tag !== PSEUDO_LANGUAGE);
  const languages: Languages = {
    names: Object.fromEntries(offered.map(([tag, messages]) => [tag, messages["language.name"]])),
    prefix: `/assets/words-${hashOf(...compiled.map(({ json }) => json))}`,
  };
  const inHtml = (messages: Messages): Messages =>
    Object.fromEntries(Object.entries(messages).filter(([key]) => key.startsWith(IN_HTML)));
  return {
    languages,
    pageWords: Object.fromEntries(all.map(([tag, messages]) => [tag, inHtml(messages)])),
    files: await Promise.all(
      compiled.map(({ tag, part, json }) =>
        namedAsset(basename(catalogueUrl(languages, tag, part)), new TextEncoder().encode(json))
      ),
    ),
  };
}
