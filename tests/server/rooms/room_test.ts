import assert from "node:assert/strict";
import { describe, it } from "@std/testing/bdd";
import { placeHands } from "../../../shared/body/hands.ts";
import { createPose } from "../../../shared/body/pose.ts";
import { encodeControl } from "../../../shared/protocol/control/wire.ts";
import { KIND } from "../../../shared/protocol/kinds.ts";
import { recallRoom } from "../../../web/net/client/storage.ts";
import { TEST_CODE, type TestPage, TestRoom } from "../../support/rooms/test_room.ts";
import { until } from "../../support/until.ts";

/** Passwords are checked on another thread, in real time. */
const answered = (test: TestRoom, page: TestPage) =>
  until("an answer to the hello", async () => {
    await test.run(0);
    return page.status !== "connecting";
  });

function lastWords(test: TestRoom, ...messages: Uint8Array[]) {
  const { page } = test.connect();
  const heard = { reason: undefined as string | undefined };
  page.onClose = (reason) => heard.reason = reason;
  for (const message of messages) page.send(message);
  return heard;
}

describe("admission to a room", () => {
  it("asks for the password, counts a wrong one, and asks only once", async () => {
    const test = await TestRoom.open({ password: "crème" });
    let wrong = 0;
    const page = test.page({
      guard: { mayTryPassword: () => true, onWrongPassword: () => wrong++ },
    });
    await answered(test, page);
    assert.deepEqual([page.refusal?.reason, page.room], ["password-needed", undefined]);
    page.retry("creme");
    await answered(test, page);
    assert.deepEqual([page.refusal?.reason, wrong], ["password-wrong", 1]);
    page.retry("cre\u0300me ");
    await answered(test, page);
    await test.run();
    test.restart();
    const reloaded = test.page({ storage: page.storage });
    await test.run();
    assert.equal(reloaded.status, "connected");
  });

  it("counts guesses that are sent side by side like any others", async () => {
    const test = await TestRoom.open({ password: "right" });
    let wrong = 0;
    const guard = { mayTryPassword: () => wrong < 1, onWrongPassword: () => wrong++ };
    const pages = Array.from({ length: 5 }, () => test.page({ guard }));
    for (const page of pages) await answered(test, page);
    for (const page of pages) page.retry("guess");
    for (const page of pages) await answered(test, page);
    assert.equal(wrong, 1);
  });

  it("checks no password for one who has had too many tries", async () => {
    const test = await TestRoom.open({ password: "right" });
    const page = test.page({ guard: { mayTryPassword: () => false, onWrongPassword() {} } });
    await test.run();
    page.retry("right");
    await test.run();
    assert.equal(page.refusal?.reason, "too-many-tries");
  });

  it("takes a password from the host, and lets it go again", async () => {
    const test = await TestRoom.open();
    const ann = await test.player("Ann");
    ann.command({ type: "password", password: "hush" });
    await until("the password", () => test.run(0.02).then(() => ann.room?.hasPassword));
    const bob = await test.player("Bob");
    assert.equal(bob.refusal?.reason, "password-needed");
    ann.command({ type: "password", password: null });
    await test.run();
    bob.retry();
    await test.run();
    assert.equal(bob.status, "connected");
  });

  it("shows the state of a room with a password only to a host's or a seat's token", async () => {
    const test = await TestRoom.open({ password: "hush" });
    const ann = await test.player("Ann", { host: true });
    const { token } = recallRoom(ann.storage, TEST_CODE).player!;
    const bearers = [undefined, "hush", test.hostToken, token];
    assert.deepEqual(bearers.map((t) => test.room.mayRead(t)), [false, false, true, true]);
    assert.ok(!test.stored.includes(token));
  });

  it("closes a connection that never says hello, or says something else first", async () => {
    const test = await TestRoom.open();
    const silent = lastWords(test);
    const hasty = lastWords(test, encodeControl({ type: "add-bot" }));
    const posing = lastWords(test, Uint8Array.of(KIND.pose, 0, 0));
    await test.run(11);
    assert.equal(silent.reason, "silent");
    assert.match(hasty.reason!, /before the welcome/);
    assert.match(posing.reason!, /before the welcome/);
    assert.equal(test.room.isEmpty, true);
  });
});

