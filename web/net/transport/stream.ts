import { type Connection, LOST } from "../../../shared/protocol/connection.ts";
import {
  decodeFrames,
  encodeClose,
  encodeFrame,
  FRAME,
  joinBytes,
  MAX_UPLOAD_BYTES,
  STREAM_HEADER,
} from "../../../shared/protocol/frames.ts";
import { ConnectError } from "./connect_error.ts";

/** Requests. Browsers allow six to a host over HTTP/1.1, and the stream down takes one. */
const MAX_IN_FLIGHT = 4;

/** Milliseconds to wait for any one answer. */
const PATIENCE = 8000;

/** One streamed response down, and numbered requests up, since they can overtake each other. */
class StreamConnection implements Connection {
  onMessage: (message: Uint8Array) => void = () => {};
  onClose: (reason: string) => void = () => {};
  readonly #url: string;
  readonly #download: AbortController;
  #waiting: Uint8Array[] = [];
  #inFlight = 0;
  #nextNumber = 0;
  #closed = false;

  constructor(url: string, body: ReadableStream<Uint8Array>, download: AbortController) {
    this.#url = url;
    this.#download = download;
    this.#read(body).catch(() => LOST).then((reason) => this.#drop(reason));
  }

  send(message: Uint8Array): void {
    if (!this.#closed) this.#enqueue(encodeFrame(FRAME.message, message));
  }

  close(reason: string): void {
    if (this.#closed) return;
    this.#enqueue(encodeClose(reason));
    this.#finish(reason);
  }

  #enqueue(frame: Uint8Array): void {
    // Whatever one task sends shares a request.
    if (this.#waiting.push(frame) === 1) queueMicrotask(() => this.#flush());
  }

  #flush(): void {
    while (this.#waiting.length > 0 && this.#inFlight < MAX_IN_FLIGHT) {
      let count = 1;
      let bytes = this.#waiting[0].length;
      while (count < this.#waiting.length) {
        bytes += this.#waiting[count].length;
        if (bytes > MAX_UPLOAD_BYTES) break;
        count++;
      }
      this.#upload(joinBytes(this.#waiting.splice(0, count)));
    }
    if (this.#closed && this.#inFlight === 0) this.#download.abort();
  }

  async #upload(body: Uint8Array<ArrayBuffer>): Promise<void> {
    this.#inFlight++;
    try {
      const response = await fetch(`${this.#url}/${this.#nextNumber++}`, {
        method: "POST",
        body,
        signal: AbortSignal.timeout(PATIENCE),
      });
      if (!response.ok) this.#drop((await refusalOf(response)).message);
    } catch {
      this.#drop(LOST);
    }
    this.#inFlight--;
    this.#flush();
  }

  /** Resolves to the reason why the stream ended. */
  async #read(body: ReadableStream<Uint8Array>): Promise<string> {
    const reader = body.getReader();
    let unfinished: Uint8Array = new Uint8Array();
    // Whoever asked for the connection gets a turn to set its handlers.
    await new Promise((resolve) => setTimeout(resolve));
    while (true) {
      const { value } = await reader.read();
      if (!value) return LOST;
      const { frames, rest } = decodeFrames(joinBytes([unfinished, value]));
      unfinished = rest;
      for (const { type, payload } of frames) {
        if (type === FRAME.close) return new TextDecoder().decode(payload);
        if (type === FRAME.message && !this.#closed) this.onMessage(payload);
      }
    }
  }

  #drop(reason: string): void {
    this.#waiting = [];
    this.#download.abort();
    this.#finish(reason);
  }

  #finish(reason: string): void {
    if (this.#closed) return;
    this.#closed = true;
    this.onClose(reason);
  }
}

async function refusalOf(response: Response): Promise<ConnectError> {
  const error = await response.json().then((body) => body?.error, () => undefined);
  if (typeof error === "string") return new ConnectError(error, response.status);
  // A proxy's own 404 says nothing about the room.
  return new ConnectError(`Cannot reach the server: a proxy answered ${response.status}`, 0);
}

/** Opens a connection made of plain requests, or rejects with a `ConnectError`. */
export async function openStream(url: string): Promise<Connection> {
  const download = new AbortController();
  const timer = setTimeout(() => download.abort(), PATIENCE);
  try {
    // A POST, because caches and tunnels hold a GET's answer back until it ends.
    const response = await fetch(url, { method: "POST", signal: download.signal }).catch(() => {
      throw new ConnectError("Cannot reach the server: it does not answer", 0);
    });
    const id = response.headers.get(STREAM_HEADER);
    if (!id || !response.body) throw await refusalOf(response);
    return new StreamConnection(`${url}/${id}`, response.body, download);
  } finally {
    clearTimeout(timer);
  }
}
