import assert from "node:assert/strict";
import { setImmediate as settle } from "node:timers/promises";
import { type DirectoryParts, RoomDirectory } from "../../../server/cluster/room_directory.ts";
import { jsonLog } from "../../../server/log.ts";
import { Ticker } from "../../../server/rooms/ticker.ts";
import { random } from "../../../shared/world/random.ts";
import { RoomClient } from "../../../web/net/client/room_client.ts";
import { ConnectError } from "../../../web/net/transport/connect_error.ts";
import { FakeClock } from "../../support/fake_clock.ts";
import { memoryLink, memoryStorage } from "../../support/rooms/memory_link.ts";
import { ScriptedStore } from "./scripted_store.ts";

export const OWN_URL = "http://127.0.0.1:1001";

/** A real directory, rooms and clients over a scripted store, on a fake clock. */
export class TestDirectory {
  readonly clock = new FakeClock();
  readonly store = new ScriptedStore();
  readonly lines: Record<string, unknown>[] = [];
  readonly directory: RoomDirectory;

  constructor(parts: Partial<DirectoryParts> = {}) {
    const source = { seed: 1 };
    this.directory = new RoomDirectory({
      store: this.store,
      ticker: new Ticker({ clock: this.clock }),
      log: jsonLog((line) => this.lines.push(JSON.parse(line))),
      release: "test",
      advertiseUrl: OWN_URL,
      cpuTime: () => 0,
      random: () => random(source),
      ...parts,
    });
  }

  logged(event: string) {
    return this.lines.filter((line) => line.event === event);
  }

  stored(code: string) {
    return JSON.parse(this.store.records.get(code)!);
  }

  async create() {
    return (await this.directory.create({ mode: "classic" })).code;
  }

  async room(code: string) {
    const location = await this.directory.locate(code);
    assert.ok(location.kind === "here", `${code} is ${location.kind}`);
    return location.room;
  }

  /** A page that has asked for a seat, and dials through the directory. */
  async player(code: string, name: string) {
    const connect = async () => {
      const location = await this.directory.locate(code);
      if (location.kind !== "here") throw new ConnectError(location.kind, 503);
      const { page, server } = memoryLink(this.clock);
      location.room.accept(server);
      return page;
    };
    const page = { storage: memoryStorage(), clock: this.clock, reload() {} };
    const client = new RoomClient({ code, release: "test", connect, ...page });
    client.join([{ name, input: "pointer" }]);
    await this.run(0.5, 0.1);
    return client;
  }

  /** Lets seconds pass, in steps between which every promise settles. */
  async run(seconds: number, step = 0.5) {
    for (let steps = Math.round(seconds / step); steps > 0; steps--) {
      await this.clock.advance(step * 1000);
      await settle();
    }
  }
}