describe("a room", () => {
  it("plays Classic from the moment that someone is in it, and shows it as JSON", async () => {
    const test = await TestRoom.open({ mode: "classic" });
    const ann = await test.player("Ann");
    await test.run(1);
    const hands = createPose();
    placeHands(hands, 500, 600);
    ann.predictor.sendPose(0, hands, 33, test.clock.now());
    await test.run(0.15);
    const { players: [player], balls, colliders: _, tick, ...rest } = test.room.state();
    assert.deepEqual(rest, {
      code: "KQRT",
      mode: "classic",
      game: "classic",
      expiresAt: "2030-01-01T02:00:00.000Z",
      phase: "playing",
      score: 0,
    });
    assert.deepEqual(Object.keys(balls[0]), ["id", "x", "y", "vx", "vy", "r"]);
    assert.deepEqual([balls.length, balls[0].r, tick > 60], [8, 30, true]);
    assert.deepEqual([player.id, player.name, player.input], [1, "Ann", "pointer"]);
    assert.equal(player.joints.l_hand![1], 600);
    assert.deepEqual(player.segments[0], ["l_wrist", "l_hand"]);
  });

  it("lets nobody move another's player", async () => {
    const test = await TestRoom.open();
    await test.player("Ann");
    const bob = await test.player("Bob");
    await test.run(1);
    const hands = createPose();
    placeHands(hands, 500, 600);
    bob.predictor.setSlots([0, 1]);
    for (const slot of [0, 1]) bob.predictor.sendPose(slot, hands, 33, test.clock.now());
    await test.run(0.15);
    assert.deepEqual(test.room.state().players.map((p) => p.segments.length > 0), [false, true]);
  });

  it("closes a connection that sends a broken pose, says why, and plays on", async () => {
    const test = await TestRoom.open();
    const ann = await test.player("Ann");
    const { page } = (await test.player("Bob")).net;
    let reason = "";
    page.onMessage = () => {};
    page.onClose = (why) => reason = why;
    page.send(Uint8Array.of(KIND.pose, 1, 2));
    await test.run();
    assert.match(reason, /^Cannot read pose/);
    assert.equal(ann.net.server.closed, false);
  });

  it("closes a connection that floods it with commands, and no other", async () => {
    const test = await TestRoom.open();
    const ann = await test.player("Ann");
    const bob = await test.player("Bob");
    for (let i = 0; i < 100; i++) bob.setReady(false);
    await test.run();
    assert.deepEqual([ann.net.server.closed, bob.net.server.closed], [false, true]);
  });

  it("sends nothing more to a page that talks but has stopped reading", async () => {
    const test = await TestRoom.open();
    const ann = await test.player("Ann");
    const deaf = await test.player("Deaf");
    const { page, server } = deaf.net;
    page.onMessage = page.close = () => {};
    deaf.net.down = true;
    const churn = async (seconds: number) => {
      for (let i = 0; i < seconds * 2; i++) {
        ann.command({ type: "settings", codeHidden: i % 2 === 0 });
        page.send(encodeControl({ type: "hidden", hidden: false }));
        await test.run(0.5);
      }
    };
    await churn(5);
    const before = server.bytesSent;
    await churn(50);
    assert.equal(server.bytesSent, before);
    await churn(10);
    assert.deepEqual([server.closed, ann.net.server.closed], [true, false]);
  });

  it("holds no timer and writes nothing once it is empty", async () => {
    const test = await TestRoom.open();
    (await test.player("Ann")).dispose();
    await test.run();
    const { saves } = test;
    await test.run(600);
    assert.deepEqual([test.clock.timerCount, test.saves], [0, saves]);
    assert.deepEqual(test.room.state().players, []);
  });

  it("reports its own exception, and sends its pages to dial again", async () => {
    const test = await TestRoom.open({ password: "hush" });
    const ann = await test.player("Ann", { host: true });
    const guard = { mayTryPassword: () => assert.fail("A fault"), onWrongPassword() {} };
    const bob = test.page({ guard });
    await test.run();
    bob.retry("hush");
    await assert.rejects(test.run(), /A fault/);
    assert.deepEqual([ann.status, test.ticker.size], ["reconnecting", 0]);
  });
});
