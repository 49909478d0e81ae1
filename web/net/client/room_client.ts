import type { Clock } from "../../../shared/protocol/clock.ts";
import type {
  ClientMessage,
  GuestsView,
  HostCommand,
  PartyCommand,
  PlayerView,
  Refusal,
  RoomView,
  SeatRequest,
} from "../../../shared/protocol/control/messages.ts";
import { MAX_SEATS_PER_CONNECTION } from "../../../shared/protocol/control/wire.ts";
import { cleanName, friendlyNames } from "../../../shared/protocol/names.ts";
import { Predictor } from "../prediction/predictor.ts";
import type { ConnectError } from "../transport/connect_error.ts";
import { Identity } from "./identity.ts";
import { isLifted, offline, unreachable } from "./notices.ts";
import { RaisedHands } from "./raised_hands.ts";
import { type EntryOptions, type News, RoomEntry, type RoomStatus } from "./room_entry.ts";
import { PAGE_CLOCK } from "./room_link.ts";
import { SeatAsker } from "./seat_requests.ts";
import type { KeyValueStorage } from "./storage.ts";

type Hints = Extract<ClientMessage, { type: "hints" }>["hints"];

export interface RoomClientOptions extends EntryOptions {
  code: string;
  /** This page is a big screen. */
  screen?: boolean;
  storage: KeyValueStorage;
  /** The predictor must be given times from the same clock. */
  clock?: Clock;
  /** The names, in the page's language, to give people who have none. */
  offeredNames?(): readonly string[];
}

/**
 * A page's place in a room: what it knows of the room, and what it asks of it. It connects at once,
 * with the seats that it remembers, and keeps coming back until it leaves or is disposed of.
 */
export class RoomClient {
  readonly predictor: Predictor;
  /** The last thing that was asked for and not done, while its cause lasts. A new object each time. */
  notice: Refusal | undefined;
  /** The newest view, which stays while reconnecting. */
  room: RoomView | undefined;
  /** Kept up to date only for the host. */
  guests: GuestsView = { watchers: [], screens: [], removed: [], regulars: [], isOwner: false };
  /** This browser's id in the room's view, and what the room calls it. */
  guest: number | undefined;
  name = "";
  /** This page's players, by person. */
  seats: readonly PlayerView[] = [];
  /** The latest from a watcher. A new object each time, and no subscriber is told. */
  cheer: { readonly name: string } | undefined;

  readonly #identity: Identity;
  readonly #entry: RoomEntry;
  readonly #asker: SeatAsker;
  readonly #raised: RaisedHands;
  readonly #listeners = new Set<() => void>();
  #hidden = false;
  /** One bit for each slot whose player is ready. */
  #readySlots = 0;
  #hints: Hints = [];

  readonly #offeredNames: RoomClientOptions["offeredNames"];

