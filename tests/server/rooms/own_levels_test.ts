import assert from "node:assert/strict";
import { describe, it } from "@std/testing/bdd";
import { levelsIn, readLevels } from "../../../shared/games/hoops/level/config.ts";
import { levelParts } from "../../../shared/protocol/control/level_parts.ts";
import { randomLevel } from "../../support/world/random_levels.ts";
import { TestRoom } from "../../support/rooms/test_room.ts";

const WALL = {
  kind: "wall",
  shape: "box",
  x: 600,
  y: 240,
  width: 400,
  height: 30,
  angle: 20,
  solid: true,
};
const COIN = { kind: "coin", shape: "circle", x: 960, y: 200, radius: 24, solid: false };
const FUNNEL = {
  version: 1,
  name: "Funnel",
  pieces: [{ kind: "hoop", x: 1500, y: 300 }, WALL, COIN],
};

async function send(test, page, packed) {
  for (const part of levelParts(packed)) {
    page.command(part);
    await test.run(0.1);
  }
}

const piecesIn = (test) =>
  test.room.state().colliders.filter(({ kind }) => kind === "wall" || kind === "coin");

describe("a room's own levels", () => {
  it("are played in a playlist, shown in its state, and outlive a restart", async () => {
    const test = await TestRoom.open({ playlist: ["hoops"], levels: readLevels([FUNNEL]) });
    const host = await test.player("Ada", { host: true });
    host.command({ type: "start" });
    await test.run(1);
    assert.deepEqual(piecesIn(test), [WALL, COIN]);
    assert.equal(levelsIn(host.predictor.confirmed.config)[0].name, "Funnel");
    test.restart();
    assert.deepEqual(piecesIn(test), [WALL, COIN]);
  });

  it("come from the host in parts, up to the largest set, and can be given up", async () => {
    const test = await TestRoom.open({ mode: "hoops" });
    const host = await test.player("Ada", { host: true });
    const list = Array.from({ length: 20 }, (_, n) => randomLevel(n, 300, 0));
    await send(test, host, readLevels(list).levels);
    assert.deepEqual(host.room.levels, list.map(({ name }) => name));
    await send(test, host, []);
    assert.deepEqual([host.room.levels, JSON.parse(test.stored).configs], [[], {}]);
  });

  it("stay as they are when a guest sends others, or the host's are wrong or too frequent", async () => {
    const test = await TestRoom.open({ mode: "hoops", levels: readLevels([FUNNEL]) });
    const host = await test.player("Ada", { host: true });
    const guest = await test.player("Bo");
    await send(test, guest, []);
    assert.equal(guest.notice.reason, "not-host");
    host.command({ type: "levels", at: 5, total: 9, text: "abcd" });
    await test.run();
    assert.equal(host.notice.detail, "levels-lost");
    await send(test, host, ["abcd"]);
    assert.deepEqual(host.notice.fault, { rule: "cutLink", level: 1 });
    for (let tries = 0; tries < 5; tries++) await send(test, host, ["abcd"]);
    assert.equal(host.notice.detail, "levels-too-soon");
    assert.deepEqual(host.room.levels, ["Funnel"]);
  });
});
