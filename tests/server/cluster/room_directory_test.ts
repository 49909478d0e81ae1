import assert from "node:assert/strict";
import { describe, it } from "@std/testing/bdd";
import { UnavailableError } from "../../../server/cluster/directory.ts";
import { OWN_URL, TestDirectory } from "./test_directory.ts";

const OTHER_URL = "http://127.0.0.1:1002";

describe("RoomDirectory making rooms", () => {
  it("stores a room before it answers, with neither its token nor its password", async () => {
    const test = new TestDirectory();
    const { code, hostToken } = await test.directory.create({ mode: "rally", password: "hunter2" });
    assert.equal(test.stored(code).settings.mode, "rally");
    const kept = test.store.records.get(code) + JSON.stringify(test.lines);
    assert.ok(!kept.includes(hostToken) && !kept.includes("hunter2"));
    assert.ok((await test.room(code)).mayRead(hostToken));
  });

  it("passes over a code that is taken, goes on to longer ones, and says so when all are", async () => {
    const test = new TestDirectory();
    const first = await new TestDirectory().create();
    test.store.records.set(first, "someone else's");
    assert.notEqual(await test.create(), first);
    assert.equal(test.store.records.get(first), "someone else's");

    const oneCode = new TestDirectory({ random: () => 0 });
    for (const code of ["CCCC", "CCCCC", "CCCCCC"]) {
      assert.equal(await oneCode.create(), code);
      assert.equal((await oneCode.room(code)).state().code, code);
    }
    await assert.rejects(oneCode.create(), /nearly every room code is in use/);
  });

  it("is not filled by rooms that are only looked at", async () => {
    const test = new TestDirectory({ maxRooms: 1 });
    const code = await test.create();
    await test.run(80);
    await test.room(code);
    await test.create();
    await test.run(80);
    await test.player(code, "Ann");
    await assert.rejects(test.create(), /limit of 1 rooms/);
  });

  it("keeps to its limit when asked for many at once, yet takes over a room past it", async () => {
    const test = new TestDirectory({ maxRooms: 2 });
    const [{ code }, , third] = await Promise.all([
      test.directory.create({}),
      test.create(),
      test.create().catch((error) => error),
    ]);
    assert.ok(third instanceof UnavailableError);
    assert.match(third.message, /limit of 2 rooms/);
    test.store.records.set("WXCD", JSON.stringify({ ...test.stored(code), code: "WXCD" }));
    await test.room("WXCD");
  });
});

describe("RoomDirectory finding rooms", () => {
  it("opens one room for all who ask for it at once", async () => {
    const test = new TestDirectory();
    const code = await test.create();
    await test.run(76);
    const [first, second] = await Promise.all([test.room(code), test.room(code)]);
    assert.equal(first, second);
    assert.equal(test.store.claims, 1);
  });

  it("sends traffic to the owner, without asking the store for every pose", async () => {
    const { directory, store } = new TestDirectory();
    store.giveAway("KQRT", OTHER_URL);
    for (let pose = 0; pose < 30; pose++) {
      const location = await directory.locate("KQRT");
      assert.deepEqual(location, { kind: "elsewhere", url: OTHER_URL, secret: "shared secret" });
    }
    assert.equal(store.claims, 1);
    assert.deepEqual(
      ["shared secret", "shared secreT", "", "shared secrét"].map((s) => directory.isSecret(s)),
      [true, false, false, false],
    );
  });

  it("never sends traffic to itself on the lease of the server it replaced", async () => {
    const { directory, store } = new TestDirectory();
    store.giveAway("KQRT", OWN_URL);
    assert.equal((await directory.locate("KQRT")).kind, "unavailable");
  });

  it("calls no room missing while the store is down, and still finds those it knew", async () => {
    const test = new TestDirectory();
    test.store.giveAway("KQRT", OTHER_URL);
    await test.directory.locate("KQRT");
    test.store.state = "down";
    await test.run(30);
    assert.equal((await test.directory.locate("KQRT")).kind, "elsewhere");
    assert.equal((await test.directory.locate("WXCD")).kind, "unavailable");
  });

  it("waits for owners to return to a wiped store before it answers", async () => {
    const test = new TestDirectory();
    test.store.state = "settling";
    const answers = Promise.all(["KQRT", "WXCD"].map((code) => test.directory.locate(code)));
    await test.run(1);
    test.store.giveAway("KQRT", OTHER_URL);
    test.store.state = "up";
    await test.run(1);
    assert.deepEqual((await answers).map(({ kind }) => kind), ["elsewhere", "missing"]);
  });

  it("lets a damaged record cost that room only", async () => {
    const test = new TestDirectory();
    const good = test.store.records.get(await test.create())!;
    for (const text of ["", good.slice(0, 100), '{"version":1}', good]) {
      test.store.records.set("KQRT", text);
      assert.deepEqual(await test.directory.locate("KQRT"), {
        kind: "missing",
        reason: "Cannot open room KQRT: its record is damaged. Host a new room",
      });
    }
    assert.equal(test.logged("record_damaged").length, 4);
    await test.room(JSON.parse(good).code);
  });

  it("leaves a newer release's record as it is, for a server that can read it", async () => {
    const test = new TestDirectory();
    const text = '{"version":999,"code":"KQRT"}';
    test.store.records.set("KQRT", text);
    assert.deepEqual(await test.directory.locate("KQRT"), {
      kind: "unavailable",
      reason: "Cannot reach room KQRT just now: a newer release of Aloft saved it",
    });
    assert.equal(test.store.leases.size, 0);
    await test.directory.close();
    assert.equal(test.store.records.get("KQRT"), text);
  });
});
