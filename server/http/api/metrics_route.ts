import { registry } from "../../metrics.ts";
import { hashToken } from "../../rooms/members/secrets.ts";
import { reachOf } from "../addresses/reach.ts";
import type { Context, Routes } from "./oak.ts";
import { Refusal } from "../responses/refusal.ts";

/** Who may read the metrics. With neither set, anyone may. */
export interface MetricsAccess {
  /** To be sent as `Authorization: Bearer`. */
  token?: string;
  thisMachineOnly?: boolean;
}

/** A tunnel connects from this machine too, and is known by the headers that it adds. */
function isFromThisMachine({ request: { headers }, state: { info } }: Context): boolean {
  if (headers.has("x-forwarded-for") || headers.has("cf-connecting-ip")) return false;
  return info.via !== "network" && reachOf(info.url.hostname) !== "public";
}

function checkAccess(context: Context, { token, thisMachineOnly }: MetricsAccess): void {
  if (thisMachineOnly && !isFromThisMachine(context)) {
    throw new Refusal(403, "metrics", "Cannot show the metrics: ask from the server's own machine");
  }
  const given = /^Bearer +(\S+)/i.exec(context.request.headers.get("authorization") ?? "")?.[1];
  if (token && hashToken(given ?? "") !== hashToken(token)) {
    const message = "Cannot show the metrics: send Authorization: Bearer with the metrics token";
    throw new Refusal(401, "metrics", message);
  }
}

export function addMetricsRoute(routes: Routes, access: MetricsAccess = {}): void {
  routes.get("/metrics", async (context) => {
    checkAccess(context, access);
    context.response.body = await registry.metrics();
    context.response.headers.set("content-type", registry.contentType);
  });
}
