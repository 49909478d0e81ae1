import { describe, it } from "@std/testing/bdd";
import { dancerAt } from "../../../web/pose/drawn/dance.ts";
import { drawnJoints } from "../../../web/pose/drawn/person.ts";
import { assertNear } from "../../support/assert_near.ts";
import { lagMs } from "../feel/measures.ts";
import { danceTrace } from "./dance.ts";

describe("the lag over a dance", () => {
  it("is the delay with which the hand is drawn, whichever half comes first", () => {
    for (const [delayMs, first] of [[40, 2], [260, 3]]) {
      const changes = [0, 1, 2].map((n) => ({
        atMs: (first + n) * 2000,
        isUp: (first + n) % 2 === 0,
      }));
      const samples = Array.from({ length: 600 }, (_, n) => {
        const { tip } = drawnJoints(dancerAt((n * 20 - delayMs) / 1000), "left");
        return { atMs: n * 20, y: 900 + tip.y * 600 / 350 };
      });
      assertNear(lagMs([danceTrace(changes, samples)]), delayMs, 3);
    }
  });
});
