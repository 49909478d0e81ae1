/** Chooses this page's language, and fetches its catalogue. */
import {
  type CataloguePart,
  catalogueUrl,
  matchLanguage,
} from "../../../shared/protocol/languages.ts";
import { type Catalogue, catalogue } from "../../language/messages.ts";
import { config, prefer, preferences } from "./device.ts";
import { askedLanguage } from "./route.ts";

const parts = new Set<CataloguePart>();
const fetched = new Map<string, Catalogue["messages"]>();

function wantedLanguage(): string {
  const wanted = [askedLanguage(), preferences.value.language, ...navigator.languages];
  return matchLanguage(wanted, config.languages);
}

async function fetchPart(tag: string, part: CataloguePart): Promise<Catalogue["messages"]> {
  const url = catalogueUrl(config.languages, tag, part);
  if (!fetched.has(url)) {
    const response = await fetch(url);
    if (!response.ok) throw new Error(`Cannot download ${url}: it answered ${response.status}`);
    fetched.set(url, await response.json());
  }
  return fetched.get(url)!;
}

/** Puts the wanted language in use, with one more part if that is given. Rejects if it can't be had. */
export async function loadLanguage(part?: CataloguePart): Promise<void> {
  if (part) parts.add(part);
  const tag = wantedLanguage();
  const loaded = await Promise.all([...parts].map((each) => fetchPart(tag, each)));
  // More was asked for meanwhile.
  if (tag !== wantedLanguage() || loaded.length < parts.size) return loadLanguage();
  const regional = RegExp(`^${tag.split("-")[0]}-[A-Z]{2}$`);
  const locale = navigator.languages.find((each) => regional.test(each)) ?? tag;
  document.documentElement.lang = tag;
  catalogue.value = { tag, locale, messages: Object.assign({}, ...loaded) };
}

/** The user's own choice, which outranks the link's. It is dropped if the language can't be had. */
export async function chooseLanguage(tag: string): Promise<void> {
  await Promise.all([...parts].map((part) => fetchPart(tag, part)));
  prefer({ language: tag });
  const query = location.search.slice(1).split("&").filter((each) => !/^(lang=|$)/.test(each));
  const search = query.length > 0 ? `?${query.join("&")}` : "";
  history.replaceState(history.state, "", location.pathname + search + location.hash);
  await loadLanguage();
}

// With no connection, the language in use stays.
addEventListener("languagechange", () => loadLanguage().catch(() => {}));
