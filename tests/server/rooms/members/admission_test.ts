import assert from "node:assert/strict";
import { scryptSync } from "node:crypto";
import { describe, it } from "@std/testing/bdd";
import { Client } from "../../../../server/rooms/members/client.ts";
import { Password } from "../../../../server/rooms/members/password.ts";
import { createRecord } from "../../../../server/rooms/new_record.ts";
import { FakeClock } from "../../../support/fake_clock.ts";
import { memoryLink } from "../../../support/rooms/memory_link.ts";
import { type TestPage, TestRoom } from "../../../support/rooms/test_room.ts";

const pages = (test: TestRoom, length: number) => Array.from({ length }, () => test.page());
const refusals = (pages: TestPage[]) => pages.flatMap((page) => page.refusal?.reason ?? []);
const newClient = () => new Client(memoryLink(new FakeClock()).server, undefined, 0);

describe("a room with 100 watchers", () => {
  it("seats a newcomer, and sends away one who only watches after two minutes", async () => {
    const test = await TestRoom.open();
    const watchers = pages(test, 100);
    await test.run();
    const [ann, idler] = pages(test, 2);
    await test.run(1);
    ann.join([{ name: "Ann", input: "pointer" }]);
    await test.run(1);
    assert.deepEqual([ann.seats.length, idler.status], [1, "connected"]);
    for (let seconds = 0; seconds < 120; seconds += 4) {
      test.clock.stall(3900);
      await test.run(0.1);
    }
    await test.run(1);
    assert.deepEqual([refusals([...watchers, ann]), refusals([idler])], [[], ["crowded"]]);
  });

  it("holds 16 more at most, and makes way for the newest", async () => {
    const test = await TestRoom.open();
    const all = pages(test, 118);
    await test.run(0.6);
    assert.deepEqual(refusals(all.slice(100, 102)), ["crowded", "crowded"]);
    assert.equal(refusals(all).length, 2);
  });

  it("turns a newcomer away when no seat is free, but not a player who is coming back", async () => {
    const test = await TestRoom.open();
    const ann = await test.player("Ann");
    for (let more = 0; more < 7; more++) await test.player("");
    ann.dispose();
    const watchers = pages(test, 101);
    await test.run(0);
    const back = test.page({ storage: ann.storage });
    await test.run(0);
    assert.deepEqual(refusals(watchers), ["crowded"]);
    assert.equal(back.seats.length, 1);
  });
});

describe("a password", () => {
  it("that takes minutes to be checked does not make its guest overdue", () => {
    const [silent, waiting] = [newClient(), newClient()];
    waiting.greeted = true;
    assert.deepEqual([silent.isOverdue(300_000), waiting.isOverdue(300_000)], [true, false]);
  });

  it("is checked after one hash of each other room, however many those have waiting", async () => {
    const open = async () =>
      new Password((await createRecord({ code: "A", password: "a" })).record);
    const [busy, calm] = [await open(), await open()];
    let done = 0;
    const crowd = Array.from({ length: 30 }, () => busy.check(newClient(), "a").then(() => done++));
    await calm.check(newClient(), "a");
    assert.ok(done <= 2, `${done} went first`);
    await Promise.all(crowd);
  });

  it("that was stored with scrypt still lets guests in, and costs that only once", async () => {
    const { record } = await createRecord({ code: "KQRT" });
    const stored = `scrypt:salt:${scryptSync("sesame", "salt", 32).toString("base64url")}`;
    record.passwordHash = stored;
    const password = new Password(record);
    assert.equal((await password.check(newClient(), "barley"))?.reason, "password-wrong");
    assert.equal(record.passwordHash, stored);
    assert.equal(await password.check(newClient(), "sesame"), undefined);
    assert.match(record.passwordHash, /^pbkdf2:/);
    assert.equal(await password.check(newClient(), "sesame "), undefined);
    assert.equal((await password.check(newClient(), "barley"))?.reason, "password-wrong");
  });
});
