import type { Connection } from "../../../shared/protocol/connection.ts";
import { BASE_PATH } from "./base_path.ts";
import { openSocket } from "./socket.ts";
import { openStream } from "./stream.ts";

/** Milliseconds. Three slow round trips; some networks swallow a socket without refusing it. */
const SOCKET_PATIENCE = 2500;

/**
 * Connects to a room by WebSocket or, where that is blocked, by plain requests. A browser hides
 * why a socket was refused, so the second try also fetches the reason: it rejects with a
 * `ConnectError`. Set the connection's handlers as soon as it is given.
 */
export async function connect(code: string, origin: string = location.origin): Promise<Connection> {
  const url = `${origin}${BASE_PATH}/play/${encodeURIComponent(code)}`;
  const first = await openSocket(url, SOCKET_PATIENCE);
  if (typeof first === "object") return first;
  const stream = await openStream(url);
  if (first === "unanswered") return stream;
  // The server may have come back between the two tries, and a socket is the better way.
  const second = await openSocket(url, SOCKET_PATIENCE);
  if (typeof second !== "object") return stream;
  stream.close("A socket takes its place");
  return second;
}
