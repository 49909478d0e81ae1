import { PAGE_CONFIG_ID, type PageConfig } from "../../../shared/protocol/page_config.ts";

export function readPageConfig(): PageConfig {
  const text = document.getElementById(PAGE_CONFIG_ID)?.textContent;
  if (!text) throw new Error("Cannot read the page's config: the server did not write one");
  const config: PageConfig = JSON.parse(text);
  if (config.sharesOwnOrigin) config.sharing.origin = location.origin;
  return config;
}
