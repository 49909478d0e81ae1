import type { Clock } from "../../../shared/protocol/clock.ts";
import type { Connection } from "../../../shared/protocol/connection.ts";
import type {
  ClientMessage,
  HostCommand,
  PlayerView,
  Refusal,
  RefusalReason,
  RoomView,
  SeatRequest,
  ServerMessage,
} from "../../../shared/protocol/control/messages.ts";
import {
  encodeControl,
  MAX_PASSWORD_LENGTH,
  PROTOCOL_VERSION,
  readControl,
  READY_HOLD_MS,
} from "../../../shared/protocol/control/wire.ts";
import { KIND, ProtocolError } from "../../../shared/protocol/kinds.ts";
import { cleanName } from "../../../shared/protocol/names.ts";
import { Predictor } from "../prediction/predictor.ts";
import type { ConnectError } from "../transport/connect_error.ts";
import { PAGE_CLOCK, RoomLink } from "./room_link.ts";
import { SeatAsker } from "./seat_requests.ts";
import { type KeyValueStorage, VisitMemory } from "./storage.ts";

/** Goodbyes after which the page dials again by itself. Any other waits for the user. */
const PASSING: readonly RefusalReason[] = ["restarting", "silent", "flood", "bad-message"];

/** Milliseconds in which a hello may still reach the room: a little longer than it waits for one. */
const HELLO_LIFE_MS = 12_000;

const OFFLINE: Refusal = {
  reason: "not-possible",
  message: "Cannot do that while the connection is down. Try again in a moment.",
};

export type RoomStatus = "connecting" | "connected" | "reconnecting" | "refused" | "left";

export interface RoomClientOptions {
  code: string;
  release: string;
  /** This page is a big screen. */
  screen?: boolean;
  connect(): Promise<Connection>;
  storage: KeyValueStorage;
  /** Loads the page afresh, when the server runs another release. */
  reload(): void;
  /** The predictor must be given times from the same clock. */
  clock?: Clock;
}

/**
 * A page's place in a room. It connects at once, as a watcher or with the seats that it remembers,
 * and keeps coming back until it is refused, leaves or is disposed of.
 */
export class RoomClient {
  readonly predictor: Predictor;
  status: RoomStatus = "connecting";
  /** Why the status is `refused`. */
  refusal: Refusal | undefined;
  /** The last thing that was asked for and not done. It is a new object each time. */
  notice: Refusal | undefined;
  /** The newest view, which stays while reconnecting. */
  room: RoomView | undefined;
  /** This page's id in the room's view. */
  guest: number | undefined;
  /** This page's players, in the order in which it asked for them. */
  seats: readonly PlayerView[] = [];

  readonly #options: RoomClientOptions;
  readonly #clock: Clock;
  readonly #link: RoomLink;
  readonly #asker: SeatAsker;
  readonly #memory: VisitMemory;
  readonly #listeners = new Set<() => void>();
  readonly #raisedAt = new Map<number, number>();
  /** When each hello that has had no answer was sent. */
  #unanswered: number[] = [];
  #password: string | undefined;
  #hidden = false;
  #cancelReload: (() => void) | undefined;

