import { createRequire } from "node:module";
import type { CompatData, Identifier } from "@mdn/browser-compat-data";

/** MDN's browser-compat-data. */
export const MDN: CompatData = createRequire(import.meta.url)("@mdn/browser-compat-data");

export const OLDEST = { chrome: 85, safari: 15, safari_ios: 15, firefox: 100 };
export type BrowserName = keyof typeof OLDEST;

export function featureAt(path: string): Identifier | undefined {
  // deno-lint-ignore no-explicit-any
  const found = path.split(".").reduce((node: any, key) => node?.[key], MDN);
  return found?.__compat ? found : undefined;
}

/** The first version to have a feature with no flag, and with no prefix but one of those given. */
export function firstVersion(path: string, browser: BrowserName, prefixes: string[] = []): number {
  const versions = [featureAt(path)!.__compat!.support[browser] ?? []].flat()
    .filter(({ flags, alternative_name, prefix }) =>
      !flags && !alternative_name && (!prefix || prefixes.includes(prefix))
    )
    // A partial implementation ends where the full one starts.
    .filter((entry) => !entry.version_removed || entry.partial_implementation || entry.prefix)
    .map(({ version_added }) => parseFloat(`${version_added}`.replace("≤", "")) || Infinity);
  return Math.min(...versions);
}

/** Those of the oldest browsers that lack a feature. None lacks what MDN does not list. */
export function lacking(path: string, prefixes?: string[]): BrowserName[] {
  if (!featureAt(path)) return [];
  return (Object.keys(OLDEST) as BrowserName[])
    .filter((browser) => firstVersion(path, browser, prefixes) > OLDEST[browser]);
}

/** A feature, by its path in MDN's data, that one of the oldest browsers lacks. */
export interface Use {
  feature: string;
  where: string;
}
