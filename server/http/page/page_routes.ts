import type { IncomingMessage, ServerResponse } from "node:http";
import { LOBBY_GAME } from "../../../shared/games/registry.ts";
import { isEditorPath } from "../../../shared/protocol/editor_link.ts";
import { PAGE_CONFIG_ID, type PageConfig } from "../../../shared/protocol/page_config.ts";
import { readRoomLink } from "../../../shared/protocol/room_link.ts";
import type { Assets } from "../../assets/assets.ts";
import { NO_SUCH_ROUTE } from "../api/oak.ts";
import { Refusal } from "../responses/refusal.ts";
import { wantsPage } from "../responses/refusal_page.ts";
import { pagePolicy, SECURITY_HEADERS, STRICT_TRANSPORT } from "../responses/security_headers.ts";
import { type Endpoints, sharingFor } from "../addresses/sharing.ts";
import { htmlInLanguage } from "./page_language.ts";

/** JSON in a script element is data, which the policy allows; no `<` may end the element early. */
function configElement(config: PageConfig): string {
  const json = JSON.stringify(config).replaceAll("<", "\\u003c");
  return `<script type="application/json" id="${PAGE_CONFIG_ID}">${json}</script>`;
}

const OPERATOR_ROUTE = /^\/(healthz|metrics)$/;

/** Whatever is not for programs is the page, since a link can be mangled into anything. */
export function isPagePath(path: string): boolean {
  return !/^\/(api|assets|play)\//.test(path) && !OPERATOR_ROUTE.test(path);
}

/** The same, with what a browser opens among the paths that are private to the page. */
export function isForPage({ pathname }: URL, request: IncomingMessage): boolean {
  return isPagePath(pathname) || (wantsPage(request) && !OPERATOR_ROUTE.test(pathname));
}

function pageFor(url: URL, request: IncomingMessage, assets: Assets, endpoints: Endpoints): string {
  const { release, pose, languages } = assets;
  const { basePath = "", publicUrl } = endpoints;
  const sharing = sharingFor(url, endpoints);
  const config = configElement({
    release,
    demoMode: LOBBY_GAME.id,
    pose,
    languages,
    basePath,
    sharing,
    sharesOwnOrigin: !publicUrl && sharing.origin === url.origin,
  });
  return htmlInLanguage(assets, url, request.headers["accept-language"]).replace(
    "</head>",
    () => `${config}</head>`,
  )
    .replaceAll('"/assets/', `"${basePath}/assets/`);
}

/** One page serves as the home, the room, the big screen and the editor. It reads its own URL. */
export function sendPage(
  url: URL,
  { assets, endpoints }: { assets: Assets; endpoints: Endpoints },
  response: ServerResponse,
): void {
  const { code, tried } = readRoomLink(url.pathname);
  const found = isEditorPath(url.pathname) || !tried || code || /^\/r\//i.test(url.pathname);
  const { method } = response.req;
  if (method !== "GET" && method !== "HEAD") {
    if (!found) throw NO_SUCH_ROUTE;
    response.setHeader("allow", "GET, HEAD");
    throw new Refusal(405, "bad_method", `Cannot use the method ${method} on a page: use GET`);
  }
  const { origin, reach, selfSigned } = sharingFor(url, endpoints);
  // The header covers every port and path of a host, so only the host's main site may send it.
  const mainSite = url.origin === origin && !url.port && !endpoints.basePath;
  const strict = mainSite && url.protocol === "https:" && reach === "public" && !selfSigned;
  response.writeHead(found ? 200 : 404, {
    ...SECURITY_HEADERS,
    "content-security-policy": pagePolicy(url),
    "content-type": "text/html; charset=utf-8",
    "cache-control": "no-store",
    ...(strict && { "strict-transport-security": STRICT_TRANSPORT }),
  }).end(pageFor(url, response.req, assets, endpoints));
}
