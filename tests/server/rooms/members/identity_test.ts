import assert from "node:assert/strict";
import { describe, it } from "@std/testing/bdd";
import { placeHands } from "../../../../shared/body/hands.ts";
import { createPose } from "../../../../shared/body/pose.ts";
import { type TestPage, TestRoom, type TestRoomOptions } from "../../../support/rooms/test_room.ts";

async function annAndBob(options?: TestRoomOptions) {
  const test = await TestRoom.open(options);
  const ann = await test.player("Ann", { host: true });
  const bob = await test.player("Bob");
  return { test, ann, bob };
}

const names = (guests: readonly { name: string }[]) => guests.map(({ name }) => name);

describe("a ban", () => {
  it("holds for every page of that browser, open or opened later", async () => {
    const { test, ann, bob } = await annAndBob();
    const open = test.page({ storage: bob.storage, screen: true });
    await test.run();
    ann.command({ type: "remove", player: bob.seats[0].id });
    await test.run();
    const later = test.page({ storage: bob.storage, screen: true });
    await test.run(10);
    assert.deepEqual(
      [bob, open, later].map((page) => page.refusal?.reason),
      Array(3).fill("removed"),
    );
    assert.deepEqual(ann.guests.screens, []);
  });

  it("can be put on a watcher or a big screen, which the host alone sees listed", async () => {
    const { test, ann, bob } = await annAndBob();
    const [watcher, screen] = [test.page(), test.page({ screen: true })];
    watcher.join([], "Wes");
    await test.run();
    assert.deepEqual(ann.guests, {
      isOwner: true,
      regulars: [],
      watchers: [{ id: watcher.guest, name: "Wes" }],
      screens: [{ id: screen.guest, name: "" }],
      removed: [],
    });
    assert.deepEqual(bob.guests.watchers, []);
    for (const page of [watcher, screen]) ann.command({ type: "ban", guest: page.guest! });
    await test.run();
    assert.deepEqual([watcher.refusal?.reason, screen.refusal?.reason], ["removed", "removed"]);
    assert.deepEqual(names(ann.guests.removed), ["", "Wes"]);
  });

  it("can be undone after a restart, through a lock, and the player is back unasked", async () => {
    const { test, ann, bob } = await annAndBob();
    const before = bob.seats;
    ann.command({ type: "remove", player: before[0].id });
    ann.command({ type: "settings", locked: true });
    await test.run();
    test.restart();
    await test.run(1);
    ann.command({ type: "unban", guest: ann.guests.removed[0].id });
    await test.run(3.1);
    assert.deepEqual([bob.status, ann.room?.players[1]], ["connected", before[0]]);
    assert.deepEqual(ann.guests.removed, []);
  });
});

describe("the host's role", () => {
  it("can be given to the TV or a watcher, and the list goes with it", async () => {
    const { test, ann } = await annAndBob();
    const [watcher, screen] = [test.page(), test.page({ screen: true })];
    watcher.join([], "Wes");
    await test.run();
    ann.command({ type: "hand-over", guest: screen.guest! });
    await test.run();
    assert.deepEqual([ann.isHost, screen.isHost, names(screen.guests.watchers)], [false, true, [
      "Wes",
    ]]);
    screen.command({ type: "hand-over", guest: watcher.guest! });
    await test.run(10);
    assert.deepEqual([screen.isHost, watcher.isHost], [false, true]);
  });

  it("passes to a screen that the host let in, before a player who came while they were away", async () => {
    const test = await TestRoom.open();
    const ann = await test.player("Ann", { host: true });
    const screen = test.page({ screen: true });
    await test.run();
    ann.dispose();
    const stranger = await test.player("Stranger");
    await test.run(4);
    assert.deepEqual([screen.isHost, stranger.isHost], [true, false]);
  });

  for (const isOnline of [true, false]) {
    it(`is not taken back by a maker who left ${isOnline ? "online" : "offline"}`, async () => {
      const { test, ann, bob } = await annAndBob();
      if (!isOnline) ann.vanish();
      await test.run(9);
      ann.leave();
      await test.run();
      const seen = new Set();
      bob.subscribe(() => seen.add(bob.isHost));
      const back = test.page({ storage: ann.storage });
      await test.run();
      assert.deepEqual([back.joined, names(bob.room!.players)], [false, ["Bob"]]);
      back.join([{ name: "", input: "pointer" }]);
      await test.run();
      test.restart();
      await test.run(5);
      assert.deepEqual([back.isHost, [...seen], names(back.seats)], [false, [true], ["Ann"]]);
    });
  }

  it("stays with a browser until its last page leaves", async () => {
    const { test, ann, bob } = await annAndBob();
    const screen = test.page({ storage: ann.storage, screen: true });
    await test.run();
    ann.leave();
    await test.run(5);
    assert.deepEqual([screen.isHost, names(bob.room!.players)], [true, ["Bob"]]);
    screen.leave();
    await test.run();
    assert.equal(bob.isHost, true);
  });

  it("can be had again in a locked room that its only host left", async () => {
    const test = await TestRoom.open();
    const ann = await test.player("Ann", { host: true });
    ann.command({ type: "settings", locked: true });
    ann.leave();
    await test.run();
    assert.equal((await test.player("Ann", { storage: ann.storage })).isHost, true);
  });
});

