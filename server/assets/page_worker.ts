/** Bundles the page on a thread of its own, so that the bundler's memory goes when it is done. */
import { bundlePage } from "./page_bundle.ts";

postMessage(await bundlePage().catch((error: Error) => error));
