import type { IncomingMessage } from "node:http";
import { text } from "node:stream/consumers";
import { type Directory, NotKeptError, UnavailableError } from "../../cluster/directory.ts";
import { MAX_BODY_BYTES, NEW_ROOMS } from "../limits/limits.ts";
import { RateLimiter } from "../limits/rate_limiter.ts";
import type { Context, Routes } from "./oak.ts";
import { Refusal } from "../responses/refusal.ts";
import { checkOrigin } from "../requests/origin.ts";
import type { RequestInfo } from "../requests/request_info.ts";
import type { RoomFinder } from "../requests/room_finder.ts";
import { parseRoomRequest } from "./room_request.ts";
import { type Endpoints, sharingFor } from "../addresses/sharing.ts";

export interface ApiParts {
  directory: Directory;
  finder: RoomFinder;
  /** Passes a request on to the server that owns its room. */
  askOwner(
    owner: { url: string; secret: string },
    info: RequestInfo,
    headers: object,
  ): Promise<IncomingMessage>;
  endpoints: Endpoints;
  now: () => number;
}

/** A stream overlay is a page of its own. No cookie is involved, so any page may ask. */
function allowOverlays({ response }: Context): void {
  response.headers.set("access-control-allow-origin", "*");
  response.headers.set("access-control-allow-headers", "authorization");
}

export function addApiRoutes(routes: Routes, parts: ApiParts): void {
  const { directory, finder, askOwner, endpoints, now } = parts;
  const newRooms = new RateLimiter(NEW_ROOMS, now);

  routes.post("/api/rooms", async ({ request, response, state: { info } }) => {
    const pageOrigin = request.headers.get("origin") ?? undefined;
    checkOrigin(pageOrigin, info, endpoints.publicUrl);
    const body = new Uint8Array(await request.source!.arrayBuffer());
    const wait = newRooms.wait(info.address);
    if (wait > 0) {
      const message = `Cannot make a room: this address has made too many; try again in ${wait} s`;
      throw new Refusal(429, "new_rooms", message, wait);
    }
    // Checking a large body takes a few ticks' time, so it counts even if it is refused.
    const isLarge = body.length > MAX_BODY_BYTES;
    if (isLarge) newRooms.spend(info.address);
    const wanted = parseRoomRequest(body);
    if (!isLarge) newRooms.spend(info.address);
    const { code, hostToken } = await directory.create(wanted).catch((error) => {
      if (error instanceof NotKeptError) throw new Refusal(403, "not_kept", error.message);
      if (!(error instanceof UnavailableError)) throw error;
      throw new Refusal(503, "unavailable", error.message, 5);
    });
    // A page's own origin has the port that a proxy may have dropped from Host.
    const { origin } = sharingFor(pageOrigin ? new URL(pageOrigin) : info.url, endpoints);
    const joinUrl = `${origin}${endpoints.basePath ?? ""}/r/${code}`;
    response.status = 201;
    response.body = { code, joinUrl, hostToken };
  });

  routes.options("/api/rooms/:code/state", (context) => {
    allowOverlays(context);
    context.response.status = 204;
  });

  routes.get("/api/rooms/:code/state", async (context) => {
    const { request, response, params, state: { info } } = context;
    allowOverlays(context);
    const found = await finder.find(params.code, info);
    const authorization = request.headers.get("authorization") ?? "";
    if (found.kind === "elsewhere") {
      const answer = await askOwner(found, info, { authorization });
      response.status = answer.statusCode!;
      response.type = "json";
      for (const name of ["retry-after", "www-authenticate"] as const) {
        if (answer.headers[name]) response.headers.set(name, answer.headers[name]);
      }
      response.body = await text(answer);
    } else if (found.room.mayRead(/^Bearer +(\S+)/i.exec(authorization)?.[1])) {
      response.body = found.room.state();
    } else {
      const message = "Cannot show the room: it has a password; " +
        "send Authorization: Bearer with a host's or a seat's token";
      throw new Refusal(401, "unauthorized", message);
    }
  });
}
