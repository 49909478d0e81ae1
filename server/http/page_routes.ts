import { LOBBY_GAME } from "../../shared/games/registry.ts";
import { PAGE_CONFIG_ID, type PageConfig } from "../../shared/protocol/page_config.ts";
import type { Assets } from "../assets/assets.ts";
import type { Context, Routes } from "./oak.ts";
import { pagePolicy, STRICT_TRANSPORT } from "./security_headers.ts";
import { type Endpoints, sharingFor } from "./sharing.ts";

/** JSON in a script element is data, which the policy allows; no `<` may end the element early. */
function configElement(config: PageConfig): string {
  const json = JSON.stringify(config).replaceAll("<", "\\u003c");
  return `<script type="application/json" id="${PAGE_CONFIG_ID}">${json}</script>`;
}

/** One page serves as the home, the room and the big screen. It reads the code from its own URL. */
export function addPageRoutes(
  routes: Routes,
  { html, release, pose }: Assets,
  endpoints: Endpoints,
): void {
  function sendPage({ state, response }: Context): void {
    const { url } = state.info;
    const sharing = sharingFor(url, endpoints);
    const config = configElement({ release, demoMode: LOBBY_GAME.id, pose, sharing });
    response.body = html.replace("</head>", () => `${config}</head>`);
    response.type = "text/html; charset=utf-8";
    response.headers.set("content-security-policy", pagePolicy(url));
    const trusted = sharing.reach === "public" && !sharing.selfSigned;
    // The header covers every port of a host, so only the host's main site may send it.
    if (trusted && url.origin === sharing.origin && url.protocol === "https:" && !url.port) {
      response.headers.set("strict-transport-security", STRICT_TRANSPORT);
    }
  }
  for (const path of ["/", "/r/:code", "/r/:code/screen"]) routes.get(path, sendPage);
}
