import assert from "node:assert/strict";
import { describe, it } from "@std/testing/bdd";
import { Cheers } from "../../../server/rooms/cheers.ts";
import { TestRoom } from "../../support/rooms/test_room.ts";

describe("a cheer", () => {
  it("reaches the players with its watcher's name, and is not for players to make", async () => {
    const test = await TestRoom.open();
    const ann = await test.player("Ann");
    const wes = test.page();
    wes.join([], "Wes");
    await test.run();
    wes.command({ type: "cheer" });
    await test.run();
    ann.command({ type: "cheer" });
    await test.run();
    assert.deepEqual([ann.cheer?.name, ann.name], ["Wes", "Ann"]);
  });

  it("is held to one in two seconds for a watcher, and two a second for a crowd", () => {
    function allowedInAMinute(watchers: number) {
      const cheers = new Cheers();
      const guests = Array.from({ length: watchers }, () => ({}));
      let allowed = 0;
      for (let now = 0; now <= 60_000; now += 100) {
        allowed += guests.filter((guest) => cheers.allow(guest, now)).length;
      }
      return allowed;
    }
    assert.deepEqual([allowedInAMinute(1), allowedInAMinute(50)], [2 + 30, 6 + 120]);
  });
});
