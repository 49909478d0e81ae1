import type { ServerResponse } from "node:http";
import { LOST, MAX_MESSAGE_BYTES } from "../../shared/protocol/connection.ts";
import {
  decodeFrames,
  encodeClose,
  encodeFrame,
  FRAME,
  STREAM_HEADER,
} from "../../shared/protocol/frames.ts";
import { PARTING_MS } from "../http/responses/refusal.ts";
import { SECURITY_HEADERS } from "../http/responses/security_headers.ts";
import { ClientConnection, TOO_LARGE } from "./client_connection.ts";

/** Requests that may wait for one which they overtook: several seconds of poses. */
const MAX_WAITING = 256;

/** Bytes in those requests. */
const MAX_WAITING_BYTES = 256 * 1024;

/** One streamed response down, and numbered requests up, for where WebSocket is blocked. */
export class StreamConnection extends ClientConnection {
  readonly #response: ServerResponse;
  readonly #waiting = new Map<number, Uint8Array>();
  #waitingBytes = 0;
  #next = 0;

  /** `id` is all that a request needs to speak for this client, so it must be unguessable. */
  constructor(id: string, response: ServerResponse, onEnd: () => void) {
    super(onEnd);
    this.#response = response;
    response.on("close", () => this.close(LOST));
    response.on("error", () => this.close(LOST));
    response.writeHead(200, {
      ...SECURITY_HEADERS,
      [STREAM_HEADER]: id,
      // The frames are binary, but this is the one type that proxies neither hold nor compress.
      "content-type": "text/event-stream",
      "cache-control": "no-store, no-transform",
      "x-accel-buffering": "no",
    });
    // Safari shows a page no response until some of its body has come.
    this.heartbeat();
  }

  /** Takes the request with this number. A repeat, as from a proxy that retried, is ignored. */
  upload(number: number, body: Uint8Array): void {
    if (!this.charge() || number < this.#next || this.#waiting.has(number)) return;
    this.#waiting.set(number, body);
    this.#waitingBytes += body.length;
    for (let due; (due = this.#waiting.get(this.#next));) {
      this.#waiting.delete(this.#next++);
      this.#waitingBytes -= due.length;
      this.#deliver(due);
    }
    if (this.#waiting.size > MAX_WAITING || this.#waitingBytes > MAX_WAITING_BYTES) {
      this.refuse("out_of_order", `Cannot go on: request ${this.#next} never arrived`);
    }
  }

  #deliver(body: Uint8Array): void {
    const frames = wholeFrames(body);
    if (!frames) return this.refuse("bad_message", "Cannot read the request: it is not frames");
    for (const { type, payload } of frames) {
      if (payload.length > MAX_MESSAGE_BYTES) this.refuse("message_too_large", TOO_LARGE);
      else if (type === FRAME.close) this.close(new TextDecoder().decode(payload));
      else if (type === FRAME.message) this.receive(payload);
      else this.charge();
    }
  }

  protected get backlog(): number {
    return this.#response.writableLength;
  }

  protected write(message: Uint8Array): void {
    this.#response.write(encodeFrame(FRAME.message, message));
  }

  protected heartbeat(): void {
    this.#response.write(encodeFrame(FRAME.heartbeat, new Uint8Array()));
  }

  protected end(reason: string): void {
    const response = this.#response;
    if (response.destroyed) return;
    const timer = setTimeout(() => response.destroy(), PARTING_MS);
    response.on("close", () => clearTimeout(timer)).end(encodeClose(reason));
  }
}

function wholeFrames(body: Uint8Array): ReturnType<typeof decodeFrames>["frames"] | undefined {
  try {
    const { frames, rest } = decodeFrames(body);
    return rest.length === 0 ? frames : undefined;
  } catch {
    return undefined;
  }
}
