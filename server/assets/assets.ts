import type { Languages } from "../../shared/protocol/languages.ts";
import type { AssetLink, PoseAssets } from "../../shared/protocol/page_config.ts";
import type { Asset } from "./asset.ts";

/** The words in `index.html`: by language, then by key. */
export type PageWords = Record<string, Record<string, string>>;

/** Everything that a browser downloads. Nothing else is ever served, so no path is ever opened. */
export interface Assets {
  release: string;
  html: string;
  languages: Languages;
  pageWords: PageWords;
  pose: PoseAssets;
  byUrl: Map<string, Asset>;
}

export function linkTo({ url, bytes }: Asset): AssetLink {
  return { url, bytes };
}
