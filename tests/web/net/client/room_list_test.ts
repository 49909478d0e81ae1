import assert from "node:assert/strict";
import { describe, it } from "@std/testing/bdd";
import {
  listRooms,
  recallRoom,
  rememberRoom,
  unlistRoom,
} from "../../../../web/net/client/storage.ts";
import { memoryStorage } from "../../../support/rooms/memory_link.ts";

const NOW = Date.UTC(2030, 0, 1);
const hoursAgo = (hours) => NOW - hours * 60 * 60 * 1000;

describe("my rooms", () => {
  it("are those that can't have expired, the latest first", () => {
    const storage = memoryStorage();
    rememberRoom(storage, "WEEK", { kept: true, usedAt: hoursAgo(168) });
    rememberRoom(storage, "YEAR", { kept: true, usedAt: hoursAgo(8760) });
    rememberRoom(storage, "HOUR", { usedAt: hoursAgo(1) });
    rememberRoom(storage, "NOON", { usedAt: hoursAgo(3) });
    rememberRoom(storage, "GONE", { kept: true, usedAt: NOW });
    rememberRoom(storage, "SEEN", { hostToken: "t" });
    unlistRoom(storage, "GONE");
    assert.deepEqual(listRooms(storage, NOW).map(({ code }) => code), ["HOUR", "WEEK"]);
  });

  it("keep a kept room's token through many other rooms", () => {
    const storage = memoryStorage();
    rememberRoom(storage, "KEPT", { kept: true, hostToken: "mine" });
    for (let room = 0; room < 50; room++) rememberRoom(storage, `R${room}`, { hostToken: "t" });
    assert.equal(recallRoom(storage, "KEPT").hostToken, "mine");
  });
});
