import type { AssetLink, PoseAssets } from "../../shared/protocol/page_config.ts";
import type { Asset } from "./asset.ts";

/** Everything that a browser downloads. Nothing else is ever served, so no path is ever opened. */
export interface Assets {
  release: string;
  html: string;
  pose: PoseAssets;
  byUrl: Map<string, Asset>;
}

export function linkTo({ url, bytes }: Asset): AssetLink {
  return { url, bytes };
}
