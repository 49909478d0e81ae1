import type { Directory } from "../../cluster/directory.ts";
import { Refusal } from "../responses/refusal.ts";
import type { Routes } from "./oak.ts";

export interface Health {
  directory: Directory;
  /** Whether every port is taking connections. */
  isAccepting?: () => boolean;
}

export function addHealthRoute(routes: Routes, { directory, isAccepting }: Health): void {
  routes.get("/healthz", ({ response }) => {
    if (!directory.ready) {
      throw new Refusal(503, "stopping", "Cannot serve: the server is stopping");
    }
    if (isAccepting?.() === false) {
      throw new Refusal(503, "stalled", "Cannot serve: a port has stopped accepting; see the log");
    }
    response.body = "ok\n";
  });
}
