import assert from "node:assert/strict";
import { describe, it } from "@std/testing/bdd";
import { TestDirectory } from "./test_directory.ts";

const OTHER_URL = "http://127.0.0.1:1002";

async function playing() {
  const test = new TestDirectory();
  const code = await test.create();
  const page = await test.player(code, "Otter");
  return { test, code, page, room: await test.room(code) };
}

describe("A room that a server owns", () => {
  for (const state of ["full", "down", "hung"] as const) {
    it(`keeps every tick while the store is ${state}`, async () => {
      const { test, page, room } = await playing();
      test.store.state = state;
      page.command({ type: "settings", locked: true });
      const before = room.state().tick;
      await test.run(5);
      assert.ok(Math.abs(room.state().tick - before - 300) <= 1);
      assert.deepEqual([page.status, test.directory.ready], ["connected", true]);
    });
  }

  it("reports a full disk once, refuses new rooms, and catches up when there is space", async () => {
    const { test, code, page } = await playing();
    test.store.state = "full";
    page.command({ type: "settings", locked: true });
    await test.run(3);
    await assert.rejects(test.create(), /Cannot make a room: .*out of space/);
    assert.deepEqual(test.logged("store_failed").map((line) => line.error), ["disk is full"]);
    assert.equal(test.stored(code).settings.locked, false);
    test.store.state = "up";
    await test.run(1);
    assert.equal(test.stored(code).settings.locked, true);
    assert.equal(test.logged("store_recovered").length, 1);
  });

  it("is written again when the store has forgotten it", async () => {
    const { test, code } = await playing();
    await test.run(1);
    test.store.records.clear();
    await test.run(1);
    assert.equal(test.stored(code).seats[0].name, "Otter");
  });

  it("is not offered by a server that wakes to find it taken", async () => {
    const { test, code, room } = await playing();
    test.clock.stall(4000);
    test.store.giveAway(code, OTHER_URL);
    assert.equal((await test.directory.locate(code)).kind, "elsewhere");
    assert.equal(room.isEmpty, true);
  });

  it("is still the same room after a two-second stall", async () => {
    const { test, code, room } = await playing();
    test.clock.stall(2000);
    await test.run(1);
    assert.equal(await test.room(code), room);
  });

  it("reopens from its record after an exception, and no other room notices", async () => {
    const { test, code, page, room } = await playing();
    const otherCode = await test.create();
    const other = await test.room(otherCode);
    const [seat] = page.seats;
    room.tick = () => {
      throw new Error("a bug");
    };
    await test.run(2);
    assert.deepEqual(test.logged("room_failed").map((line) => line.error), ["a bug"]);
    assert.notEqual(await test.room(code), room);
    assert.deepEqual([page.status, page.seats], ["connected", [seat]]);
    assert.equal(await test.room(otherCode), other);
  });

  it("leaves memory once empty for 75 s, and not before, nor while unsaved", async () => {
    const { test, code, page } = await playing();
    const unvisited = await test.create();
    await test.run(5);
    test.store.state = "full";
    page.leave();
    await test.run(68);
    assert.deepEqual([...test.store.leases.keys()], [code, unvisited]);
    await test.run(15);
    assert.deepEqual([...test.store.leases.keys()], [code]);
    test.store.state = "up";
    await test.run(2);
    assert.equal(test.store.leases.size, 0);
    assert.deepEqual((await test.room(code)).state().players, []);
  });

  it("frees its held seats while empty, so that it doesn't reopen with them", async () => {
    const { test, code, page } = await playing();
    page.dispose();
    await test.run(58);
    assert.equal(test.stored(code).seats.length, 1);
    await test.run(25);
    assert.equal(test.store.leases.size, 0);
    assert.deepEqual((await test.room(code)).state().players, []);
  });

  it("is saved and given up at shutdown, and its pages are told to dial again", async () => {
    const { test, code, page } = await playing();
    test.store.records.delete(code);
    await test.directory.close();
    assert.equal(test.stored(code).seats[0].name, "Otter");
    assert.deepEqual([test.store.leases.size, test.directory.ready], [0, false]);
    await test.run(1);
    assert.equal(page.status, "reconnecting");
    await assert.rejects(test.create(), /this server is stopping/);
    page.dispose();
    await test.run(1);
    assert.equal(test.clock.timerCount, 0);
  });

  it("holds up a shutdown for under two seconds when the store hangs", async () => {
    const { test } = await playing();
    test.store.state = "hung";
    let closed = false;
    test.directory.close().then(() => closed = true);
    await test.run(1.5);
    assert.equal(closed, true);
    assert.equal(test.logged("store_failed").length, 1);
  });
});
