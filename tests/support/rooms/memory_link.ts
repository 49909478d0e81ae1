import type { Clock } from "../../../shared/protocol/clock.ts";
import type { Connection } from "../../../shared/protocol/connection.ts";

/** One end of a connection in memory. */
export class MemoryEnd implements Connection {
  onMessage: (message: Uint8Array) => void = () => {};
  onClose: (reason: string) => void = () => {};
  peer!: MemoryEnd;
  closed = false;
  bytesSent = 0;
  #isReading = true;

  constructor(private readonly clock: Clock) {}

  send(message: Uint8Array) {
    if (this.closed) return;
    this.bytesSent += message.length;
    this.#carry(() => this.peer.closed || this.peer.onMessage(message));
  }

  close(reason: string) {
    if (this.closed) return;
    this.#carry(() => this.peer.#end(reason));
    this.#end(reason);
  }

  stopReading() {
    this.#isReading = false;
  }

  #carry(arrival: () => void) {
    this.clock.after(0, () => this.peer.#isReading && arrival());
  }

  #end(reason: string) {
    if (this.closed) return;
    this.closed = true;
    this.onClose(reason);
  }
}

/** Two ends that deliver to each other, with no delay, when the clock next runs. */
export function memoryLink(clock: Clock) {
  const [page, server] = [new MemoryEnd(clock), new MemoryEnd(clock)];
  page.peer = server;
  server.peer = page;
  return { page, server };
}

/** A browser's storage, in memory. */
export function memoryStorage() {
  const items = new Map<string, string>();
  return {
    getItem: (key: string) => items.get(key) ?? null,
    setItem: (key: string, value: string) => void items.set(key, value),
  };
}