  constructor(options: RoomClientOptions) {
    this.#options = options;
    this.#clock = options.clock ?? PAGE_CLOCK;
    this.#memory = new VisitMemory(options.storage, options.code, options.screen ?? false);
    this.#asker = new SeatAsker((seats) => this.#send({ type: "seats", seats }), this.#clock);
    this.predictor = new Predictor((bytes) => {
      if (this.status === "connected") this.#link.send(bytes);
    });
    this.#link = new RoomLink(options.connect, this.#clock, {
      opened: () => this.#sayHello(),
      received: (message) => this.#receive(message),
      lost: (error) => this.#lose(error),
    });
    this.#link.start();
  }

  /** Whether the user has chosen to play or to watch, in this page or before a reload. */
  get joined(): boolean {
    return this.#memory.visit.joined;
  }

  /** The seats that this page takes again whenever it comes back. */
  get wanted(): readonly SeatRequest[] {
    return this.#memory.visit.seats;
  }

  get isHost(): boolean {
    return this.guest !== undefined && this.room?.hosts.includes(this.guest) === true;
  }

  /** From 0 to 1, how far a player has got in holding both hands up. */
  readyProgress(slot: number): number {
    if (this.room?.players.some((player) => player.slot === slot && player.ready)) return 1;
    const since = this.#raisedAt.get(slot);
    return since === undefined ? 0 : Math.min(1, (this.#clock.now() - since) / READY_HOLD_MS);
  }

  /** Calls back after every change but the world's. Returns a function that unsubscribes. */
  subscribe(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /**
   * Asks for exactly these seats: none to watch, or those it has with other names or inputs.
   * Resolves once they are in `seats`, or with the reason why not.
   */
  join(seats: readonly SeatRequest[]): Promise<Refusal | undefined> {
    if (this.status === "refused") return Promise.resolve(this.refusal);
    if (this.status === "left") return Promise.resolve(OFFLINE);
    return this.#asker.ask(seats.map(({ name, input }) => ({ name: cleanName(name), input })));
  }

  /** The host's starts the round. Anyone else's says that they are ready. */
  start(): void {
    this.#request({ type: "start" });
  }

  setReady(ready: boolean): void {
    this.#request({ type: "ready", ready });
  }

  command(command: HostCommand): void {
    this.#request(command);
  }

  /** Turns this page into a big screen, which has no seats but stays the host, or back. */
  setScreen(screen: boolean): void {
    this.#memory.setScreen(screen);
    if (this.status === "connected") this.#send({ type: "screen", screen });
    if (screen) this.join([]);
  }

  /** A page that says it is hidden may be frozen for minutes without losing its seats. */
  setHidden(hidden: boolean): void {
    this.#hidden = hidden;
    if (this.status === "connected") this.#send({ type: "hidden", hidden });
  }

  /** Tries again after a refusal: with a password, or to take the seats back from another tab. */
  retry(password?: string): void {
    if (this.status !== "refused") return;
    this.#password = password?.slice(0, MAX_PASSWORD_LENGTH) || this.#password;
    this.#memory.recall();
    this.refusal = undefined;
    this.#setStatus("connecting");
    this.#link.start();
  }

  /** Gives up the seats and the host's role at once. */
  leave(): void {
    if (this.status === "connected") this.#send({ type: "leave" });
    // A tab that was replaced no longer speaks for the seats.
    if (this.refusal?.reason !== "replaced") this.#memory.update({ seats: [], joined: false });
    this.dispose();
  }

  /** Hangs up. The room holds the seats for a minute. */
  dispose(): void {
    this.#cancelReload?.();
    this.#stop("left", OFFLINE);
  }

  #send(message: ClientMessage): void {
    this.#link.send(encodeControl(message));
  }

  #request(message: ClientMessage): void {
    if (this.status === "connected") return this.#send(message);
    this.notice = { ...OFFLINE };
    this.#notify();
  }

  #sayHello(): void {
    const { visit: { token }, hostToken, screen } = this.#memory;
    const version = { protocol: PROTOCOL_VERSION, release: this.#options.release };
    this.#send({ type: "hello", ...version, token, hostToken, screen, password: this.#password });
    if (this.#password !== undefined) this.#link.bePatient();
    this.#unanswered = [...this.#strayHellos(), this.#clock.now()];
  }

  /** Hellos on connections that were given up, which a stalled network may yet deliver. */
  #strayHellos(): number[] {
    return this.#unanswered.filter((sentAt) => this.#clock.now() - sentAt < HELLO_LIFE_MS);
  }

  #receive(bytes: Uint8Array): void {
    try {
      if (bytes[0] !== KIND.control) this.predictor.receive(bytes, this.#clock.now());
      else this.#hear(readControl(bytes) as ServerMessage);
    } catch (error) {
      if (!(error instanceof ProtocolError)) throw error;
      this.#link.drop(error.message);
    }
  }

  #hear(message: ServerMessage): void {
    switch (message.type) {
      case "welcome":
        return this.#welcome(message.guest, message.room);
      case "goodbye":
        return this.#hearGoodbye(message.refusal);
      case "room":
        this.#show(message.room);
        break;
      case "raised":
        this.#noteRaised(message.slots);
        break;
      case "seated":
        this.#hearSeats();
        break;
      case "refused":
        this.notice = message.refusal;
        if (message.command === "seats") this.#hearSeats(message.refusal);
    }
    this.#notify();
  }

  #welcome(guest: number, room: RoomView): void {
    if (!this.room) this.notice = undefined;
    this.guest = guest;
    this.#unanswered.pop();
    this.#password = undefined;
    this.status = "connected";
    this.predictor.reset();
    this.#noteRaised(0);
    this.#show(room);
    if (this.#hidden) this.setHidden(true);
    // Seats that the room gave just before a reload are kept, though the page never heard of them.
    if (this.seats.length > 0 && !this.joined) this.#rememberSeats(true);
    if (!this.#asker.isAsking && this.wanted.length + this.seats.length > 0) this.join(this.wanted);
    this.#asker.setOnline(true);
    this.#notify();
  }

  #show(room: RoomView): void {
    this.room = room;
    this.seats = room.players.filter(({ guest }) => guest === this.guest)
      .sort((a, b) => a.id - b.id);
    this.predictor.setSlots(this.seats.map(({ slot }) => slot));
  }

  #noteRaised(slots: number): void {
    for (const slot of this.#raisedAt.keys()) if (!(slots >> slot & 1)) this.#raisedAt.delete(slot);
    for (let slot = 0; slots >> slot > 0; slot++) {
      if (slots >> slot & 1 && !this.#raisedAt.has(slot)) {
        this.#raisedAt.set(slot, this.#clock.now());
      }
    }
  }

  #hearSeats(refusal?: Refusal): void {
    if (!this.#asker.answer(refusal)) return;
    const wasWatching = this.joined && this.wanted.length === 0;
    this.notice = refusal;
    this.#rememberSeats(!refusal || wasWatching || this.seats.length > 0);
  }

  /** Remembers the names that the room gave, so that coming back never changes them. */
  #rememberSeats(joined: boolean): void {
    const seats = this.seats.map(({ name, input }) => ({ name, input }) as SeatRequest);
    this.#memory.update({ seats, joined });
  }

  #hearGoodbye(refusal: Refusal): void {
    if (this.status !== "connected") this.#unanswered.pop();
    if (PASSING.includes(refusal.reason)) return this.#link.drop(refusal.message);
    // The room takes this page's own late hello for another tab's.
    if (refusal.reason === "replaced" && this.#strayHellos().length > 0) {
      this.#unanswered = this.#strayHellos().slice(1);
      return this.#link.drop(refusal.message);
    }
    if (refusal.reason === "removed") this.#memory.update({ seats: [], joined: false });
    if (refusal.reason === "outdated") {
      this.#cancelReload = this.#clock.after(this.#memory.planReload(), this.#options.reload);
    }
    this.#refuse(refusal);
  }

  #lose(error: ConnectError | undefined): void {
    if (error?.status === 404) return this.#refuse({ reason: "missing", message: error.message });
    if (error?.status === 429) this.notice = { reason: "too-many-tries", message: error.message };
    // Someone who was never in has nothing else to go by. Anyone else sees that it is reconnecting.
    else if (error && !this.room) this.notice = { reason: "not-possible", message: error.message };
    this.#asker.setOnline(false);
    this.#setStatus(this.room ? "reconnecting" : "connecting");
  }

  #refuse(refusal: Refusal): void {
    this.refusal = refusal;
    this.#stop("refused", refusal);
  }

  #stop(status: RoomStatus, why: Refusal): void {
    this.#link.stop();
    this.#asker.setOnline(false);
    this.#asker.settle(why);
    this.#setStatus(status);
  }

  #setStatus(status: RoomStatus): void {
    this.status = status;
    this.#notify();
  }

  #notify(): void {
    for (const listener of this.#listeners) listener();
  }
}
