import assert from "node:assert/strict";
import { describe, it } from "@std/testing/bdd";
import type { Hint } from "../../../../shared/body/hints.ts";
import type { RoomView } from "../../../../shared/protocol/control/room_view.ts";
import type { WorldState } from "../../../../shared/world/world.ts";
import { Announcer, type Prompt } from "../../../../web/session/speech/announcer.ts";

const FRAME_MS = 1000 / 60;
const seat = (id: number, name: string, input = "camera") => ({ id, slot: id, name, input });
const ZOE = seat(0, "Zoë");
const PIP = seat(1, "Pip");
const BOT = seat(2, "Bot Puffin", "bot");

function summary(prompt: Prompt): string {
  if (prompt.kind === "goal") return `goal of ${prompt.game}`;
  if (prompt.kind === "count") return `${prompt.count}`;
  if (prompt.kind === "hint") return [prompt.name, prompt.hint].filter(Boolean).join(": ");
  if (prompt.kind === "awards") return `awards to ${prompt.players.map(({ name }) => name)}`;
  return prompt.kind;
}

/** A room in its lobby, heard through a voice that takes `goalSeconds` over a goal. */
function listen({ seats = [ZOE], goalSeconds = 1.5 } = {}) {
  let now = 0;
  let speaksUntil = 0;
  const said: string[] = [];
  const world = { phase: "lobby", countdown: 0, countdownLength: 0, round: { game: "rally" } };
  let room: object = { players: seats.map((player) => ({ ...player, hint: null })) };
  const voice = {
    get isSpeaking() {
      return now < speaksUntil;
    },
    say(prompt: Prompt) {
      said.push(summary(prompt));
      speaksUntil = now + 1000 * (({ goal: goalSeconds, awards: 8 })[prompt.kind as "goal"] ?? 0.5);
    },
    hush: () => speaksUntil = 0,
  };
  const announcer = new Announcer(voice);
  const tell = (change: object) => room = { ...room, ...change };
  return {
    voice,
    world,
    tell,
    hint: (...hints: (Hint | null)[]) =>
      tell({ players: seats.map((player, at) => ({ ...player, hint: hints[at] ?? null })) }),
    countDown: (seconds: number) =>
      Object.assign(world, {
        phase: "countdown",
        countdown: seconds * 60,
        countdownLength: seconds * 60,
      }),
    /** Lets time pass, and gives what was said in it. */
    during(seconds: number) {
      for (let frame = 0; frame < seconds * 60; frame++) {
        announcer.follow(world as WorldState, room as RoomView, now += FRAME_MS);
        if (world.phase === "countdown" && --world.countdown === 0) world.phase = "playing";
      }
      return said.splice(0);
    },
  };
}

describe("the announcer", () => {
  it("says the goal of a new round, and counts it in", () => {
    const room = listen();
    assert.deepEqual(room.during(1), []);
    room.countDown(5);
    assert.deepEqual(room.during(20), ["goal of rally", "3", "2", "1", "go"]);
  });

  it("lets a long goal finish", () => {
    const room = listen({ goalSeconds: 3.5 });
    room.countDown(5);
    assert.deepEqual(room.during(6), ["goal of rally", "1", "go"]);
  });

  it("falls silent at a pause, and only counts after it", () => {
    const room = listen({ goalSeconds: 4 });
    room.countDown(5);
    room.during(1);
    room.world.phase = "paused";
    room.tell({ pause: { by: "Zoë" } });
    room.hint("nobody");
    assert.deepEqual(room.during(0.1), []);
    assert.equal(room.voice.isSpeaking, false);
    assert.deepEqual(room.during(30), []);
    room.hint(null);
    room.tell({ pause: null });
    room.countDown(3);
    assert.deepEqual(room.during(4), ["3", "2", "1", "go"]);
  });

  it("gives people their awards once the room has them, and again for the party", () => {
    const room = listen({ seats: [ZOE, PIP, BOT] });
    room.countDown(3);
    room.during(4);
    room.world.phase = "results";
    assert.deepEqual(room.during(3), []);
    room.tell({ result: { players: [ZOE, PIP, BOT] } });
    assert.deepEqual(room.during(1), []);
    assert.deepEqual(room.during(10), ["awards to Zoë,Pip"]);
    room.tell({ pause: { by: "Pip" } });
    room.during(1);
    room.tell({ pause: null });
    assert.deepEqual(room.during(5), []);
    room.tell({ party: { finale: [PIP] } });
    assert.deepEqual(room.during(30), ["awards to Pip"]);
  });

  it("says a hint that has stayed, once, and not one that passes", () => {
    const room = listen({ seats: [ZOE, BOT] });
    room.hint("too-close");
    assert.deepEqual(room.during(1), []);
    room.hint("too-far");
    assert.deepEqual(room.during(1), []);
    room.hint("too-far");
    assert.deepEqual(room.during(1), ["too-far"]);
    assert.deepEqual(room.during(120), []);
  });

  it("names each of several people, with a gap between them", () => {
    const room = listen({ seats: [ZOE, PIP] });
    room.hint(null, "backlit");
    room.during(0.5);
    room.hint("move-left", "backlit");
    assert.deepEqual(room.during(6), ["Pip: backlit"]);
    assert.deepEqual(room.during(6), ["Zoë: move-left"]);
  });

  it("does not nag someone at the edge of the picture", () => {
    const room = listen();
    const said: string[] = [];
    for (let seconds = 0; seconds < 60; seconds += 4) {
      room.hint("move-right");
      said.push(...room.during(3));
      room.hint(null);
      room.during(1);
    }
    assert.deepEqual(said, ["move-right", "move-right"]);
  });

  it("keeps a hint until the count is over", () => {
    const room = listen();
    room.hint("too-dark");
    room.countDown(5);
    assert.deepEqual(room.during(7), ["goal of rally", "3", "2", "1", "go", "too-dark"]);
  });
});
