import type {
  Refusal,
  RefusalDetail,
  RefusalReason,
} from "../../../shared/protocol/control/messages.ts";

export function refusal(reason: RefusalReason): Refusal {
  return { reason };
}

export function notPossible(detail: RefusalDetail): Refusal {
  return { reason: "not-possible", detail };
}
