import { GAMES } from "../../shared/games/registry.ts";
import { TICK_MS } from "../../shared/physics/tick.ts";
import type { Connection } from "../../shared/protocol/connection.ts";
import {
  type ClientMessage,
  decodeClientMessage,
  type Hello,
  type Refusal,
} from "../../shared/protocol/control/messages.ts";
import { PROTOCOL_VERSION } from "../../shared/protocol/control/wire.ts";
import { KIND, ProtocolError } from "../../shared/protocol/kinds.ts";
import type { Game } from "../../shared/world/game.ts";
import type { GuestRecord, RoomRecord } from "../store/record.ts";
import { Announcer } from "./announcer.ts";
import type { CommandContext, RoomStorage } from "./commands/command_context.ts";
import { obey } from "./commands/guest_commands.ts";
import { welcome } from "./commands/page_commands.ts";
import { answerHello, mayRead } from "./members/admission.ts";
import { Client, type PasswordGuard } from "./members/client.ts";
import { surplus } from "./members/crowd.ts";
import { refusal } from "./members/refusals.ts";
import { STALE_OFFER } from "./members/seat_offer.ts";
import { endStaleEvening } from "./reopening.ts";
import { RoomContext } from "./room_context.ts";
import type { Ticker, Ticking } from "./ticker.ts";
import { type RoomState, roomState } from "./views.ts";

/** Ticks between checks on silent connections and held seats. */
const PATROL_TICKS = 30;

export interface RoomOptions extends RoomStorage {
  /** Its clock is the room's. A room is on the ticker only while it has a connection. */
  ticker: Pick<Ticker, "add" | "remove" | "clock">;
  /** A page from any other release is told to reload. */
  release: string;
  /** Resolves once the record is durable. If it rejects, play goes on but no new seat is given. */
  save(record: RoomRecord): Promise<void>;
  /** The room threw, and has closed itself. Its pages will dial again. */
  onFail(error: unknown): void;
  onRefusal?(reason: Refusal["reason"]): void;
  /** Gives numbers from 0 up to 1, for the world's seed and for names. */
  random?: () => number;
  /** Gives milliseconds since 1970. */
  date?: () => number;
  /** The registry's, if left out. */
  games?: readonly Game[];
}

/** One room: its connections, and the one place where anything that it throws is caught. */
export class Room implements Ticking {
  readonly #options: RoomOptions;
  readonly #context: RoomContext;
  readonly #announcer: Announcer;
  readonly #clients = new Set<Client>();
  #steppedAt = 0;
  #closed = false;

