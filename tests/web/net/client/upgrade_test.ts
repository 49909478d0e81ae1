import assert from "node:assert/strict";
import { describe, it } from "@std/testing/bdd";
import { hashToken } from "../../../../server/rooms/members/secrets.ts";
import { memoryStorage } from "../../../support/rooms/memory_link.ts";
import { TestRoom } from "../../../support/rooms/test_room.ts";

const read = (path: string) => JSON.parse(Deno.readTextFileSync(new URL(path, import.meta.url)));

/** What four browsers held under `aloft.rooms` when the first release stopped. Never edited. */
const BROWSERS = read("./fixtures/rooms_version_1.json");

/** The version 1 record, as those browsers would have left it: locked, and with a password. */
async function upgradedRoom({ host }: { host: number }) {
  const record = read("../../../server/store/fixtures/version_1.json");
  const hashOf = (browser: string, role: string) =>
    hashToken(BROWSERS[browser].rooms.KQRT[role].token);
  const guests = [["zoe", "player"], ["otter", "player"], ["otter", "screen"], ["tv", "screen"], [
    "removed",
    "screen",
  ]].map(([browser, role], index) => ({
    id: index + 1,
    tokenHash: hashOf(browser, role),
    founder: false,
    played: role === "player",
  }));
  const test = await TestRoom.open();
  test.stored = JSON.stringify({
    ...record,
    settings: { ...record.settings, locked: true },
    guests,
    nextGuest: 6,
    host,
    handedOver: true,
    bans: [hashOf("removed", "player")],
  });
  test.restart();
  const open = (browser: string, ...roles: string[]) => {
    const storage = memoryStorage();
    storage.setItem("aloft.rooms", JSON.stringify(BROWSERS[browser]));
    return roles.map((role) => test.page({ storage, screen: role === "screen" }));
  };
  return { test, open };
}

describe("after the upgrade from version 1", () => {
  it("a player has the same seat and is still the host", async () => {
    const { test, open } = await upgradedRoom({ host: 1 });
    const [[otter], [zoe]] = [open("otter", "player"), open("zoe", "player")];
    await test.run(5);
    const seats = [zoe, otter].map(({ seats: [{ id, slot, name }] }) => [id, slot, name]);
    assert.deepEqual(seats, [[1, 0, "Zoë"], [2, 1, "水獺 🦦"]]);
    assert.deepEqual([zoe.isHost, otter.isHost], [true, false]);
  });

  it("a browser that was only the big screen is still the host", async () => {
    const { test, open } = await upgradedRoom({ host: 4 });
    const [[zoe], [tv]] = [open("zoe", "player"), open("tv", "screen")];
    await test.run(5);
    assert.deepEqual([tv.isHost, zoe.isHost], [true, false]);
  });

  for (const roles of [["player", "screen"], ["screen", "player"]]) {
    it(`a player and a screen in one browser are one guest, ${roles[0]} first`, async () => {
      const { test, open } = await upgradedRoom({ host: 3 });
      open("zoe", "player");
      const pages = open("otter", ...roles);
      await test.run(5);
      assert.deepEqual(pages.map((page) => [page.guest, page.isHost]), [[2, true], [2, true]]);
      assert.deepEqual(pages.flatMap((page) => page.seats.map(({ id }) => id)), [2]);
    });
  }

  it("a ban holds for the screen that had slipped past it, and can be undone", async () => {
    const { test, open } = await upgradedRoom({ host: 1 });
    const [zoe] = open("zoe", "player");
    const pages = open("removed", "screen", "player");
    await test.run();
    assert.deepEqual(pages.map((page) => page.refusal?.reason), ["removed", "removed"]);
    zoe.command({ type: "unban", guest: zoe.guests.removed[0].id });
    await test.run(4);
    assert.deepEqual(pages.map((page) => page.status), ["connected", "connected"]);
  });
});
