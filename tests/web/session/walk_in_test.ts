import { describe, it } from "@std/testing/bdd";
import assert from "node:assert/strict";
import { WalkIn } from "../../../web/session/walk_in.ts";

/** What is asked for in that many seconds, if the room changes nothing. */
function asked(seated: number[], seen: number[], seconds: number, walkIn = new WalkIn()) {
  return Array.from({ length: seconds * 10 }, () => walkIn.update(seated, seen, 100))
    .filter((people) => people !== undefined);
}

describe("a camera's seats", () => {
  it("gain one on the side where a newcomer stands", () => {
    assert.deepEqual(asked([0], [1, 0], 1), [[1, 0]]);
    assert.deepEqual(asked([0], [0, 1], 1), [[0, 1]]);
    assert.deepEqual(asked([0, 1], [0, 2, 1], 1), [[0, 2, 1]]);
  });

  it("stay as they are when two players cross", () => {
    assert.deepEqual(asked([0, 1], [1, 0], 30), []);
  });

  it("lose that of someone who has been gone for 15 s while another plays on", () => {
    assert.deepEqual(asked([0, 1], [1], 14), []);
    assert.deepEqual(asked([0, 1], [1], 16), [[1]]);
  });

  it("are all kept while everyone is at the door", () => {
    const walkIn = new WalkIn();
    assert.deepEqual(asked([0, 1], [], 300, walkIn), []);
    assert.deepEqual(asked([0, 1], [0], 10, walkIn), []);
  });

  it("are asked of a full room less than once a second", () => {
    assert.ok(asked([0], [0, 1], 10).length < 10);
  });
});
