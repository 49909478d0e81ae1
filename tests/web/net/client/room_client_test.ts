import assert from "node:assert/strict";
import { describe, it } from "@std/testing/bdd";
import type { Connection } from "../../../../shared/protocol/connection.ts";
import { ConnectError } from "../../../../web/net/transport/connect_error.ts";
import { memoryStorage } from "../../../support/rooms/memory_link.ts";
import { TestRoom } from "../../../support/rooms/test_room.ts";

describe("a room's client", () => {
  it("is back within a second of the server, however long that was away", async () => {
    const test = await TestRoom.open();
    const ann = await test.player("Ann");
    const before = ann.seats;
    ann.net.down = true;
    test.room.close();
    await test.run(300);
    assert.equal(ann.status, "reconnecting");
    test.restart();
    ann.net.down = false;
    await test.run(1);
    assert.deepEqual([ann.status, ann.seats, ann.isHost], ["connected", before, true]);
    assert.equal(ann.predictor.confirmed?.players.length, 1);
  });

  it("notices a dead link within four seconds, and keeps a live one", async () => {
    const test = await TestRoom.open();
    const ann = await test.player("Ann");
    const { server } = ann.net;
    await test.run(7);
    assert.equal(server.closed, false);
    ann.vanish();
    await test.run(4);
    assert.equal(ann.status, "reconnecting");
  });

  it("tries again beside a try that hangs, and closes the loser", async () => {
    const test = await TestRoom.open();
    const hung = Promise.withResolvers<Connection>();
    let tries = 0;
    const page = test.page({
      connect: () => tries++ === 0 ? hung.promise : Promise.resolve(test.connect().page),
    });
    await test.run(1);
    const late = test.connect().page;
    hung.resolve(late);
    await test.run();
    assert.deepEqual([page.status, late.closed, test.room.connectionCount], ["connected", true, 1]);
  });

  it("stops at a room that does not exist, and says so", async () => {
    const test = await TestRoom.open();
    const page = test.page({ connect: () => Promise.reject(new ConnectError("No room", 404)) });
    const answer = page.join([]);
    await test.run();
    assert.deepEqual(await answer, { reason: "missing" });
    assert.deepEqual([page.status, test.clock.timerCount], ["refused", 0]);
  });

  it("says why it can't get in for as long as that lasts, and goes on trying", async () => {
    const test = await TestRoom.open();
    let trouble: ConnectError | undefined = new ConnectError("The store is down", 503);
    const page = test.page({
      connect: () => trouble ? Promise.reject(trouble) : Promise.resolve(test.connect().page),
    });
    await test.run(1);
    assert.deepEqual([page.status, page.notice?.http?.error], ["connecting", "The store is down"]);
    trouble = undefined;
    await test.run(1);
    assert.deepEqual([page.status, page.notice], ["connected", undefined]);
  });

  it("hears that a room does not exist from a try that was slow", async () => {
    const test = await TestRoom.open();
    const connect = () =>
      new Promise<Connection>((_, reject) =>
        test.clock.after(3500, () => reject(new ConnectError("No room", 404)))
      );
    const page = test.page({ connect });
    await test.run(3.6);
    assert.equal(page.refusal?.reason, "missing");
  });

  it("reloads for a new release, keeps its seat, and does not reload in a tight loop", async () => {
    const test = await TestRoom.open();
    let reloads = 0;
    const reload = () => void reloads++;
    const ann = await test.player("Ann", { reload });
    test.release = "next";
    test.restart();
    await test.run(1);
    assert.deepEqual([ann.refusal?.reason, reloads], ["outdated", 1]);
    test.page({ storage: ann.storage, reload });
    await test.run(0);
    assert.equal(reloads, 1);
    const fresh = test.page({ storage: ann.storage, release: "next" });
    await test.run();
    assert.deepEqual(fresh.seats, ann.seats);
  });

  it("gets one seat when the server dies between storing it and saying so", async () => {
    const test = await TestRoom.open();
    const ann = test.page();
    await test.run();
    ann.net.page.stopReading();
    const answer = ann.join([{ name: "Ann", input: "pointer" }]);
    await test.run();
    test.restart();
    await test.run(5);
    assert.equal(await answer, undefined);
    assert.deepEqual(ann.room?.players.map(({ id, name }) => [id, name]), [[1, "Ann"]]);
  });

  it("forgets its seat when it leaves", async () => {
    const test = await TestRoom.open();
    const ann = await test.player("Ann");
    ann.leave();
    await test.run();
    const again = test.page({ storage: ann.storage });
    await test.run();
    assert.deepEqual([again.joined, again.room?.players], [false, []]);
  });

  it("plays with storage that is refused, damaged or from a later release", async () => {
    const test = await TestRoom.open();
    const refused = { getItem: () => assert.fail("Denied"), setItem: () => assert.fail("Denied") };
    const holding = (text: string) => ({ ...memoryStorage(), getItem: () => text });
    for (
      const storage of [
        refused,
        holding("{"),
        holding("null"),
        holding('{"version":1,"rooms":{"KQRT":{"player":7}}}'),
        holding('{"version":2,"rooms":7}'),
      ]
    ) assert.equal((await test.player("Ann", { storage })).seats.length, 1);
  });
});
