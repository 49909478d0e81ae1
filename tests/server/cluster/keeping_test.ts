import assert from "node:assert/strict";
import { describe, it } from "@std/testing/bdd";
import { TestDirectory } from "./test_directory.ts";

async function hosting(parts = {}) {
  const test = new TestDirectory(parts);
  const code = await test.create();
  const ann = await test.player(code, "Ann");
  const ask = async (command) => {
    ann.command(command);
    await test.run(1, 0.1);
  };
  return { test, code, ann, ask };
}

describe("keeping a room", () => {
  it("gives it the long lifetime through every later save, until the host lets it go", async () => {
    const { test, code, ann, ask } = await hosting();
    await ask({ type: "keep", kept: true });
    await ask({ type: "add-bot" });
    assert.deepEqual([ann.room.kept, test.stored(code).kept, [...test.store.kept]], [true, true, [
      code,
    ]]);
    await ask({ type: "keep", kept: false });
    assert.deepEqual([ann.room.kept, [...test.store.kept]], [false, []]);
  });

  for (
    const [maxKeptRooms, reason, why] of [[0, "keeping-forbidden", /keeps no rooms/], [
      1,
      "kept-rooms-full",
      /as many as it may/,
    ]]
  ) {
    it(`is refused with the reason past a limit of ${maxKeptRooms}`, async () => {
      const { test, ann, ask } = await hosting({ maxKeptRooms });
      if (maxKeptRooms > 0) await test.directory.create({ keep: true });
      await ask({ type: "keep", kept: true });
      assert.equal(ann.room.kept, false);
      assert.equal(ann.notice.reason, reason);
      await assert.rejects(test.directory.create({ keep: true }), {
        name: "NotKeptError",
        message: why,
      });
      assert.equal(test.store.records.size, 1 + maxKeptRooms);
    });
  }
});

describe("deleting a room", () => {
  it("tells everyone, and nothing writes it again", async () => {
    const { test, code, ann, ask } = await hosting();
    const bob = await test.player(code, "Bob");
    await ask({ type: "delete-room" });
    await test.run(5);
    assert.deepEqual([ann.refusal.reason, bob.refusal.reason], ["deleted", "deleted"]);
    assert.equal((await test.directory.locate(code)).kind, "missing");
  });

  it("says so if the store is down, and the room goes on", async () => {
    const { test, code, ann, ask } = await hosting();
    test.store.state = "down";
    await ask({ type: "delete-room" });
    assert.deepEqual([ann.status, ann.notice.reason], ["connected", "store-down"]);
    test.store.state = "up";
    await ask({ type: "add-bot" });
    assert.equal(test.stored(code).seats.length, 2);
  });
});