  constructor(
    { code, screen, storage, offeredNames, clock = PAGE_CLOCK, ...options }: RoomClientOptions,
  ) {
    this.#offeredNames = offeredNames;
    this.#identity = new Identity(storage, code, screen ? "screen" : "player");
    this.#asker = new SeatAsker((request) => this.#entry.send(request), clock);
    this.#raised = new RaisedHands(clock);
    this.predictor = new Predictor((bytes) => this.#entry.send(bytes));
    this.#entry = new RoomEntry(options, this.#identity, clock, {
      heard: (message) => this.#hear(message),
      played: (bytes) => this.predictor.receive(bytes, clock.now()),
      wentOut: (error) => this.#goOut(error),
    });
  }

  get status(): RoomStatus {
    return this.#entry.status;
  }

  /** Why the page was turned away, until it is let in. */
  get refusal(): Refusal | undefined {
    return this.#entry.refusal;
  }

  /** Whether the user is past the join form, in this page or before a reload. */
  get joined(): boolean {
    return this.#identity.joined;
  }

  /** The seats that this page takes again whenever it comes back. */
  get wanted(): readonly SeatRequest[] {
    return this.#identity.seats;
  }

  get isHost(): boolean {
    return this.guest !== undefined && this.room?.host === this.guest;
  }

  /** From 0 to 1, how far a player has got in holding a hand up. */
  readyProgress(slot: number): number {
    return this.#readySlots >> slot & 1 ? 1 : this.#raised.progress(slot);
  }

  /** Calls back after every change but the world's. Returns a function that unsubscribes. */
  subscribe(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /**
   * Asks for exactly these seats: none to watch, under `name`, or those it has with other names or
   * inputs. Resolves once they are in `seats`, or with the reason why not.
   */
  join(
    seats: readonly SeatRequest[],
    name = "",
  ): Promise<Refusal | undefined> {
    if (this.status === "refused") return Promise.resolve(this.refusal);
    if (this.status === "left") return Promise.resolve(offline());
    const clean = seats.map((seat) => ({ ...seat, name: cleanName(seat.name) }));
    const taken = this.room?.players.map((player) => player.name) ?? [];
    const spareNames = this.#offeredNames &&
      friendlyNames(MAX_SEATS_PER_CONNECTION, Math.random, taken, this.#offeredNames());
    return this.#asker.ask({ type: "seats", seats: clean, name: cleanName(name), spareNames });
  }

  /** The host's starts the round. Anyone else's says that they are ready. */
  start(): void {
    this.#request({ type: "start" });
  }

  setReady(ready: boolean): void {
    this.#request({ type: "ready", ready });
  }

  command(command: HostCommand | PartyCommand): void {
    this.#request(command);
  }

  /** Turns this page into a big screen, or back into a player's, with any seats of another tab. */
  setScreen(screen: boolean): void {
    this.#identity.changeRole(screen ? "screen" : "player");
    this.#entry.send({ type: "screen", screen });
    if (this.room) this.#show(this.room);
    void this.join(this.wanted);
    this.#notify();
  }

  /** A page that says it is hidden may be frozen for minutes without losing its seats. */
  setHidden(hidden: boolean): void {
    this.#hidden = hidden;
    this.#entry.send({ type: "hidden", hidden });
  }

  /** The framing hints of this page's players, for every screen to show. */
  setHints(hints: Hints): void {
    if (JSON.stringify(hints) === JSON.stringify(this.#hints)) return;
    this.#hints = hints;
    this.#entry.send({ type: "hints", hints });
  }

  /** Lets a phone with this key take the page's seats, until the connection ends or null is given. */
  offerSeats(key: string | null): void {
    this.#entry.send({ type: "offer-seats", key });
  }

  /** Tries again after a refusal: with a password, or to take the seats back from another tab. */
  retry(password?: string): Promise<Refusal | undefined> {
    return this.#entry.retry(password);
  }

  /** Gives up the seats and the host's role at once. */
  leave(): void {
    const isHeard = this.#entry.send({ type: "leave" });
    // A tab that was replaced no longer speaks for the guest.
    if (this.refusal?.reason !== "replaced") this.#identity.leave(isHeard);
    this.dispose();
  }

  /** Hangs up. The room holds the seats for a minute. */
  dispose(): void {
    this.#entry.close();
  }

  #request(message: ClientMessage): void {
    this.notice = this.#entry.send(message) ? undefined : offline();
    this.#notify();
  }

  #hear(message: News): void {
    if (message.type === "cheer") return void (this.cheer = message);
    if ("name" in message) this.name = message.name;
    switch (message.type) {
      case "welcome":
        this.#welcome(message.guest, message.room);
        break;
      case "room":
        this.#show(message.room);
        break;
      case "guests":
        this.guests = message.guests;
        break;
      case "raised":
        this.#raised.set(message.slots);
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
    this.guest = guest;
    this.predictor.reset();
    this.#raised.set(0);
    this.#show(room);
    if (this.#hidden) this.setHidden(true);
    if (this.#hints.length > 0) this.#entry.send({ type: "hints", hints: this.#hints });
    // Seats that the room gave just before a reload are kept, though the page never heard of them.
    if (this.seats.length > 0 && !this.joined) this.#rememberSeats(true);
    const isOwed = this.wanted.length + this.seats.length > 0;
    if (isOwed && !this.#asker.isAsking) void this.join(this.wanted);
    this.#asker.setOnline(true);
  }

  #show(room: RoomView): void {
    if (this.notice && isLifted(this.notice, this.room, room, this.guest)) this.notice = undefined;
    this.room = room;
    this.#readySlots = room.players.reduce((bits, { slot, ready }) => bits | +ready << slot, 0);
    const own = this.#identity.role === "player" ? this.guest : undefined;
    this.seats = room.players.filter(({ guest }) => guest === own).sort((a, b) =>
      a.person - b.person
    );
    this.predictor.setSlots(this.seats.map(({ slot }) => slot));
  }

  #hearSeats(refusal?: Refusal): void {
    if (!this.#asker.answer(refusal)) return;
    const wasWatching = this.joined && this.wanted.length === 0;
    this.notice = refusal;
    this.#rememberSeats(!refusal || wasWatching || this.seats.length > 0);
  }

  /** Remembers the names that the room gave, so that coming back never changes them. */
  #rememberSeats(joined: boolean): void {
    const seats = this.seats.map(({ name, input, person }, at) =>
      ({ name, input, ...person !== at && { person } }) as SeatRequest
    );
    this.#identity.keepSeats(seats, joined);
  }

  #goOut(error?: ConnectError): void {
    const { status } = this;
    this.#asker.setOnline(false);
    if (status === "refused" || status === "left") {
      this.notice = undefined;
      this.#asker.settle(this.refusal ?? offline());
    }
    // Someone who was not in has nothing else to go by. Anyone else sees that it is reconnecting.
    if (error && (status === "connecting" || error.status === 429)) {
      this.notice = unreachable(error);
    }
    this.#notify();
  }

  #notify(): void {
    for (const listener of this.#listeners) listener();
  }
}
