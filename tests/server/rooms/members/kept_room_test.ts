import assert from "node:assert/strict";
import { describe, it } from "@std/testing/bdd";
import { takePass, writeRolePass } from "../../../../web/net/client/pass.ts";
import { memoryStorage } from "../../../support/rooms/memory_link.ts";
import { TEST_CODE, TestRoom } from "../../../support/rooms/test_room.ts";

const DAY_MS = 24 * 60 * 60 * 1000;
const TOKEN = "a".repeat(32);

async function keptRoom() {
  const test = await TestRoom.open({ keep: true });
  const ann = await test.player("Ann", { host: true });
  const bob = await test.player("Bob");
  return { test, ann, bob };
}

async function nextWeek(test, ...pages) {
  for (const page of pages) page.leave();
  await test.run();
  test.date += 7 * DAY_MS;
  test.restart();
}

describe("a kept room", () => {
  it("expires 180 days after its last use, which asking for its state is not", async () => {
    const { test, ann, bob } = await keptRoom();
    const daysLeft = () => (Date.parse(test.room.state().expiresAt) - test.date) / DAY_MS;
    assert.equal(daysLeft(), 180);
    await nextWeek(test, ann, bob);
    assert.equal(daysLeft(), 173);
    await test.player("Cat");
    assert.equal(daysLeft(), 180);
  });

  it("opens next week in its lobby, with each regular's name and colour saved for them", async () => {
    const { test, ann, bob } = await keptRoom();
    ann.start();
    await test.run(7);
    await nextWeek(test, ann, bob);
    assert.equal(test.room.state().phase, "lobby");
    await test.player("Cat");
    const { room } = await test.player("", { storage: bob.storage });
    assert.deepEqual(room.players.map(({ name, slot }) => [name, slot]), [["Cat", 2], ["Bob", 1]]);
  });

  it("stays its host's, whoever comes first, and lets regulars through its lock", async () => {
    const { test, ann, bob } = await keptRoom();
    ann.command({ type: "settings", locked: true });
    await nextWeek(test, ann, bob);
    const early = await test.player("", { storage: bob.storage });
    await test.run(65);
    early.command({ type: "delete-room" });
    await test.run();
    assert.deepEqual([early.isHost, early.seats.length, early.notice.reason], [
      true,
      1,
      "not-owner",
    ]);
    const owner = await test.player("", { storage: ann.storage });
    assert.deepEqual([owner.isHost, owner.guests.isOwner], [true, true]);
  });

  it("forgets a person who is away, and nobody who is playing", async () => {
    const { test, ann, bob } = await keptRoom();
    const person = bob.seats[0].id;
    ann.command({ type: "forget", person });
    await test.run();
    bob.leave();
    await test.run();
    assert.deepEqual(ann.guests.regulars, [{ id: person, slot: 1, name: "Bob" }]);
    ann.command({ type: "forget", person });
    await test.run();
    assert.deepEqual([ann.guests.regulars, test.stored.includes('"Bob"')], [[], false]);
  });

  it("keeps its regulars however many pass by", async () => {
    const { test, ann, bob } = await keptRoom();
    await nextWeek(test, ann, bob);
    for (let count = 0; count < 140; count++) {
      const page = test.page();
      await test.run();
      page.dispose();
    }
    const { guests } = test.room.record();
    assert.deepEqual([guests.length, guests[0].name, guests[1].name], [128, "Ann", "Bob"]);
  });
});

describe("the link that moves the host's role", () => {
  function open(test) {
    const storage = memoryStorage();
    takePass(storage, TEST_CODE, writeRolePass(TOKEN));
    return test.player("Phone", { storage });
  }

  it("works once, through a lock, and for good", async () => {
    const { test, ann } = await keptRoom();
    ann.command({ type: "settings", locked: true });
    ann.command({ type: "offer-role", token: TOKEN });
    await test.run();
    const [phone, second] = [await open(test), await open(test)];
    test.restart();
    await test.run(5);
    assert.deepEqual([ann.isHost, phone.isHost, phone.guests.isOwner], [false, true, true]);
    assert.equal(second.refusal.reason, "locked");
  });

  it("lapses after ten minutes", async () => {
    const { test, ann, bob } = await keptRoom();
    ann.command({ type: "offer-role", token: TOKEN });
    await test.run();
    for (const page of [ann, bob]) page.dispose();
    await test.run(601);
    await open(test);
    assert.equal((await test.player("", { storage: ann.storage })).isHost, true);
  });
});
