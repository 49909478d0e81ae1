import assert from "node:assert/strict";
import { describe, it } from "@std/testing/bdd";
import { TokenBucket } from "../../../server/rooms/token_bucket.ts";

describe("a token bucket", () => {
  it("gives its burst at once, then its rate, and saves up no more than the burst", () => {
    const bucket = new TokenBucket({ burst: 3, perSecond: 2 });
    assert.deepEqual([0, 0, 0].map((now) => bucket.take(now)), [true, true, true]);
    assert.deepEqual([bucket.wait(0), bucket.wait(400), bucket.wait(500)], [500, 100, 0]);
    assert.deepEqual([bucket.isFull(1499), bucket.isFull(1500)], [false, true]);
    assert.deepEqual([1, 2, 3, 4].map(() => bucket.take(60_000)), [true, true, true, false]);
  });
});
