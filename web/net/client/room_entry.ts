import type { Clock } from "../../../shared/protocol/clock.ts";
import type { Connection } from "../../../shared/protocol/connection.ts";
import type {
  ClientMessage,
  Refusal,
  RefusalReason,
  ServerMessage,
} from "../../../shared/protocol/control/messages.ts";
import {
  encodeControl,
  MAX_PASSWORD_LENGTH,
  PROTOCOL_VERSION,
  readControl,
} from "../../../shared/protocol/control/wire.ts";
import { KIND, ProtocolError } from "../../../shared/protocol/kinds.ts";
import type { ConnectError } from "../transport/connect_error.ts";
import type { Identity } from "./identity.ts";
import { RoomLink } from "./room_link.ts";

/** Goodbyes after which the page dials again at once. */
const PASSING: readonly RefusalReason[] = ["restarting", "silent", "flood", "bad-message"];
/** Refusals whose cause can end with no word to the page, so it asks again now and then. */
const LIFTABLE: readonly RefusalReason[] = [
  "locked",
  "removed",
  "crowded",
  "password-needed",
  "password-wrong",
];
/** Milliseconds between those tries, and for how long they go on: a forgotten tab must fall silent. */
const POLL = { everyMs: 3000, forMs: 10 * 60_000 };
/** Milliseconds in which a hello may still reach the room: a little longer than it waits for one. */
const HELLO_LIFE_MS = 12_000;

export type RoomStatus = "connecting" | "connected" | "reconnecting" | "refused" | "left";

export type News = Exclude<ServerMessage, { type: "goodbye" }>;

export interface EntryOptions {
  release: string;
  connect(): Promise<Connection>;
  /** Loads the page afresh, when the server runs another release. */
  reload(): void;
}

export interface EntryEvents {
  heard(message: News): void;
  /** Any message of play. */
  played(bytes: Uint8Array): void;
  /** The page is out of the room, with a new status. A failed try may give its reason. */
  wentOut(error?: ConnectError): void;
}

/** Gets a page into its room and keeps it there: the hello, the password, and every goodbye. */
export class RoomEntry {
  status: RoomStatus = "connecting";
  /** Why the page was turned away. It stays while the page tries again, until it is let in. */
  refusal: Refusal | undefined;

  readonly #link: RoomLink;
  /** When each hello that has had no answer was sent. */
  #unanswered: number[] = [];
  #password: string | undefined;
  #answer: ((refusal: Refusal | undefined) => void) | undefined;
  #pollUntil = 0;
  #cancelTimer: (() => void) | undefined;

  constructor(
    private readonly options: EntryOptions,
    private readonly identity: Identity,
    private readonly clock: Clock,
    private readonly events: EntryEvents,
  ) {
    this.#link = new RoomLink(options.connect, clock, {
      opened: () => this.#sayHello(),
      received: (bytes) => this.#receive(bytes),
      lost: (error) => this.#lose(error),
    });
    this.#link.start();
  }

  /** Sends only from inside the room, and says whether it did. */
  send(message: ClientMessage | Uint8Array): boolean {
    if (this.status !== "connected") return false;
    this.#link.send(message instanceof Uint8Array ? message : encodeControl(message));
    return true;
  }

  /**
   * Tries again after a refusal, in place of any try that is under way. Resolves with the room's
   * answer, and never if a later try overtakes this one.
   */
  retry(password?: string): Promise<Refusal | undefined> {
    if (!this.refusal || this.status === "left") return Promise.resolve(this.refusal);
    this.#password = password?.slice(0, MAX_PASSWORD_LENGTH) || this.#password;
    this.#stop("connecting");
    this.#dial();
    return new Promise((resolve) => this.#answer = resolve);
  }

  close(): void {
    this.#stop("left");
  }

  #dial(): void {
    this.identity.recall();
    this.#link.start();
  }

  #sayHello(): void {
    const version = { protocol: PROTOCOL_VERSION, release: this.options.release };
    const password = this.#password;
    const hello = { type: "hello", ...version, ...this.identity.credentials, password };
    this.#link.send(encodeControl(hello));
    if (password !== undefined) this.#link.bePatient();
    this.#unanswered = [...this.#strayHellos(), this.clock.now()];
  }

  /** Hellos on connections that were given up, which a stalled network may yet deliver. */
  #strayHellos(): number[] {
    return this.#unanswered.filter((sentAt) => this.clock.now() - sentAt < HELLO_LIFE_MS);
  }

  #receive(bytes: Uint8Array): void {
    try {
      if (bytes[0] !== KIND.control) return this.events.played(bytes);
      const message = readControl(bytes) as ServerMessage;
      if (message.type === "goodbye") return this.#hearGoodbye(message.refusal);
      if (message.type === "welcome") this.#hearWelcome();
      this.events.heard(message);
    } catch (error) {
      if (!(error instanceof ProtocolError)) throw error;
      this.#link.drop(error.message);
    }
  }

  #hearWelcome(): void {
    this.#unanswered.pop();
    this.#password = this.refusal = undefined;
    this.status = "connected";
    this.identity.welcomed();
    this.#answer?.(undefined);
  }

  #hearGoodbye(refusal: Refusal): void {
    if (this.status !== "connected") this.#unanswered.pop();
    if (PASSING.includes(refusal.reason)) return this.#link.drop(refusal.reason);
    // The room takes this page's own late hello for another tab's.
    if (refusal.reason === "replaced" && this.#strayHellos().length > 0) {
      this.#unanswered = this.#strayHellos().slice(1);
      return this.#link.drop(refusal.reason);
    }
    this.#refuse(refusal);
  }

  #lose(error: ConnectError | undefined): void {
    if (error?.status === 404) return this.#refuse({ reason: "missing" });
    // A try that nobody asked for is not worth redialling, or a word.
    if (this.status === "refused") return this.#refuse(this.refusal!);
    if (this.status === "connected") this.status = "reconnecting";
    this.events.wentOut(error);
  }

  #refuse(refusal: Refusal): void {
    const { clock } = this;
    if (this.status !== "refused") this.#pollUntil = clock.now() + POLL.forMs;
    // Sent again, it would be counted again as a wrong guess.
    if (refusal.reason === "password-wrong") this.#password = undefined;
    this.refusal = refusal;
    this.#stop("refused");
    this.#answer?.(refusal);
    if (refusal.reason === "outdated") {
      this.#cancelTimer = clock.after(this.identity.planReload(), this.options.reload);
    } else if (LIFTABLE.includes(refusal.reason) && clock.now() < this.#pollUntil) {
      this.#cancelTimer = clock.after(POLL.everyMs, () => this.#dial());
    }
  }

  #stop(status: RoomStatus): void {
    this.#cancelTimer?.();
    this.#link.stop();
    this.status = status;
    this.events.wentOut();
  }
}
