import assert from "node:assert/strict";
import { describe, it } from "@std/testing/bdd";
import { cardsOf } from "../../../../../shared/protocol/cards/menus.ts";
import { ALL_OPTIONS, OPTIONS } from "../../../../../shared/protocol/cards/options.ts";
import { POSTURES, Sitter } from "../../../../support/rooms/at_cards.ts";
import { TestRoom } from "../../../../support/rooms/test_room.ts";

async function lobby() {
  const test = await TestRoom.open();
  const ann = await Sitter.join(test, "Ann");
  return { test, ann, room: () => ann.page.room! };
}

async function watcher(test: TestRoom) {
  const page = test.page();
  page.join([], "Wes");
  await test.run();
  return page;
}

describe("a player's cards", () => {
  it("offer every option on some page", () => {
    const offered = Object.keys(OPTIONS).flatMap((name) =>
      ALL_OPTIONS.flatMap((_, page) =>
        cardsOf({ name: name as keyof typeof OPTIONS, page, hasOwnList: true })
      )
    );
    const ids = offered.flatMap((card) => card.kind === "vote" ? [card.option.id] : []);
    assert.deepEqual([...new Set(ids)], ALL_OPTIONS.map(({ id }) => id));
  });

  it("set the game, difficulty and length from a chair at one side, and make nobody ready", async () => {
    const { test, ann, room } = await lobby();
    ann.offset = -500;
    await test.run(1.5);
    await ann.choose("games", "game/hoops", "difficulties", "difficulty/easy");
    await ann.choose("lengths", "length/120");
    await test.run(1);
    const { mode, difficulty, roundSeconds } = room().settings;
    assert.deepEqual([mode, difficulty, roundSeconds], ["hoops", "easy", 120]);
    assert.equal(room().phase, "lobby");
    await ann.hold(POSTURES.oneHandUp, 1.4);
    assert.deepEqual([room().phase, room().game, room().votes], ["countdown", "hoops", []]);
  });

  it("take no notice of a passing hand, two arms out, or a hand that stays where it was", async () => {
    const { test, ann, room } = await lobby();
    await ann.hold(ann.reachFor("games"), 0.8);
    await ann.hold(POSTURES.armsOut, 2);
    assert.equal(ann.cards?.menu.name, "home");
    await ann.hold(ann.reachFor("games"), 5);
    assert.deepEqual([ann.cards?.menu.name, room().votes, room().phase], ["games", [], "lobby"]);
    await test.run(6);
    assert.equal(ann.cards?.menu.name, "home");
  });

  it("fold up while two stand close, but stay open for one who is choosing", async () => {
    const { test, ann } = await lobby();
    const bob = await Sitter.join(test, "Bob");
    const menusWithBobAt = async (offset: number) => {
      bob.offset = offset;
      await test.run(1.5);
      return [ann.cards?.menu.name, bob.cards?.menu.name];
    };
    assert.deepEqual(await menusWithBobAt(-100), ["home", "home"]);
    assert.deepEqual(await menusWithBobAt(-400), ["folded", "folded"]);
    assert.deepEqual(await menusWithBobAt(0), ["home", "home"]);
    await ann.choose("games");
    assert.deepEqual(await menusWithBobAt(-400), ["games", undefined]);
  });

  it("fold up in a crowd, and open within reach even at the arena's side", async () => {
    const { test, ann, room } = await lobby();
    const bob = await Sitter.join(test, "Bob");
    for (let bots = 0; bots < 6; bots++) ann.page.command({ type: "add-bot" });
    await test.run(2);
    await ann.choose("home");
    assert.equal(bob.cards, undefined);
    await ann.choose("difficulties", "difficulty/hard");
    await test.run(1);
    assert.deepEqual([room().settings.difficulty, bob.cards?.menu.name], ["hard", "folded"]);
  });
});

describe("a raised hand", () => {
  it("is not ready while it is the one that its player came in with, or is batting", async () => {
    const { ann, room } = await lobby();
    await ann.hold(POSTURES.oneHandUp, 2);
    for (let swing = 0; swing < 6; swing++) {
      ann.posture = [POSTURES.resting[0], [swing % 2 ? 0.2 : -0.1, -0.3]];
      await ann.test.run(0.5);
    }
    assert.equal(room().phase, "lobby");
    await ann.hold(POSTURES.oneHandUp, 1.4);
    assert.equal(room().phase, "countdown");
  });
});

describe("votes", () => {
  it("go by the most, watchers' too, with a tie to what is set, and leave with their voters", async () => {
    const { test, ann, room } = await lobby();
    const [wes, wyn] = [await watcher(test), await watcher(test)];
    await ann.choose("games", "game/rally");
    for (const _ of [1, 2]) wes.command({ type: "vote", option: "game/hoops" });
    await test.run(1.1);
    assert.equal(room().settings.mode, "rally");
    wyn.command({ type: "vote", option: "game/hoops" });
    await test.run(1.1);
    assert.equal(room().settings.mode, "hoops");
    assert.deepEqual(room().votes, [
      { option: "game/rally", slots: [0], others: 0 },
      { option: "game/hoops", slots: [], others: 2 },
    ]);
    for (const page of [wes, wyn]) page.leave();
    await test.run(1.1);
    assert.equal(room().settings.mode, "rally");
  });

  it("give way to the host's controls, and are refused once the host keeps the choice", async () => {
    const { test, ann, room } = await lobby();
    const bob = await Sitter.join(test, "Bob");
    await test.run(1);
    await bob.choose("games", "game/rally");
    ann.page.command({ type: "settings", mode: "meadow" });
    await test.run(2);
    ann.page.command({ type: "settings", hostChooses: true });
    await test.run();
    bob.page.command({ type: "vote", option: "game/hoops" });
    ann.page.command({ type: "vote", option: "game/chess" });
    await test.run(2);
    assert.deepEqual([room().settings.mode, bob.cards], ["meadow", undefined]);
    assert.equal(bob.page.notice?.reason, "not-host");
    assert.equal(ann.page.notice!.detail, "not-on-offer");
  });

  it("end a party only when most of its players have said that they are sure", async () => {
    const { test, ann, room } = await lobby();
    const bob = await Sitter.join(test, "Bob");
    ann.page.command({ type: "settings", roundSeconds: 15, difficulty: "cant-lose" });
    ann.page.start();
    await test.run(25.5);
    for (const { page } of [ann, bob]) page.command({ type: "vote", option: "game/rally" });
    await bob.choose("games", "game/rally", "cancel");
    await bob.choose("games", "game/rally", "confirm");
    await ann.choose("games", "game/rally");
    assert.deepEqual([room().phase, room().party?.scores.length], ["results", 1]);
    await ann.choose("confirm");
    await test.run(1);
    assert.deepEqual([room().phase, room().party, room().settings.mode], ["lobby", null, "rally"]);
  });
});
