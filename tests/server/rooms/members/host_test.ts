import assert from "node:assert/strict";
import { describe, it } from "@std/testing/bdd";
import type { HostCommand } from "../../../../shared/protocol/control/messages.ts";
import { TestRoom } from "../../../support/rooms/test_room.ts";

async function threePlayers() {
  const test = await TestRoom.open();
  const ann = await test.player("Ann", { host: true });
  const bob = await test.player("Bob");
  const cat = await test.player("Cat");
  return { test, ann, bob, cat, hosts: () => [ann, bob, cat].map((page) => page.isHost) };
}

describe("the host's role", () => {
  it("goes to the first to join, and not to one who only watches", async () => {
    const test = await TestRoom.open();
    const watcher = test.page();
    const ann = await test.player("Ann");
    const bob = await test.player("Bob");
    assert.deepEqual([watcher.isHost, ann.isHost, bob.isHost], [false, true, false]);
  });

  it("goes to the room's maker, however late", async () => {
    const test = await TestRoom.open();
    const early = await test.player("Early");
    const maker = await test.player("Maker", { host: true });
    assert.deepEqual([early.isHost, maker.isHost], [false, true]);
  });

  it("passes on at once when the host leaves, and the game goes on", async () => {
    const { test, ann, bob, cat } = await threePlayers();
    ann.leave();
    await test.run();
    assert.deepEqual([bob.isHost, cat.isHost], [true, false]);
    const { tick } = test.room.state();
    await test.run(1);
    assert.equal(test.room.state().tick, tick + 60);
  });

  it("has a stand-in while the host's connection is down", async () => {
    const test = await TestRoom.open();
    const ann = await test.player("Ann");
    const bob = await test.player("Bob");
    ann.dispose();
    await test.run(4);
    assert.equal(bob.isHost, true);
    const back = test.page({ storage: ann.storage });
    await test.run();
    assert.deepEqual([back.isHost, bob.isHost], [true, false]);
  });

  it("is only lent to a stand-in, who can neither remove the host nor give it away", async () => {
    const { test, ann, bob, cat } = await threePlayers();
    ann.dispose();
    await test.run(4);
    bob.command({ type: "remove", player: ann.seats[0].id });
    bob.command({ type: "hand-over", guest: cat.guest! });
    await test.run();
    assert.equal(bob.notice?.detail, "host-awaited");
    assert.deepEqual([bob.isHost, cat.isHost], [false, true]);
    const back = test.page({ storage: ann.storage });
    await test.run();
    assert.deepEqual([back.isHost, cat.isHost, back.seats], [true, false, ann.seats]);
  });

  it("is taken from the room's maker by nobody else's handing over", async () => {
    const test = await TestRoom.open();
    const early = await test.player("Early");
    early.command({ type: "hand-over", guest: early.guest! });
    await test.run();
    const maker = await test.player("Maker", { host: true });
    assert.deepEqual([early.isHost, maker.isHost], [false, true]);
  });

  it("stays with a screen that has no seat, through a reload", async () => {
    const test = await TestRoom.open();
    const ann = await test.player("Ann");
    await test.player("Bob");
    ann.setScreen(true);
    await test.run();
    ann.dispose();
    const screen = test.page({ storage: ann.storage, screen: true });
    await test.run(5);
    assert.deepEqual([screen.isHost, screen.seats], [true, []]);
    assert.equal(screen.room?.watchers, 0);
  });

  it("can be handed over, for good, and outlives a restart", async () => {
    const { test, ann, cat, hosts } = await threePlayers();
    ann.command({ type: "hand-over", guest: cat.guest! });
    await test.run();
    test.restart();
    await test.run(5);
    assert.deepEqual(hosts(), [false, false, true]);
  });
});

describe("the host's controls", () => {
  it("are each refused to anyone else, and change nothing", async () => {
    const { test, ann, bob } = await threePlayers();
    const before = test.room.record();
    const commands: HostCommand[] = [
      { type: "settings", locked: true, mode: "classic" },
      { type: "password", password: "mine" },
      { type: "remove", player: ann.seats[0].id },
      { type: "hand-over", guest: bob.guest! },
      { type: "lanes", players: [3, 2, 1] },
      { type: "add-bot" },
      { type: "lobby" },
    ];
    for (const command of commands) {
      bob.notice = undefined;
      bob.command(command);
      await test.run();
      assert.deepEqual(bob.notice, { reason: "not-host" });
    }
    assert.deepEqual(test.room.record(), before);
  });

  it("change the settings for everyone, and for after a restart", async () => {
    const { test, ann, bob } = await threePlayers();
    const settings = {
      mode: "classic",
      playlist: "seated",
      difficulty: "cant-lose",
      roundSeconds: 30,
      locked: true,
      codeHidden: true,
      hostPauses: true,
      hostChooses: true,
    } as const;
    ann.command({ type: "settings", ...settings });
    await test.run();
    test.restart();
    await test.run(1);
    assert.deepEqual([bob.status, bob.room?.settings], ["connected", settings]);
    assert.equal(bob.room?.phase, "playing");
  });

  it("lock out newcomers, and keep watchers from sitting down", async () => {
    const { test, ann } = await threePlayers();
    const watcher = test.page();
    await test.run();
    ann.command({ type: "settings", locked: true });
    await test.run();
    watcher.join([{ name: "", input: "pointer" }]);
    const newcomer = await test.player("Dan");
    assert.deepEqual([newcomer.refusal?.reason, watcher.notice?.reason], ["locked", "locked"]);
    assert.equal(ann.room?.players.length, 3);
  });

  it("lock out one who looked in earlier and went away", async () => {
    const { test, ann } = await threePlayers();
    const passerBy = test.page();
    await test.run();
    passerBy.dispose();
    ann.command({ type: "settings", locked: true });
    await test.run();
    const again = test.page({ storage: passerBy.storage });
    await test.run();
    assert.equal(again.refusal?.reason, "locked");
  });

  it("remove a player, who cannot return with that seat even after a restart", async () => {
    const { test, ann, bob } = await threePlayers();
    ann.command({ type: "remove", player: bob.seats[0].id });
    await test.run();
    assert.equal(bob.refusal?.reason, "removed");
    test.restart();
    const again = await test.player("Bob", { storage: bob.storage });
    assert.equal(again.refusal?.reason, "removed");
    assert.deepEqual(test.room.state().players.map(({ name }) => name), ["Ann", "Cat"]);
  });

  it("reorder the lanes, and each player keeps their colour", async () => {
    const { test, ann, bob } = await threePlayers();
    ann.command({ type: "lanes", players: [3, 1, 2] });
    await test.run(0.2);
    assert.deepEqual(bob.room?.players.map(({ name }) => name), ["Cat", "Ann", "Bob"]);
    assert.deepEqual(bob.predictor.confirmed?.players.map(({ slot }) => slot), [2, 0, 1]);
  });

  it("add a bot that plays, and take it away", async () => {
    const test = await TestRoom.open({ mode: "classic" });
    const ann = await test.player("Ann");
    ann.command({ type: "add-bot" });
    await test.run(15);
    const bot = test.room.state().players[1];
    assert.deepEqual([bot.input, bot.connected, bot.hits > 0], ["bot", true, true]);
    ann.command({ type: "remove", player: bot.id });
    await test.run();
    assert.equal(ann.room?.players.length, 1);
  });
});
