import type { Refusal } from "../../../shared/protocol/control/messages.ts";
import { MAX_PLAYERS } from "../../../shared/world/arena.ts";
import { t } from "../../language/messages.ts";
import { httpErrorText } from "./http_error_text.ts";
import { levelFaultText } from "./level_fault_text.ts";

/** A sentence on why something was not done. */
export function refusalText({ reason, detail, count = MAX_PLAYERS, fault, http }: Refusal): string {
  if (http) return httpErrorText(http.status, http.error);
  if (fault) return t("refusal.bad-levels", { why: levelFaultText(fault) });
  if (detail) return t(`refusal.${detail}`, { count });
  switch (reason) {
    case "locked":
    case "too-many-tries":
    case "crowded":
    case "full":
    case "not-stored":
    case "not-host":
    case "not-owner":
    case "keeping-forbidden":
    case "kept-rooms-full":
    case "store-down":
    case "offline":
      return t(`refusal.${reason}`, { count });
    default:
      // The others have a screen of their own, or end in a new connection with nothing said.
      return t("page.failedRemedy");
  }
}
