import assert from "node:assert/strict";
import { describe, it } from "@std/testing/bdd";
import type { RoomView } from "../../../shared/protocol/control/messages.ts";
import { Ledger } from "./ledger.ts";

const OTTER = { id: 1, slot: 0, name: "Otter", guest: 1 };

function audit(...views: { scores?: number[]; players?: object[]; best?: object }[]) {
  const ledger = new Ledger();
  for (const { scores = [], players = [OTTER], best = {} } of views) {
    const party = { games: ["keep-up", "rally"], scores };
    ledger.note({ players, party, best } as unknown as RoomView);
  }
  return { seats: ledger.seatsLost, scores: ledger.scoresLost };
}

describe("the chaos benchmark's ledger", () => {
  it("finds nothing lost as one party ends and the next begins", () => {
    assert.deepEqual(audit({}, { scores: [5] }, { scores: [5, 0] }, {}), { seats: 0, scores: 0 });
  });

  it("counts a score that is taken back or changed, and a best that falls", () => {
    assert.equal(audit({ scores: [0] }, {}).scores, 1);
    assert.equal(audit({ scores: [5] }, { scores: [4] }).scores, 1);
    assert.equal(audit({ scores: [5, 2], best: { party: 7 } }, { scores: [5] }).scores, 1);
  });

  it("counts a seat that is gone, or was given again under another id", () => {
    assert.equal(audit({}, { players: [] }).seats, 1);
    assert.equal(audit({}, { players: [{ ...OTTER, id: 2 }] }).seats, 1);
  });
});
