import type { Languages } from "./languages.ts";

/** A file that the server serves for ever under this path, since the path holds its hash. */
export interface AssetLink {
  url: string;
  /** Its length once decompressed, which is what a reader of the response counts. */
  bytes: number;
}

export interface PoseAssets {
  worker: AssetLink;
  wasmLoader: AssetLink;
  wasm: AssetLink;
  model: AssetLink;
}

/** Where friends find this server. A join link is an origin, the base path and `/r/CODE`. */
export interface Sharing {
  origin: string;
  /** Who can open it: anyone, devices on the same network, or no other device. */
  reach: "public" | "network" | "machine";
  /** Guests will meet the browser's warning about the server's own certificate. */
  selfSigned: boolean;
  /** The server's other addresses on the local network, likeliest first. */
  alternatives: { origin: string; adapter: string }[];
}

/** What the server writes into the page that it serves. */
export interface PageConfig {
  /** A hash of the page's source, the same on every server of one release. */
  release: string;
  /** The mode of the demo's room. The home page loads no game, so it is told. */
  demoMode: string;
  pose: PoseAssets;
  languages: Languages;
  /** The path that the site is served under, such as `/games/aloft`, or nothing. */
  basePath: string;
  sharing: Sharing;
  /** Links lead where the page was opened, which it knows best: a proxy may have dropped the port. */
  sharesOwnOrigin: boolean;
}

/** The id of the JSON element that holds the config. */
export const PAGE_CONFIG_ID = "page-config";
