import assert from "node:assert/strict";
import { describe, it } from "@std/testing/bdd";
import { runCampaign } from "./campaign.ts";

describe("damaged messages", () => {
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
