import { Buffer } from "node:buffer";
import { type ServerResponse, STATUS_CODES } from "node:http";
import type { Socket } from "node:net";
import { log, stackOf } from "../../log.ts";
import { metrics } from "../../metrics.ts";
import { refusalPage, wantsPage } from "./refusal_page.ts";
import { SECURITY_HEADERS } from "./security_headers.ts";

/** An answer of "no". Its message says what was wrong and what would be right. */
export class Refusal extends Error {
  override readonly name = "Refusal";

  /** `reason` labels it in the metrics. `retryAfter` is in seconds. */
  constructor(
    readonly status: number,
    readonly reason: string,
    message: string,
    readonly retryAfter?: number,
  ) {
    super(message);
  }
}

/** Milliseconds that a refused client has to read why, before it is cut off. */
export const PARTING_MS = 1000;

interface Answer {
  status: number;
  headers: Record<string, string>;
  body: string;
}

function asRefusal(error: unknown): Refusal {
  if (error instanceof Refusal) return error;
  log.error("request_failed", { error: stackOf(error) });
  return new Refusal(500, "server_error", "Cannot answer: the server failed, and has logged why");
}

/** Counts a refusal and words it. Anything else that was thrown is logged, and not shown. */
export function answerTo(error: unknown, asPage = false): Answer {
  const { status, reason, message, retryAfter } = asRefusal(error);
  metrics.refusals.inc({ reason });
  const body = asPage ? refusalPage(message, retryAfter) : JSON.stringify({ error: message });
  const headers: Record<string, string> = {
    ...SECURITY_HEADERS,
    "content-type": `${asPage ? "text/html" : "application/json"}; charset=utf-8`,
    "content-length": String(Buffer.byteLength(body)),
    "cache-control": "no-store",
  };
  if (retryAfter) headers["retry-after"] = String(retryAfter);
  if (status === 401) headers["www-authenticate"] = "Bearer";
  return { status, headers, body };
}

export function refuseRequest(response: ServerResponse, error: unknown): void {
  const { status, headers, body } = answerTo(error, wantsPage(response.req));
  if (response.headersSent) return void response.destroy();
  if (status !== 413) return void response.writeHead(status, headers).end(body);
  response.writeHead(status, { ...headers, connection: "close" });
  // Ending would have the rest of the body read, or reset the socket before the answer is seen.
  response.write(body);
  setTimeout(() => response.destroy(), PARTING_MS);
}

/** The head of a response, for a socket that the HTTP server has let go of. */
export function responseHead(status: number, headers: Record<string, unknown>): string {
  const lines = Object.entries(headers).map(([name, value]) => `${name}: ${value}\r\n`);
  return `HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\n${lines.join("")}\r\n`;
}

/** The same on a bare socket, which is then closed. */
export function refuseUpgrade(socket: Socket, error: unknown): void {
  const { status, headers, body } = answerTo(error);
  socket.end(responseHead(status, { ...headers, connection: "close" }) + body, () => {
    socket.destroy();
  });
}
