import { type Browser, type BrowserContextOptions, chromium, type Page } from "playwright-core";
import { programPath } from "../programs.ts";

export const VIEWPORTS = {
  phone: { width: 390, height: 844 },
  phoneOnItsSide: { width: 844, height: 390 },
  tv: { width: 1920, height: 1080 },
};

export interface BrowserOptions {
  /** A `.y4m` or `.mjpeg` file, played in a loop as the camera of every page in the browser. */
  camera?: string;
  args?: string[];
}

/** Headless Chromium with a fresh profile, which calls no one of its own accord. */
export function launchBrowser({ camera, args = [] }: BrowserOptions = {}): Promise<Browser> {
  const cameraArgs = [
    "--use-fake-ui-for-media-stream",
    "--use-fake-device-for-media-stream",
    `--use-file-for-fake-video-capture=${camera}`,
  ];
  return chromium.launch({
    executablePath: programPath("chromium"),
    args: [
      "--enable-unsafe-swiftshader",
      "--disable-background-networking",
      "--disable-component-update",
      "--disable-sync",
      "--disable-quic",
      "--no-first-run",
      "--no-proxy-server",
      "--mute-audio",
      // Names under .test and .local stand for other machines. No other name is looked up.
      "--host-resolver-rules=MAP *.test 127.0.0.1, MAP *.local 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE localhost, EXCLUDE 127.*",
      ...(camera ? cameraArgs : []),
      ...args,
    ],
  });
}

export interface Visit {
  page: Page;
  /** Exceptions that the page did not catch. */
  errors: string[];
  /** Every URL that the page or its workers asked for, sockets included. */
  requests: string[];
}

/** Opens `url` as a new visitor, with storage of their own, who accepts the certificate. */
export async function visit(
  browser: Browser,
  url: string,
  options: BrowserContextOptions = {},
): Promise<Visit> {
  const context = await browser.newContext({ ignoreHTTPSErrors: true, ...options });
  context.setDefaultTimeout(60_000);
  const page = await context.newPage();
  const seen: Visit = { page, errors: [], requests: [] };
  context.on("request", (request) => seen.requests.push(request.url()));
  page.on("websocket", (socket) => seen.requests.push(socket.url()));
  page.on("pageerror", (error) => seen.errors.push(error.stack ?? error.message));
  await page.goto(url);
  return seen;
}

/**
 * Leaves the pose model on its way for ever. Call it before the page loads. A request that is merely
 * held is given up after 30 s, and a dialog then covers the page.
 */
export function withholdModel(page: Page): Promise<unknown> {
  return page.addInitScript(() => {
    const fetch = self.fetch;
    self.fetch = (resource, options) =>
      /\.(wasm|task)$/.test(String(resource)) ? new Promise(() => {}) : fetch(resource, options);
  });
}
