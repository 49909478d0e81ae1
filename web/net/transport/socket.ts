import { type Connection, fitReason, LOST } from "../../../shared/protocol/connection.ts";

class SocketConnection implements Connection {
  onMessage: (message: Uint8Array) => void = () => {};
  onClose: (reason: string) => void = () => {};
  readonly #socket: WebSocket;
  #closed = false;

  constructor(socket: WebSocket) {
    this.#socket = socket;
    socket.onmessage = ({ data }): void => {
      if (!this.#closed) this.onMessage(new Uint8Array(data));
    };
    socket.onclose = ({ reason }): void => this.#finish(reason || LOST);
  }

  send(message: Uint8Array): void {
    if (this.#socket.readyState !== WebSocket.OPEN) return;
    this.#socket.send(message as Uint8Array<ArrayBuffer>);
  }

  close(reason: string): void {
    this.#socket.close(1000, fitReason(reason));
    // On a dead network the browser would take a minute to say that the socket has closed.
    this.#finish(reason);
  }

  #finish(reason: string): void {
    if (this.#closed) return;
    this.#closed = true;
    this.onClose(reason);
  }
}

/** Opens a WebSocket at an `http:` or `https:` URL, giving up after `patience` milliseconds. */
export function openSocket(
  url: string,
  patience: number,
): Promise<Connection | "refused" | "unanswered"> {
  let socket: WebSocket;
  try {
    socket = new WebSocket(url.replace(/^http/, "ws"));
  } catch {
    // Some browsers and extensions forbid sockets outright.
    return Promise.resolve("refused");
  }
  socket.binaryType = "arraybuffer";
  return new Promise((resolve) => {
    const timer = setTimeout(() => {
      resolve("unanswered");
      socket.close();
    }, patience);
    socket.onclose = (): void => {
      clearTimeout(timer);
      resolve("refused");
    };
    socket.onopen = (): void => {
      clearTimeout(timer);
      resolve(new SocketConnection(socket));
    };
  });
}
