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
import type { GuestRecord, RoomRecord } from "../store/record.ts";
import { Announcer } from "./announcer.ts";
import { type Asking, obey } from "./commands/guest_commands.ts";
import { answerHello, mayRead } from "./members/admission.ts";
import { type PasswordGuard, Visitor } from "./members/client.ts";
import { refusal } from "./members/refusals.ts";
import { PoseInbox } from "./pose_inbox.ts";
import { Gathering } from "./room_context.ts";
import type { Ticker, Ticking } from "./ticker.ts";
import { type RoomState, roomState, roomView } from "./views.ts";

/** Ticks between checks on silent connections and held seats. */
const PATROL_TICKS = 30;

export interface RoomOptions {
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
}

/** One room: its connections, and the one place where anything that it throws is caught. */
export class Room implements Ticking {
  readonly #options: RoomOptions;
  readonly #gathering: Gathering;
  readonly #announcer: Announcer;
  readonly #visitors = new Set<Visitor>();
  readonly #poses = new PoseInbox((from, pose, sinceStep) => this.#play(from, pose, sinceStep));
  #steppedAt = 0;
  #closed = false;

  constructor(record: RoomRecord, options: RoomOptions) {
    this.#options = options;
    this.#gathering = new Gathering(structuredClone(record), {
      now: this.#now(),
      random: options.random ?? Math.random,
      save: (then) => this.#save(then),
    });
    this.#announcer = new Announcer(this.#gathering);
  }

  get isEmpty(): boolean {
    return this.#visitors.size === 0;
  }

  get connectionCount(): number {
    return this.#visitors.size;
  }

  /** People with a seat and a connection. */
  get playerCount(): number {
    return [...this.#visitors].reduce((count, visitor) => count + visitor.slots.length, 0);
  }

  /** A copy of all that must outlive this process, as of this tick. */
  record(): RoomRecord {
    this.#gathering.rounds.capture();
    return structuredClone(this.#gathering.record);
  }

  /** Frees the seats that an empty room, which has no ticks to do it in, has held long enough. */
  tidy(): void {
    if (this.isEmpty) this.#guard(() => this.#gathering.expire(this.#now()));
  }

  state(): RoomState {
    this.tidy();
    return roomState(this.#gathering);
  }

  /** Whether the state may be shown to the bearer of a token, or to someone with none. */
  mayRead(token: string | undefined): boolean {
    return mayRead(this.#gathering, token);
  }

  /** Takes over a connection, whose first message must be a hello. */
  accept(connection: Connection, guard?: PasswordGuard): void {
    const visitor = new Visitor(connection, guard, this.#now());
    if (this.#closed) return visitor.dismiss(refusal("restarting"));
    connection.onMessage = (message) => this.#receive(visitor, message);
    connection.onClose = () => this.#guard(() => this.#part(visitor));
    this.#visitors.add(visitor);
    if (this.#visitors.size > 1) return;
    this.#options.ticker.add(this);
    this.#guard(() => this.#gathering.expire(this.#now()));
  }

  /** Tells every page to dial again, and saves nothing more. */
  close(): void {
    this.#closed = true;
    this.#options.ticker.remove(this);
    for (const visitor of this.#visitors) {
      visitor.open = false;
      visitor.dismiss(refusal("restarting"));
    }
    this.#visitors.clear();
  }

  tick(now: number): void {
    this.#poses.empty();
    if (this.isEmpty) return;
    this.#steppedAt = now;
    this.#gathering.step();
    if (this.#gathering.world.tick % PATROL_TICKS === 0) this.#patrol(now);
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
    this.#after(this.#options.save(this.record()).then(() => true, () => false), then);
  }

  #receive(visitor: Visitor, message: Uint8Array): void {
    if (!visitor.open) return;
    try {
      const now = visitor.heardAt = this.#now();
      if (visitor.quiet) this.#setQuiet(visitor, false, now);
      if (message[0] === KIND.control) return this.#control(visitor, message, now);
      if (!visitor.listener) throw new ProtocolError("Cannot take a message before the welcome");
      const sinceStep = Math.min(1, (now - this.#steppedAt) / TICK_MS);
      if (message[0] === KIND.pose) this.#poses.add(visitor, message, sinceStep);
      else this.#play(visitor, message, sinceStep);
    } catch (error) {
      this.#blame(visitor, error);
    }
  }

  #play(visitor: Visitor, message: Uint8Array, sinceStep: number): void {
    if (!visitor.open) return;
    try {
      this.#gathering.feed.receive(visitor.listener!, message, visitor.slots, sinceStep);
    } catch (error) {
      this.#blame(visitor, error);
    }
  }

  /** A bad message ends its connection. Anything else is the room's own fault, and ends the room. */
  #blame(visitor: Visitor, error: unknown): void {
    if (!(error instanceof ProtocolError)) return this.fail(error);
    this.#guard(() => this.#dismiss(visitor, { reason: "bad-message", message: error.message }));
  }

  #control(visitor: Visitor, bytes: Uint8Array, now: number): void {
    if (!visitor.mayCommand(now)) return this.#dismiss(visitor, refusal("flood"));
    const { release } = this.#options;
    const message = decodeClientMessage(bytes, { protocol: PROTOCOL_VERSION, release });
    if (message.type === "foreign-hello") return this.#dismiss(visitor, refusal("outdated"));
    if (message.type === "hello") return this.#greet(visitor, message);
    if (!visitor.guest) throw new ProtocolError("Cannot take a command before the welcome");
    obey(this.#asking(visitor, visitor.guest, message.type), message);
  }

  #greet(visitor: Visitor, hello: Hello): void {
    if (visitor.greeted) throw new ProtocolError("Cannot take a second hello");
    visitor.greeted = true;
    visitor.screen = hello.screen;
    answerHello(this.#gathering, visitor, hello, {
      admit: (guest, isNews) => {
        this.#admit(visitor, guest);
        if (isNews) this.#save();
      },
      refuse: (why) => this.#dismiss(visitor, why),
    }).catch((error) => this.fail(error));
  }

  #admit(visitor: Visitor, guest: GuestRecord): void {
    const gathering = this.#gathering;
    const earlier = gathering.guests.visitorOf(guest.id);
    gathering.guests.arrive(guest, visitor);
    if (earlier) this.#dismiss(earlier, refusal("replaced"));
    gathering.refresh(this.#now());
    visitor.send({ type: "welcome", guest: guest.id, room: roomView(gathering) });
    visitor.listener = gathering.feed.join(visitor.connection);
  }

  #asking(visitor: Visitor, guest: GuestRecord, command: ClientMessage["type"]): Asking {
    return {
      gathering: this.#gathering,
      visitor,
      guest,
      refresh: () => this.#gathering.refresh(this.#now()),
      seated: () => this.#announcer.seated(visitor),
      refuse: (why) => {
        this.#options.onRefusal?.(why.reason);
        visitor.send({ type: "refused", command, refusal: why });
      },
      dismiss: (other, why) => this.#dismiss(other, why),
      after: (work, then) => this.#after(work, then),
    };
  }

  #dismiss(visitor: Visitor, why: Refusal): void {
    this.#options.onRefusal?.(why.reason);
    this.#part(visitor);
    visitor.dismiss(why);
  }

  #part(visitor: Visitor): void {
    if (!this.#visitors.delete(visitor)) return;
    const gathering = this.#gathering;
    visitor.open = false;
    if (visitor.listener) gathering.feed.leave(visitor.listener);
    gathering.guests.depart(visitor, this.#now());
    gathering.refresh(this.#now());
    if (!this.isEmpty) return;
    gathering.rounds.pause();
    this.#options.ticker.remove(this);
  }

  #setQuiet(visitor: Visitor, quiet: boolean, now: number): void {
    visitor.quiet = quiet;
    this.#gathering.refresh(now);
  }

  #patrol(now: number): void {
    for (const visitor of this.#visitors) {
      if (visitor.hasFallenQuiet(now)) this.#setQuiet(visitor, true, now);
      if (visitor.isOverdue(now)) this.#dismiss(visitor, refusal("silent"));
      else if (visitor.guest) this.#announcer.catchUp(visitor);
    }
    this.#gathering.expire(now);
  }
}
