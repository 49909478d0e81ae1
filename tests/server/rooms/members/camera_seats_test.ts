import assert from "node:assert/strict";
import { describe, it } from "@std/testing/bdd";
import { createPose } from "../../../../shared/body/pose.ts";
import { JOINT } from "../../../../shared/body/skeleton.ts";
import { takeSeatKey, writeSeatKey } from "../../../../web/net/client/seat_key.ts";
import { memoryStorage } from "../../../support/rooms/memory_link.ts";
import { TEST_CODE, type TestPage, TestRoom } from "../../../support/rooms/test_room.ts";

const KEY = "0123456789abcdef0123456789abcdef";

const people = (...persons: number[]) =>
  persons.map((person) => ({ name: "", input: "camera" as const, person }));
const seatsOf = ({ seats }: TestPage) => seats.map(({ id, slot, name }) => ({ id, slot, name }));
const lanes = ({ room }: TestPage) => room!.players.map(({ name }) => name);

async function family(test: TestRoom) {
  const page = test.page({ host: true });
  page.join(["Mum", "Pip", "Gran"].map((name) => ({ name, input: "camera" })));
  await test.run();
  return page;
}

describe("people at one camera", () => {
  it("each leave without the others, and have their name and colour again, after a reload too", async () => {
    const test = await TestRoom.open();
    const first = await family(test);
    const [mum, pip, gran] = seatsOf(first);
    first.join(people(2));
    await test.run();
    assert.deepEqual(seatsOf(first), [gran]);

    first.dispose();
    test.restart();
    const page = test.page({ storage: first.storage });
    await test.run();
    assert.deepEqual(seatsOf(page), [gran]);
    await test.player("Cousin");
    page.join(people(0, 1, 2));
    await test.run();
    assert.deepEqual(seatsOf(page), [mum, pip, gran]);
  });

  it("get a lane on the side where they walk in", async () => {
    const test = await TestRoom.open();
    await test.player("Left");
    const page = await test.player("Mum", { input: "camera" });
    await test.player("Right");
    page.join([{ name: "Pip", input: "camera", person: 1 }, ...people(0)]);
    await test.run();
    assert.deepEqual(lanes(page), ["Left", "Pip", "Mum", "Right"]);
  });

  it("can't have two seats for one person", async () => {
    const test = await TestRoom.open();
    const page = await family(test);
    const answer = page.join(people(1, 1));
    await test.run();
    assert.equal((await answer)!.detail, "same-person");
    assert.equal(page.seats.length, 3);
  });

  it("are waited for only while they are in the picture", async () => {
    const test = await TestRoom.open();
    const page = await family(test);
    const cousin = await test.player("Cousin");
    await test.run(1);
    const pose = createPose();
    pose.seen = 1 << JOINT.head;
    page.predictor.sendPose(1, pose, 33, test.clock.now());
    await test.run(1);
    assert.deepEqual(page.room!.players.map(({ isVoter }) => isVoter), [false, true, false, true]);
    cousin.setReady(true);
    await test.run(1);
    assert.equal(page.room!.phase, "lobby");
    await test.run(2);
    assert.equal(page.room!.phase, "countdown");
  });

  it("have their hints shown on every screen, and can't give anyone else one", async () => {
    const test = await TestRoom.open();
    const page = await family(test);
    const cousin = await test.player("Cousin", { input: "camera" });
    const tv = test.page({ screen: true });
    page.setHints([{ slot: 1, hint: "backlit" }, { slot: cousin.seats[0].slot, hint: "nobody" }]);
    const hints = () => tv.room!.players.map(({ hint }) => hint);
    await test.run();
    assert.deepEqual(hints(), [null, "backlit", null, null]);
    test.restart();
    await test.run(3);
    assert.deepEqual(hints(), [null, "backlit", null, null]);
  });
});

describe("a phone that scans a laptop's offer of its seats", () => {
  async function scan(test: TestRoom, storage = memoryStorage()) {
    takeSeatKey(storage, TEST_CODE, writeSeatKey(KEY));
    const phone = test.page({ storage });
    await test.run();
    return phone;
  }

  it("has those very seats, in a locked room too, while the laptop watches and stays host", async () => {
    const test = await TestRoom.open({ password: "secret" });
    const laptop = await family(test);
    const seats = seatsOf(laptop);
    laptop.command({ type: "settings", locked: true });
    laptop.offerSeats(KEY);
    await test.run();
    const phone = await scan(test);
    assert.deepEqual([seatsOf(phone), phone.joined, phone.isHost], [seats, true, false]);
    assert.deepEqual([laptop.wanted, laptop.joined, laptop.isHost], [[], true, true]);
    assert.equal((await scan(test)).refusal?.reason, "locked");

    test.restart();
    await test.run(3);
    assert.deepEqual([seatsOf(phone), seatsOf(laptop)], [seats, []]);
  });

  it("gives up a seat of its own for them", async () => {
    const test = await TestRoom.open();
    const laptop = await family(test);
    const before = await test.player("Thumbs");
    before.dispose();
    laptop.offerSeats(KEY);
    await test.run();
    const phone = await scan(test, before.storage);
    assert.deepEqual([lanes(phone), phone.seats.length], [["Mum", "Pip", "Gran"], 3]);
  });

  it("gets nothing once the offer is taken back, and is told why", async () => {
    const test = await TestRoom.open();
    const laptop = await family(test);
    laptop.offerSeats(KEY);
    laptop.offerSeats(null);
    await test.run();
    const phone = await scan(test);
    assert.deepEqual([phone.joined, laptop.seats.length], [false, 3]);
    assert.equal(phone.notice!.detail, "stale-offer");
  });
});