describe("a guest", () => {
  /** Holds the hands on a ball until they have touched one. */
  async function touch(test: TestRoom, page: TestPage) {
    const hits = () => test.room.state().players.find(({ id }) => id === page.seats[0].id)!.hits;
    const hands = createPose();
    for (let tries = 0; hits() === 0; tries++) {
      assert.ok(tries < 600, "No touch");
      const [ball] = test.room.state().balls;
      if (ball) placeHands(hands, ball.x, ball.y + 60);
      page.predictor.sendPose(page.seats[0].slot, hands, 33, test.clock.now());
      await test.run(0.033);
    }
    await test.run(0.5);
    return hits();
  }

  for (const mode of ["classic", "keep-up"] as const) {
    it(`keeps name, colour and touches in ${mode} through watching, a newcomer and a restart`, async () => {
      const { test, ann, bob } = await annAndBob({ mode });
      ann.command({ type: "settings", difficulty: "cant-lose" });
      ann.start();
      await test.run(6);
      const [seat] = bob.seats;
      const hits = await touch(test, bob);
      bob.join([]);
      await test.run();
      const newcomer = await test.player("Bob");
      assert.deepEqual(newcomer.seats.map(({ slot, name }) => [slot, name]), [[2, "Bob 2"]]);
      test.restart();
      await test.run(1);
      bob.join([{ name: "", input: "pointer" }]);
      await test.run();
      assert.deepEqual(bob.seats, [seat]);
      assert.deepEqual(test.room.state().players.map((player) => player.hits), [0, 0, hits]);
    });
  }

  it("keeps the second person at the camera too, but not the demo's figure", async () => {
    const { test, ann, bob } = await annAndBob();
    const camera = (...names: string[]) =>
      names.map((name) => ({ name, input: "camera" as const }));
    ann.join(camera("", "Kid"));
    bob.join([{ name: "", input: "pointer" }, ...camera("Demo")]);
    await test.run();
    const before = ann.seats;
    for (const people of [camera(""), camera("", "")]) {
      for (const page of [ann, bob]) page.join(people);
      await test.run();
    }
    assert.deepEqual(ann.seats, before);
    assert.deepEqual(bob.seats.map(({ name }) => name === "Demo"), [false, false]);
  });

  it("can take another name, playing or watching", async () => {
    const { test, ann, bob } = await annAndBob();
    bob.join([{ name: "Robert", input: "pointer" }]);
    await test.run();
    assert.deepEqual(names(ann.room!.players), ["Ann", "Robert"]);
    bob.join([], "Bobby");
    await test.run();
    assert.deepEqual([names(ann.guests.watchers), bob.name], [["Bobby"], "Bobby"]);
  });

  it("counts as watching once it chooses to, and again after a reload", async () => {
    const { test, ann } = await annAndBob();
    const page = test.page();
    await test.run();
    assert.equal(ann.room?.watchers, 0);
    page.join([]);
    await test.run();
    page.dispose();
    test.page({ storage: page.storage });
    await test.run();
    assert.equal(ann.room?.watchers, 1);
  });

  it("loses a seat whose page has gone, though its big screen stays", async () => {
    const { test, ann, bob } = await annAndBob();
    test.page({ storage: bob.storage, screen: true });
    bob.dispose();
    await test.run(1);
    assert.equal(ann.room?.players[1].connected, false);
    await test.run(60);
    assert.deepEqual(names(ann.room!.players), ["Ann"]);
  });

  it("takes its seats over from another tab when its big screen goes back to playing", async () => {
    const { test, bob } = await annAndBob();
    const screen = test.page({ storage: bob.storage, screen: true });
    await test.run();
    screen.setScreen(false);
    await test.run();
    assert.deepEqual([names(screen.seats), bob.refusal?.reason], [["Bob"], "replaced"]);
  });
});
