import assert from "node:assert/strict";
import { describe, it } from "@std/testing/bdd";
import { takePass, writePass } from "../../../../web/net/client/pass.ts";
import { memoryStorage } from "../../../support/rooms/memory_link.ts";
import { TEST_CODE, type TestPage, TestRoom } from "../../../support/rooms/test_room.ts";

async function follow(test: TestRoom, from: TestPage, storage = memoryStorage()) {
  from.dispose();
  takePass(storage, TEST_CODE, writePass(from.storage, TEST_CODE));
  const page = test.page({ storage });
  await test.run();
  return page;
}

describe("a pass", () => {
  it("carries the seat and the role past a password", async () => {
    const test = await TestRoom.open({ password: "sesame" });
    const ann = await test.player("Ann", { host: true });
    const there = await follow(test, ann);
    assert.deepEqual([there.isHost, there.room?.players], [true, ann.seats]);
  });

  it("leaves one seat to a browser that had one at both addresses", async () => {
    const test = await TestRoom.open();
    const [plain, secure] = [await test.player("Ann"), await test.player("Ann again")];
    secure.dispose();
    const there = await follow(test, plain, secure.storage);
    assert.deepEqual([there.isHost, there.room?.players.map(({ name }) => name)], [true, ["Ann"]]);
  });

  it("gives its sender nothing of the host who opens it", async () => {
    const test = await TestRoom.open();
    const [host, sender] = [await test.player("Ann"), await test.player("Eve")];
    const there = await follow(test, sender, host.storage);
    const again = test.page({ storage: sender.storage });
    await test.run();
    assert.deepEqual([there.isHost, again.isHost], [true, false]);
  });

  it("changes nothing when it is cut or made up", () => {
    const storage = memoryStorage();
    for (const text of ["", "%7B%22pla", "%", "null", '{"player":7,"hostToken":7}']) {
      takePass(storage, TEST_CODE, `#pass=${text}`);
    }
    assert.equal(storage.getItem("aloft.rooms"), null);
  });
});
