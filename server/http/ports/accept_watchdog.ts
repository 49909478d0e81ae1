import { type AddressInfo, connect, type Server } from "node:net";
import type { Clock } from "../../../shared/protocol/clock.ts";
import { log } from "../../log.ts";

/** Milliseconds between looks. A connection to oneself takes far less than one of them. */
const LOOK_MS = 1000;

/** Looks with nothing accepted, though we knocked, before the port counts as stalled. */
const PATIENCE = 2;

const LOOPBACK_OF: Record<string, string> = { "0.0.0.0": "127.0.0.1", "::": "127.0.0.1" };

/**
 * Keeps a port accepting. When `accept` fails, as it does once the process has no file descriptor
 * left, Deno reports nothing and never tries again. So a quiet port is knocked on from within, and
 * one that doesn't answer is closed and opened anew. Connections in use are not touched.
 */
export class AcceptWatchdog {
  /** False from a stall until the next connection is accepted. */
  isAccepting = true;
  readonly #at: AddressInfo;
  #quietLooks = 0;
  #cancel = (): void => {};

  constructor(private readonly server: Server, private readonly clock: Clock) {
    this.#at = server.address() as AddressInfo;
    server.on("connection", () => {
      if (!this.isAccepting) log.warn("listener_recovered", { port: this.#at.port });
      this.isAccepting = true;
      this.#quietLooks = 0;
    });
    this.#schedule();
  }

  stop(): void {
    this.#cancel();
  }

  #schedule(): void {
    this.#cancel = this.clock.after(LOOK_MS, () => {
      this.#schedule();
      const looks = this.#quietLooks++;
      if (looks > PATIENCE) this.#reopen();
      else if (looks > 0) this.#knock();
    });
  }

  #knock(): void {
    const { address, port } = this.#at;
    const socket = connect({ host: LOOPBACK_OF[address] ?? address, port, timeout: LOOK_MS });
    for (const event of ["connect", "timeout", "error"]) socket.on(event, () => socket.destroy());
  }

  #reopen(): void {
    const { address: host, port } = this.#at;
    if (this.isAccepting) {
      const error = "The port stopped accepting, and is being opened again. " +
        "The usual cause is the limit on open files: raise it with ulimit -n or LimitNOFILE";
      log.error("listener_stalled", { port, error });
    }
    this.isAccepting = false;
    this.#quietLooks = 1;
    if (this.server.listening) this.server.close();
    // The port is let go at the end of this turn. If it can't be had, the next looks try again.
    this.#cancel();
    this.#cancel = this.clock.after(0, () => {
      this.server.listen({ host, port });
      this.#schedule();
    });
  }
}
