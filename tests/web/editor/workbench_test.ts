import assert from "node:assert/strict";
import { describe, it } from "@std/testing/bdd";
import { createPiece, LEVELS, packLevel, PIECE_KINDS } from "../../../shared/games/registry.ts";
import { random } from "../../../shared/world/random.ts";
import { gripped, grown, moved, pieceAt, pointOf } from "../../../web/editor/model/geometry.ts";
import { openLatest, openLink } from "../../../web/editor/model/opening.ts";
import { NEW_LEVEL, Workbench } from "../../../web/editor/model/workbench.ts";
import { tryWithBots } from "../../../web/editor/trial/verdict.ts";
import { LevelLibrary } from "../../../web/session/page/level_library.ts";
import { assertNear } from "../../support/assert_near.ts";
import "../../support/english.ts";
import SAVED from "./fixtures/saved_version_1.json" with { type: "json" };

function benchOn(stored = {}) {
  const items = new Map(Object.entries(stored).map(([key, value]) => [key, JSON.stringify(value)]));
  const storage = {
    get length() {
      return items.size;
    },
    key: (index) => [...items.keys()][index],
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, value) => items.set(key, value),
    removeItem: (key) => items.delete(key),
  };
  const bench = new Workbench(new LevelLibrary(() => storage));
  openLatest(bench);
  return { bench, items, storage, pieces: () => bench.level.value.pieces };
}

describe("the workbench", () => {
  it("opens what version 1 saved, and leaves alone what a later release did", () => {
    const later = { "aloft.level.z": { version: 2, savedAt: 2e12, level: {} } };
    const { bench, items, pieces } = benchOn({ ...SAVED, ...later });
    assert.deepEqual([bench.level.value.name, pieces()[0].angle], ["No hoop yet", 45]);
    bench.add("hoop");
    assert.equal(bench.library.list().unreadable, 1);
    assert.deepEqual(JSON.parse(items.get("aloft.level.z")), later["aloft.level.z"]);
  });

  it("undoes and redoes, a run of typing as one step, and saves each state", () => {
    const { bench } = benchOn();
    const savedName = () => bench.library.read(bench.id.value).level.name;
    for (const name of ["R", "Ra", "Ram"]) bench.describe({ name }, "name");
    bench.undo();
    assert.equal(savedName(), "My level");
    bench.redo();
    assert.equal(savedName(), "Ram");
  });

  it("adds, changes and deletes a twin while the mirror is on", () => {
    const { bench, pieces } = benchOn();
    bench.mirror.value = true;
    bench.add("wall");
    for (const x of [960, 400]) bench.change((piece) => ({ ...piece, x, angle: 20 }));
    assert.deepEqual(pieces().slice(1).map(({ x, angle }) => [x, angle]), [[400, 20], [1520, -20]]);
    bench.remove();
    assert.deepEqual(pieces(), NEW_LEVEL.pieces);
  });

  it("saves only what it can open again, and stops at 300 pieces", () => {
    const { bench, pieces } = benchOn();
    const source = { seed: 3 };
    const far = () => (random(source) - 0.5) * 6000;
    for (const kind of PIECE_KINDS) {
      bench.add(kind);
      bench.change((piece) => grown(moved(piece, far(), far()), far()));
    }
    for (let doubling = 0; doubling < 5; doubling++) {
      bench.select(pieces().map((_, index) => index));
      bench.duplicate();
    }
    assert.match(bench.notice.value.text, /up to 300 pieces/);
    assert.equal(pieces().length, 160);
    assert.deepEqual(bench.library.read(bench.id.value).level, bench.level.value);
  });

  it("keeps the work through a bad link, and beside a good one", () => {
    const { bench, pieces } = benchOn();
    bench.add("coin");
    const link = `#level=${packLevel(LEVELS[1])}`;
    openLink(bench, link.slice(0, 60));
    assert.deepEqual([bench.notice.value.isError, pieces().length], [true, 2]);
    openLink(bench, link);
    openLink(bench, link);
    const names = bench.library.list().levels.map(({ level }) => level.name);
    assert.deepEqual(names.sort(), ["My level", "Pinball"]);
  });

  it("goes on, and says so, when storage is full", () => {
    const { bench, storage, pieces } = benchOn();
    storage.setItem = () => assert.fail("Quota exceeded");
    bench.add("coin");
    assert.deepEqual([bench.saving.value, pieces().length], ["failed", 2]);
  });
});

describe("a piece on the board", () => {
  it("keeps its far side in place when a turned one is pulled longer", () => {
    const wall = createPiece("wall", 600, 300, { angle: 30 });
    const pulled = gripped(
      wall,
      { x: 1, y: 0 },
      pointOf(wall, 150, 0),
      pointOf(wall, 250, 40),
      true,
    );
    assert.equal(pulled.width, 400);
    assertNear(pointOf(pulled, -200, 0).x, pointOf(wall, -150, 0).x, 1e-9);
    assertNear(pointOf(pulled, -200, 0).y, pointOf(wall, -150, 0).y, 1e-9);
  });

  it("can be picked from under a larger one", () => {
    const pieces = [createPiece("coin", 600, 300), createPiece("wall", 600, 300, { height: 300 })];
    const picks = [600, 700, 900].map((x) => pieceAt(pieces, { x, y: 300 }, 10));
    assert.deepEqual(picks, [0, 1, undefined]);
  });
});

describe("the bots' verdict", () => {
  it("is yes for a new level, and no once its hoop is walled in", async () => {
    const block = createPiece("wall", 1300, 280, { width: 500, height: 300 });
    const walledIn = { ...NEW_LEVEL, pieces: [...NEW_LEVEL.pieces, block] };
    for (const players of [1, 4]) {
      assert.equal((await tryWithBots(NEW_LEVEL, players)).finished, true);
      assert.equal((await tryWithBots(walledIn, players)).finished, false);
    }
  });
});
