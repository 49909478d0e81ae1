import { readPageConfig } from "./read_page_config.ts";

/** The path that the site is served under, such as `/games/aloft`. Empty at the top of a host. */
export const BASE_PATH: string = "document" in globalThis ? readPageConfig().basePath : "";
