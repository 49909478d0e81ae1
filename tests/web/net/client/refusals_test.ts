import assert from "node:assert/strict";
import { describe, it } from "@std/testing/bdd";
import { TestRoom } from "../../../support/rooms/test_room.ts";

const SEAT = [{ name: "", input: "pointer" }] as const;

describe("a refusal lasts as long as its cause:", () => {
  it("a full room", async () => {
    const test = await TestRoom.open();
    const ann = await test.player("Ann");
    for (let bot = 0; bot < 7; bot++) ann.command({ type: "add-bot" });
    const late = await test.player("Late");
    ann.command({ type: "settings", codeHidden: true });
    await test.run(30);
    assert.equal(late.notice?.reason, "full");
    ann.command({ type: "remove", player: ann.room!.players[1].id });
    await test.run();
    assert.equal(late.notice, undefined);
  });

  it("a lock, for those inside and outside", async () => {
    const test = await TestRoom.open();
    const ann = await test.player("Ann");
    const inside = test.page();
    await test.run();
    ann.command({ type: "settings", locked: true });
    await test.run();
    inside.join(SEAT);
    const outside = test.page();
    await test.run(20);
    assert.deepEqual([inside.notice?.reason, outside.refusal?.reason], ["locked", "locked"]);
    const answer = outside.retry();
    await test.run();
    assert.equal((await answer)?.reason, "locked");
    ann.command({ type: "settings", locked: false });
    await test.run(3.1);
    assert.deepEqual([inside.notice, outside.refusal], [undefined, undefined]);
  });

  it("a connection that is down", async () => {
    const test = await TestRoom.open();
    const ann = await test.player("Ann");
    ann.vanish();
    await test.run(4);
    ann.command({ type: "settings", locked: true });
    assert.equal(ann.notice?.reason, "offline");
    ann.net.down = false;
    await test.run(1);
    assert.deepEqual([ann.notice, ann.room?.settings.locked], [undefined, false]);
  });
});

describe("a page that was turned away", () => {
  async function settle(test: TestRoom, isDone: () => boolean) {
    // A password is checked off the fake clock.
    while (!isDone()) await Promise.all([test.run(), new Promise((go) => setTimeout(go, 2))]);
  }

  it("sends the password that was typed last, though the network was down", async () => {
    const test = await TestRoom.open({ password: "sesame" });
    let wrong = 0;
    const page = test.page({
      guard: { mayTryPassword: () => true, onWrongPassword: () => wrong++ },
    });
    await settle(test, () => page.status === "refused");
    page.retry("barley");
    await settle(test, () => page.status === "refused");
    await test.run(20);
    page.net.down = true;
    page.retry("oats");
    await test.run(1);
    const answer = page.retry("sesame");
    await test.run(1);
    assert.equal(page.notice?.reason, "offline");
    page.net.down = false;
    await settle(test, () => page.status !== "connecting");
    assert.deepEqual([page.status, wrong], ["connected", 1]);
    assert.equal(await answer, undefined);
  });

  it("stops asking by itself after ten minutes", async () => {
    const test = await TestRoom.open();
    const ann = await test.player("Ann");
    ann.command({ type: "settings", locked: true });
    await test.run();
    ann.dispose();
    const outside = test.page();
    await test.run(590);
    assert.ok(test.clock.timerCount > 0);
    await test.run(20);
    assert.deepEqual([outside.refusal?.reason, test.clock.timerCount], ["locked", 0]);
  });
});
