import assert from "node:assert/strict";
import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { afterEach, beforeEach, describe, it } from "@std/testing/bdd";
import { SqliteStore } from "../../../server/store/sqlite_store.ts";
import { logged } from "../../support/servers/echo_site.ts";
import { granted, itIsARoomStore } from "./store_contract.ts";

const HOUR_MS = 60 * 60 * 1000;

describe("SqliteStore as a room store", () => {
  itIsARoomStore(() => {
    const folder = Deno.makeTempDirSync();
    let time = 0;
    const now = () => time;
    return {
      open: () => SqliteStore.open(folder, { now }),
      openFull: (store) => store.close().then(() => SqliteStore.open(folder, { now, maxPages: 4 })),
      async age(hours, justBefore) {
        time += hours * HOUR_MS - 1;
        await justBefore();
        time++;
      },
      dispose: () => Deno.remove(folder, { recursive: true }),
    };
  });
});

describe("SqliteStore", () => {
  let folder: string;
  let file: string;

  beforeEach(() => {
    folder = Deno.makeTempDirSync();
    file = join(folder, "rooms.sqlite");
  });

  afterEach(() => Deno.remove(folder, { recursive: true }));

  it("refuses a second store on the folder, with the remedy, and the first goes on", async () => {
    const first = await SqliteStore.open(folder);
    await assert.rejects(SqliteStore.open(folder), /another Aloft server.*--data-dir.*--redis/);
    assert.ok(await first.create("KQRT", "first"));
    await first.close();
  });

  it("tells a tool that has the database open from another server", async () => {
    await (await SqliteStore.open(folder)).close();
    using tool = new DatabaseSync(file);
    tool.prepare("SELECT * FROM rooms").all();
    await assert.rejects(SqliteStore.open(folder), /such as sqlite3.*Close that program/);
  });

  it("names a file in the folder's place, and a folder in the file's", async () => {
    Deno.mkdirSync(file);
    await assert.rejects(SqliteStore.open(folder), /is a folder, and should be a file/);
    Deno.writeTextFileSync(join(folder, "note"), "");
    for (const path of ["note", "note/inside"]) {
      await assert.rejects(SqliteStore.open(join(folder, path)), /a file stands where the folder/);
    }
  });

  it("names damage that shows only when a room is read", async () => {
    const store = await SqliteStore.open(folder);
    await store.create("KQRT", "first");
    await store.close();
    Deno.writeFileSync(file, Deno.readFileSync(file).fill(0xff, 4096));
    const damaged = await SqliteStore.open(folder);
    await assert.rejects(damaged.claim("KQRT"), /it is damaged.*move rooms/);
    await damaged.close();
  });

  for (const name of ["", "rooms.sqlite", "rooms.sqlite-wal"]) {
    it(`saves every room again, and says so, when ${name || "the folder"} is deleted`, async () => {
      await (await SqliteStore.open(folder)).close();
      const store = await SqliteStore.open(folder);
      logged.length = 0;
      await store.release((await store.create("KQRT", "asleep"))!);
      await store.renew([]);
      assert.deepEqual(logged, []);
      Deno.removeSync(join(folder, name), { recursive: true });
      await store.create("WXCD", "new");
      await store.renew([]);
      await store.renew([]);
      assert.deepEqual(logged.map((line) => JSON.parse(line).event), ["store_restored"]);

      // A copy of the files as they stand is what a crash would leave.
      const copy = join(folder, "copy");
      Deno.mkdirSync(copy);
      for (const end of ["", "-wal"]) {
        Deno.copyFileSync(file + end, join(copy, `rooms.sqlite${end}`));
      }
      const next = await SqliteStore.open(copy);
      assert.equal((await granted(next, "KQRT")).record, "asleep");
      assert.equal((await granted(next, "WXCD")).record, "new");
      await Promise.all([store.close(), next.close()]);
    });
  }

  it("acknowledges nothing while its folder can't be made again, and loses nothing", async () => {
    const store = await SqliteStore.open(folder);
    await store.create("KQRT", "first");
    Deno.removeSync(folder, { recursive: true });
    Deno.writeTextFileSync(folder, "");
    await assert.rejects(store.create("WXCD", "second"), /a file stands where/);
    Deno.removeSync(folder);
    await store.close();
    const next = await SqliteStore.open(folder);
    assert.equal((await granted(next, "KQRT")).record, "first");
    await next.close();
  });

  it("still hands out rooms on a full disk, and saves again once the record fits", async () => {
    const store = await SqliteStore.open(folder, { maxPages: 4 });
    await assert.rejects(store.save((await store.create("KQRT", "first"))!, "x".repeat(100_000)));
    const { lease, record } = await granted(store, "KQRT");
    assert.equal(record, "first");
    assert.equal(await store.save(lease, "second"), true);
    await store.close();
  });

  it("leaves a newer release's database as it is", async () => {
    const database = new DatabaseSync(file);
    database.exec("CREATE TABLE future (thing); PRAGMA user_version = 2");
    database.close();
    const before = Deno.readFileSync(file);
    await assert.rejects(SqliteStore.open(folder), /a newer release of Aloft wrote it/);
    assert.deepEqual(Deno.readFileSync(file), before);
  });

  it("names a file that is no database, and leaves it as it is", async () => {
    const text = "This is someone's shopping list. ".repeat(100);
    Deno.writeTextFileSync(file, text);
    await assert.rejects(
      SqliteStore.open(folder),
      /Cannot open .*rooms\.sqlite: it is damaged.*move rooms/,
    );
    assert.equal(Deno.readTextFileSync(file), text);
  });

  it("reads a record that is not text without failing", async () => {
    await (await SqliteStore.open(folder)).close();
    const database = new DatabaseSync(file);
    database.exec("INSERT INTO rooms VALUES ('KQRT', x'7bff', 9e15)");
    database.close();
    const store = await SqliteStore.open(folder);
    assert.equal((await granted(store, "KQRT")).record, "{\ufffd");
    await store.close();
  });
});
