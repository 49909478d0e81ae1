import assert from "node:assert/strict";
import { describe, it } from "@std/testing/bdd";
import { CLIENT_MESSAGE_TYPES } from "../../../shared/protocol/control/messages.ts";
import { runCampaign } from "./campaign.ts";
import { COMMANDS } from "./commands.ts";

describe("damaged messages", () => {
  it("start from every kind of command", () => {
    const kinds = new Set(["hello", ...COMMANDS.map(({ type }) => type)]);
    assert.deepEqual(kinds, new Set(CLIENT_MESSAGE_TYPES));
  });

  it("crash nothing and make no non-finite number, and the other players play on", async () => {
    const { crashes, nonFinite, honestStalls, ...tried } = await runCampaign(5000, 1);
    assert.deepEqual({ crashes, nonFinite, honestStalls }, {
      crashes: [],
      nonFinite: 0,
      honestStalls: 0,
    });
    assert.ok(tried.decoded > 500 && tried.refused > 500 && tried.damagedBodies > 10);
    assert.ok(tried.claims > 100);
  });
});
