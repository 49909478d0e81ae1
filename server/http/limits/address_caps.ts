import type { Socket } from "node:net";
import { Refusal } from "../responses/refusal.ts";
import { peerKey, type RequestInfo, type Trust } from "../requests/request_info.ts";
import { Holdings } from "./holdings.ts";
import { AT_ONCE } from "./limits.ts";

/** Seconds. By then a page that was only reconnecting has let go of its old connection. */
const RETRY_AFTER = 5;

function tooMany(reason: string, limit: number, what: string): Refusal {
  const message = `Cannot connect: your network has its limit of ${limit} ${what}. ` +
    "Close some, or try again later";
  return new Refusal(429, reason, message, RETRY_AFTER);
}

/** Caps what one address holds at once: sockets, connections to rooms, and the rooms that they are in. */
export class AddressCaps {
  readonly #sockets = new Holdings();
  readonly #connections = new Holdings();
  readonly #rooms = new Holdings();
  /** Connections, by address and room. */
  readonly #inRoom = new Holdings();
  /** The other servers, which like a proxy bring everyone's traffic from one address. */
  readonly #relays = new Set<string>();

  constructor(
    private readonly trust: Pick<Trust, "isProxy">,
    private readonly limits: typeof AT_ONCE = AT_ONCE,
  ) {}

  /** Counts a socket until it closes, or throws a `Refusal`. */
  holdSocket(socket: Socket): void {
    const key = peerKey(socket, this.trust);
    if (key === undefined || this.#relays.has(key)) return;
    const { sockets } = this.limits;
    if (this.#sockets.count(key) >= sockets) throw tooMany("sockets", sockets, "open sockets");
    this.#sockets.add(key);
    socket.once("close", () => this.#sockets.remove(key));
  }

  /** To be told of each request for a room, since only a request shows that its socket is another server's. */
  note({ via }: RequestInfo, socket: Socket): void {
    const key = via === "relay" && peerKey(socket, this.trust);
    if (key) this.#relays.add(key);
  }

  /** Counts a connection to a room until the function that it returns is called, or throws a `Refusal`. */
  holdConnection(address: string, code: string): () => void {
    const pair = `${address} ${code}`;
    const { connections, rooms } = this.limits;
    if (this.#connections.count(address) >= connections) {
      throw tooMany("connections", connections, "pages in rooms");
    }
    if (this.#inRoom.count(pair) === 0) {
      if (this.#rooms.count(address) >= rooms) throw tooMany("held_rooms", rooms, "rooms open");
      this.#rooms.add(address);
    }
    this.#inRoom.add(pair);
    this.#connections.add(address);
    return () => {
      this.#connections.remove(address);
      this.#inRoom.remove(pair);
      if (this.#inRoom.count(pair) === 0) this.#rooms.remove(address);
    };
  }
}
