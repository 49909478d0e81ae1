import { t } from "../../language/messages.ts";
import { rememberRoom } from "../../net/client/storage.ts";
import { BASE_PATH } from "../../net/transport/base_path.ts";
import { httpErrorText } from "../words/http_error_text.ts";
import { storage } from "./device.ts";

/** Milliseconds. Longer than any answer that is still coming. */
const PATIENCE_MS = 10_000;

/** Makes a room with this browser as its host, and gives its code. Errors are fit to show. */
export async function createRoom(wanted: { mode?: string; levels?: object[] }): Promise<string> {
  const response = await fetch(`${BASE_PATH}/api/rooms`, {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify(wanted),
    signal: AbortSignal.timeout(PATIENCE_MS),
  }).catch(() => undefined);
  const body = await response?.json().catch(() => undefined);
  if (!response?.ok || !body?.code) {
    throw new Error(body?.error ? httpErrorText(response!.status, body.error) : t("server.silent"));
  }
  rememberRoom(storage, body.code, { hostToken: body.hostToken });
  return body.code;
}
