import assert from "node:assert/strict";
import { describe, it } from "@std/testing/bdd";
import { levelsIn } from "../../../../shared/games/hoops/level/config.ts";
import { echoSite } from "../../../support/servers/echo_site.ts";
import { fullLevel } from "../../../support/world/random_levels.ts";

const post = (body: object) => ({ method: "POST", body: JSON.stringify(body, null, 2) });

describe('"levels" in a new room', () => {
  it("takes 20 full levels, again and again", async () => {
    const made = [];
    const create = (wanted) => Promise.resolve({ code: "KQRT", hostToken: `${made.push(wanted)}` });
    await using site = await echoSite({ create });
    for (const count of [20, 1, 1, 1, 1, 1]) {
      const answer = await site.ask("/api/rooms", post({ levels: Array(count).fill(fullLevel()) }));
      assert.equal(answer.status, 201);
    }
    assert.deepEqual(
      levelsIn(made[0].levels).map(({ pieces }) => pieces.length),
      Array(20).fill(300),
    );
  });

  it("is refused with the level, the piece and the field named, or past a limit", async () => {
    await using site = await echoSite();
    const good = { version: 1, pieces: [{ kind: "hoop", x: 9, y: 9 }] };
    const bad = { version: 1, pieces: [{ kind: "hoop", x: 9, y: "9" }] };
    const cases = [
      [[good, bad], 400, /level 2: in piece 1 \(hoop\), "y" should be a number/],
      [good, 400, /"levels" should be a list/],
      [Array(21).fill(good), 400, /21 levels, and a room takes 1 to 20/],
      [["x".repeat(2_200_000)], 413, /2097152 with "levels"/],
    ];
    for (const [levels, status, message] of cases) {
      const answer = await fetch(`${site.url}/api/rooms`, post({ levels }));
      assert.equal(answer.status, status);
      assert.match((await answer.json()).error, message);
    }
  });
});
