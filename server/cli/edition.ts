import type { Assets } from "../assets/assets.ts";

/** What differs between running from a checkout and running as the installed `aloft` command. */
export interface Edition {
  /** What the user types, for the help and the banner to say. */
  commands: { start: string; share: string };
  defaultDataDir: string;
  /** The release's id. It is quick, where the assets may not be. */
  release(): Promise<string>;
  loadAssets(options: { release: string; modelFile?: string }): Promise<Assets>;
  openBrowser?(url: string): void;
  /** Takes what stops the server, for an edition that has a way to ask besides signals. */
  onStopRequest?(stop: () => void): void;
}
