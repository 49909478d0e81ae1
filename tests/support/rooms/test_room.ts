/** A real room and real clients, in memory and on a fake clock. */
import type { PasswordGuard } from "../../../server/rooms/members/client.ts";
import { createRecord, type RoomRequest } from "../../../server/rooms/new_record.ts";
import { Room } from "../../../server/rooms/room.ts";
import { Ticker } from "../../../server/rooms/ticker.ts";
import { decodeRecord, encodeRecord, type RoomRecord } from "../../../server/store/record.ts";
import { GAME_IDS } from "../../../shared/games/modes.ts";
import type { Clock } from "../../../shared/protocol/clock.ts";
import type { Connection } from "../../../shared/protocol/connection.ts";
import type { HumanInput } from "../../../shared/protocol/control/messages.ts";
import { random } from "../../../shared/world/random.ts";
import { RoomClient, type RoomClientOptions } from "../../../web/net/client/room_client.ts";
import { type KeyValueStorage, rememberRoom } from "../../../web/net/client/storage.ts";
import { ConnectError } from "../../../web/net/transport/connect_error.ts";
import { FakeClock } from "../fake_clock.ts";
import { type MemoryEnd, memoryLink, memoryStorage } from "./memory_link.ts";

export const TEST_CODE = "KQRT";
export const TEST_RELEASE = "test";

export interface TestRoomOptions extends RoomRequest {
  seed?: number;
  /** Each game's first round has its practice, as in a real new room. */
  practice?: boolean;
}

export interface PageOptions extends Partial<RoomClientOptions> {
  /** The page has the host token. */
  host?: boolean;
  guard?: PasswordGuard;
}

/** A client, with the browser around it. */
export class TestPage extends RoomClient {
  declare storage: KeyValueStorage;
  /** Both ends of its newest connection, and whether the network lets it make another. */
  declare net: { page: MemoryEnd; server: MemoryEnd; down: boolean };

  /** Drops off the network, with neither end told. */
  vanish() {
    this.net.down = true;
    this.net.page.stopReading();
    this.net.server.stopReading();
  }
}

export class TestRoom<C extends Clock = FakeClock> {
  room!: Room;
  readonly ticker: Ticker;
  release = TEST_RELEASE;
  /** The record as the store has it. */
  stored: string;
  saves = 0;
  /** Milliseconds since 1970, as the room reads them. Only a test moves them. */
  date = Date.UTC(2030, 0, 1);
  /** How the store behaves: how long a write takes, and whether it fails. */
  readonly store = { delayMs: 0, failing: false };
  /** What rooms have thrown. */
  readonly failures: unknown[] = [];
  readonly #source: { seed: number };
  #life = 0;

  constructor(readonly clock: C, record: RoomRecord, readonly hostToken: string, seed = 1) {
    this.ticker = new Ticker({ clock });
    this.#source = { seed };
    this.stored = encodeRecord({ ...record, usedAt: this.date });
    this.restart();
  }

  static open(options: TestRoomOptions = {}) {
    return TestRoom.openOn(new FakeClock(), options);
  }

  /** For a caller with a clock of its own. */
  static async openOn<C extends Clock>(clock: C, options: TestRoomOptions = {}) {
    const { seed, practice, ...request } = options;
    const { record, hostToken } = await createRecord({ code: TEST_CODE, ...request });
    if (!practice) record.practised = [...GAME_IDS];
    return new TestRoom(clock, record, hostToken, seed);
  }

  /** Ends the room as a crash would, losing what was not yet stored, and opens it from the store. */
  restart() {
    const life = ++this.#life;
    this.room?.close();
    this.room = new Room(decodeRecord(this.stored), {
      ticker: this.ticker,
      release: this.release,
      random: () => random(this.#source),
      date: () => this.date,
      keep: () => Promise.resolve(undefined),
      remove: () => Promise.resolve(false),
      onFail: (error) => this.failures.push(error),
      save: (record) =>
        new Promise((resolve, reject) =>
          this.clock.after(this.store.delayMs, () => {
            if (this.store.failing || life !== this.#life) return reject(new Error("Disk full"));
            this.stored = encodeRecord(record);
            this.saves++;
            resolve();
          })
        ),
    });
  }

  /** A bare connection, for saying what no client would. */
  connect(guard?: PasswordGuard) {
    const link = memoryLink(this.clock);
    this.room.accept(link.server, guard);
    return link;
  }

  /** Opens the room's page. Give `connect` to reach the room over a network of your own. */
  page({ host, guard, storage = memoryStorage(), ...options }: PageOptions = {}) {
    if (host) rememberRoom(storage, TEST_CODE, { hostToken: this.hostToken });
    const net = { down: false } as TestPage["net"];
    const connect = (): Promise<Connection> =>
      net.down
        ? Promise.reject(new ConnectError("Cannot reach the server", 0))
        : Promise.resolve(Object.assign(net, this.connect(guard)).page);
    const page = new TestPage({
      code: TEST_CODE,
      release: TEST_RELEASE,
      clock: this.clock,
      reload: () => {},
      connect,
      storage,
      ...options,
    });
    return Object.assign(page, { storage, net });
  }

  /** Opens the page, and takes a seat. */
  async player(
    this: TestRoom,
    name: string,
    { input = "pointer", ...options }: PageOptions & { input?: HumanInput } = {},
  ) {
    const page = this.page(options);
    page.join([{ name, input }]);
    await this.clock.advance(50);
    return page;
  }

  /** Lets seconds pass, and throws whatever the room threw meanwhile. */
  async run(this: TestRoom, seconds = 0.05) {
    await this.clock.advance(seconds * 1000);
    if (this.failures.length > 0) throw this.failures[0];
  }
}