  constructor(record: RoomRecord, options: RoomOptions) {
    this.#options = options;
    this.#context = new RoomContext(endStaleEvening(structuredClone(record), this.#date()), {
      now: this.#now(),
      games: options.games ?? GAMES,
      random: options.random ?? Math.random,
      save: (then) => this.#save(then),
    });
    this.#announcer = new Announcer(this.#context);
  }

  get isEmpty(): boolean {
    return this.#clients.size === 0;
  }

  get isKept(): boolean {
    return this.#context.record.kept;
  }

  get connectionCount(): number {
    return this.#clients.size;
  }

  /** People with a seat and a connection. */
  get playerCount(): number {
    return [...this.#clients].reduce((count, client) => count + client.slots.length, 0);
  }

  /** A copy of all that must outlive this process, as of this tick. */
  record(): RoomRecord {
    this.#context.rounds.capture();
    return structuredClone(this.#context.record);
  }

  /** Frees the seats that an empty room, which has no ticks to do it in, has held long enough. */
  tidy(): void {
    if (this.isEmpty) this.#guard(() => this.#context.expire(this.#now()));
  }

  state(): RoomState {
    this.tidy();
    const { usedAt } = this.#context.record;
    return roomState(this.#context, this.isEmpty && usedAt !== null ? usedAt : this.#date());
  }

  /** Whether the state may be shown to the bearer of a token, or to someone with none. */
  mayRead(token: string | undefined): boolean {
    return mayRead(this.#context, token);
  }

  /** Takes over a connection, whose first message must be a hello. */
  accept(connection: Connection, guard?: PasswordGuard): void {
    const client = new Client(connection, guard, this.#now());
    if (this.#closed) return client.dismiss(refusal("restarting"));
    connection.onMessage = (message) => this.#receive(client, message);
    connection.onClose = () => this.#guard(() => this.#part(client));
    this.#clients.add(client);
    if (this.#clients.size > 1) return;
    this.#options.ticker.add(this);
    this.#guard(() => this.#context.expire(this.#now()));
  }

  /** Tells every page to dial again, or that the room is gone, and saves nothing more. */
  close(why: "restarting" | "deleted" = "restarting"): void {
    this.#closed = true;
    this.#options.ticker.remove(this);
    for (const client of this.#clients) {
      client.open = false;
      client.dismiss(refusal(why));
    }
    this.#clients.clear();
  }

  tick(now: number): void {
    if (this.isEmpty) return;
    this.#steppedAt = now;
    this.#context.step(now);
    if (this.#context.world.tick % PATROL_TICKS === 0) this.#patrol(now);
    this.#announcer.announce();
  }

  fail(error: unknown): void {
    if (this.#closed) return;
    this.close();
    this.#options.onFail(error);
  }

  #now(): number {
    return this.#options.ticker.clock.now();
  }

  #date(): number {
    return (this.#options.date ?? Date.now)();
  }

  #guard(action: () => void): void {
    try {
      if (!this.#closed) action();
    } catch (error) {
      this.fail(error);
    }
  }

  #after<T>(work: Promise<T>, then: (value: T) => void): void {
    work.then((value) => this.#guard(() => then(value)), (error) => this.fail(error));
  }

  #save(then: (stored: boolean) => void = () => {}): void {
    if (this.#closed) return;
    this.#context.record.usedAt = this.#date();
    this.#after(this.#options.save(this.record()).then(() => true, () => false), then);
  }

  #receive(client: Client, message: Uint8Array): void {
    if (!client.open) return;
    try {
      const now = client.heardAt = this.#now();
      if (client.quiet) this.#setQuiet(client, false, now);
      if (message[0] === KIND.control) return this.#control(client, message, now);
      if (!client.subscription) throw new ProtocolError("Cannot take a message before the welcome");
      const sinceStep = Math.min(1, (now - this.#steppedAt) / TICK_MS);
      this.#context.replicator.receive(client.subscription, message, client.slots, sinceStep);
    } catch (error) {
      this.#blame(client, error);
    }
  }

  /** A bad message ends its connection. Anything else is the room's own fault, and ends the room. */
  #blame(client: Client, error: unknown): void {
    if (!(error instanceof ProtocolError)) return this.fail(error);
    this.#guard(() => this.#dismiss(client, refusal("bad-message"), error.message));
  }

  #control(client: Client, bytes: Uint8Array, now: number): void {
    if (!client.mayCommand(now)) return this.#dismiss(client, refusal("flood"));
    const { release } = this.#options;
    const message = decodeClientMessage(bytes, { protocol: PROTOCOL_VERSION, release });
    if (message.type === "foreign-hello") return this.#dismiss(client, refusal("outdated"));
    if (message.type === "hello") return this.#greet(client, message);
    if (!client.guest) throw new ProtocolError("Cannot take a command before the welcome");
    obey(this.#request(client, client.guest, message.type), message);
  }

  #greet(client: Client, hello: Hello): void {
    if (client.greeted) throw new ProtocolError("Cannot take a second hello");
    client.greeted = true;
    client.role = hello.screen ? "screen" : "player";
    answerHello(this.#context, client, hello, {
      admit: (guest, isNews) => {
        const request = this.#request(client, guest, hello.type);
        welcome(request, hello);
        if (hello.seatKey && client.slots.length === 0) request.refuse(STALE_OFFER);
        if (isNews) this.#save();
      },
      unseat: (other) => this.#announcer.seated(other),
      dismiss: (other, why) => this.#dismiss(other, why),
    }).catch((error) => this.fail(error));
  }

  #request(client: Client, guest: GuestRecord, command: ClientMessage["type"]): CommandContext {
    return {
      context: this.#context,
      client,
      guest,
      now: this.#now(),
      storage: this.#options,
      refresh: () => this.#context.refresh(this.#now()),
      seated: () => this.#announcer.seated(client),
      refuse: (why) => {
        this.#options.onRefusal?.(why.reason);
        client.send({ type: "refused", command, refusal: why });
      },
      dismiss: (other, why) => this.#dismiss(other, why),
      after: (work, then) => this.#after(work, then),
    };
  }

  #dismiss(client: Client, why: Refusal, cause?: string): void {
    this.#options.onRefusal?.(why.reason);
    this.#part(client);
    client.dismiss(why, cause);
  }

  #part(client: Client): void {
    if (!this.#clients.delete(client)) return;
    const context = this.#context;
    client.open = false;
    if (client.subscription) context.replicator.leave(client.subscription);
    context.presence.depart(client, this.#now());
    context.refresh(this.#now());
    if (!this.isEmpty) return;
    context.rounds.pause();
    // The record's lifetime counts from here.
    if (client.guest) this.#save();
    this.#options.ticker.remove(this);
  }

  #setQuiet(client: Client, quiet: boolean, now: number): void {
    client.quiet = quiet;
    this.#context.refresh(now);
  }

  #patrol(now: number): void {
    for (const client of this.#clients) {
      if (client.hasFallenQuiet(now)) this.#setQuiet(client, true, now);
      if (client.isOverdue(now)) this.#dismiss(client, refusal("silent"));
      else if (client.guest) this.#announcer.catchUp(client);
    }
    for (const client of surplus(this.#context, now)) this.#dismiss(client, refusal("crowded"));
    this.#context.expire(now);
  }
}
