import assert from "node:assert/strict";
import { describe, it } from "@std/testing/bdd";
import { decodeRecord } from "../../../../server/store/record.ts";
import { placeHands } from "../../../../shared/body/hands.ts";
import { createPose } from "../../../../shared/body/pose.ts";
import { TestRoom } from "../../../support/rooms/test_room.ts";

const names = (test: TestRoom) => test.room.state().players.map((player) => player.name);
const cameras = (count: number) => Array(count).fill({ name: "", input: "camera" });

describe("seats", () => {
  it("go to up to four people at one camera, each with a name and colour of their own", async () => {
    const test = await TestRoom.open();
    const page = test.page();
    page.join(cameras(4));
    await test.run();
    assert.deepEqual(page.seats.map((seat) => seat.slot), [0, 1, 2, 3]);
    assert.equal(new Set(names(test)).size, 4);
  });

  it("tell two players of one name apart", async () => {
    const test = await TestRoom.open();
    await test.player("Sam");
    await test.player("sam");
    assert.deepEqual(names(test), ["Sam", "sam 2"]);
  });

  it("are refused to a ninth player, who may watch", async () => {
    const test = await TestRoom.open();
    test.page().join(cameras(4));
    test.page().join(cameras(3));
    await test.run();
    const late = test.page();
    const answers = [late.join(cameras(2))];
    await test.player("Eighth");
    answers.push(late.join(cameras(1)));
    await test.run();
    const [two, one] = await Promise.all(answers);
    assert.deepEqual([two?.reason, one?.reason], ["full", "full"]);
    assert.deepEqual(one, { reason: "full" });
    late.join([]);
    await test.run();
    assert.deepEqual([late.status, late.room?.watchers], ["connected", 1]);
  });

  it("keep their name and colour when the way of playing changes", async () => {
    const test = await TestRoom.open();
    const page = await test.player("Ann", { input: "camera" });
    const [before] = page.seats;
    page.join([{ name: "", input: "keyboard" }]);
    await test.run();
    assert.deepEqual(page.seats, [{ ...before, input: "keyboard", isVoter: true }]);
  });

  it("are neither given nor shown until they are stored", async () => {
    const test = await TestRoom.open();
    const watcher = test.page();
    test.store.delayMs = 500;
    const page = await test.player("Ann");
    await test.run(0.3);
    assert.deepEqual([page.seats, watcher.room?.players, names(test)], [[], [], []]);
    await test.run(0.3);
    assert.deepEqual([page.seats.length, names(test)], [1, ["Ann"]]);
    assert.equal(decodeRecord(test.stored).seats[0].name, "Ann");
  });

  it("wait for a store that is down, while those who have one play on", async () => {
    const test = await TestRoom.open();
    const ann = await test.player("Ann");
    test.store.failing = true;
    const bob = await test.player("Bob");
    ann.net.page.close("A dropped socket");
    await test.run(3);
    assert.deepEqual([ann.status, names(test), bob.notice?.reason], [
      "connected",
      ["Ann"],
      "not-stored",
    ]);
    test.store.failing = false;
    await test.run(1.1);
    assert.deepEqual([names(test), bob.notice], [["Ann", "Bob"], undefined]);
  });

  it("are held for a minute for a phone that drops off, whose limbs go at once", async () => {
    const test = await TestRoom.open();
    const ann = await test.player("Ann");
    await test.player("Bob");
    await test.run(1);
    const hands = createPose();
    placeHands(hands, 500, 500);
    ann.predictor.sendPose(0, hands, 33, test.clock.now());
    await test.run(0.1);
    assert.ok(test.room.state().players[0].joints.l_hand);
    ann.vanish();
    await test.run(0.3);
    assert.deepEqual(test.room.state().players[0].joints, {});
    await test.run(58);
    assert.equal(test.room.state().players[0].connected, false);
    await test.run(3);
    assert.deepEqual(names(test), ["Bob"]);
  });

  it("show no limbs once the last player has gone, though the room has stopped", async () => {
    const test = await TestRoom.open();
    const ann = await test.player("Ann");
    await test.run(1);
    const hands = createPose();
    placeHands(hands, 500, 500);
    ann.predictor.sendPose(0, hands, 33, test.clock.now());
    await test.run(0.1);
    ann.dispose();
    await test.run(0.3);
    assert.deepEqual(test.room.state().players[0].joints, {});
  });

  it("stay with a page whose hello on a connection it gave up arrives late", async () => {
    const test = await TestRoom.open();
    const stalled = test.connect();
    const held: Uint8Array[] = [];
    const send = (message: Uint8Array) => void held.push(message);
    const firsts = [{ send, close() {}, onMessage() {}, onClose() {} }];
    const connect = () => Promise.resolve(firsts.pop() ?? test.connect().page);
    const ann = await test.player("Ann", { connect });
    await test.run(4);
    const { seats } = ann;
    stalled.page.send(held[0]);
    await test.run(1);
    assert.deepEqual([ann.status, ann.seats, seats.length], ["connected", seats, 1]);

    test.page({ storage: ann.storage });
    await test.run(1);
    assert.equal(ann.refusal?.reason, "replaced");
  });

  it("are the same when a phone is back before its old socket is found dead", async () => {
    const test = await TestRoom.open();
    const ann = await test.player("Ann");
    const before = ann.seats;
    ann.vanish();
    ann.net.down = false;
    await test.run(4.5);
    assert.deepEqual([ann.status, ann.seats, test.room.connectionCount], ["connected", before, 1]);
  });

  it("are the same after a reload, though the name's first owner has left", async () => {
    const test = await TestRoom.open();
    const first = await test.player("Sam", { host: true });
    const second = await test.player("Sam");
    const before = second.seats;
    first.leave();
    second.dispose();
    const reloaded = test.page({ storage: second.storage });
    await test.run();
    assert.deepEqual([reloaded.joined, reloaded.seats], [true, before]);
  });

  it("go to the newer of two tabs, which do not fight over them", async () => {
    const test = await TestRoom.open();
    const older = await test.player("Ann");
    const newer = test.page({ storage: older.storage });
    await test.run(5);
    assert.deepEqual([older.refusal?.reason, newer.seats.length], ["replaced", 1]);
    older.retry();
    await test.run();
    assert.deepEqual([older.status, newer.refusal?.reason], ["connected", "replaced"]);
    assert.deepEqual(names(test), ["Ann"]);
  });

  it("are not taken by a big screen in the same browser", async () => {
    const test = await TestRoom.open();
    const ann = await test.player("Ann", { host: true });
    const screen = test.page({ storage: ann.storage, screen: true });
    await test.run();
    assert.deepEqual([ann.status, ann.seats.length, screen.seats.length], ["connected", 1, 0]);
    assert.deepEqual([ann.isHost, screen.isHost], [true, true]);
  });

  it("are kept by a tab that is hidden and frozen for minutes", async () => {
    const test = await TestRoom.open();
    const ann = await test.player("Ann");
    ann.setHidden(true);
    await test.run();
    ann.vanish();
    await test.run(1);
    test.clock.stall(4 * 60_000);
    await test.run(1);
    assert.deepEqual([names(test), ann.net.server.closed], [["Ann"], false]);
  });

  it("are taken again, through a lock, by a page that was away too long", async () => {
    const test = await TestRoom.open();
    const ann = await test.player("Ann", { host: true });
    ann.command({ type: "settings", locked: true });
    const bob = test.page({ storage: ann.storage, screen: true });
    await test.run();
    bob.command({ type: "hand-over", guest: bob.guest! });
    await test.run();
    ann.vanish();
    await test.run(62);
    assert.deepEqual(names(test), []);
    ann.net.down = false;
    await test.run(1);
    assert.deepEqual(names(test), ["Ann"]);
  });
});
