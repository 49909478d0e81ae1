import assert from "node:assert/strict";
import { describe, it } from "@std/testing/bdd";
import { BEAT_TICKS, PHRASE_TICKS, STEP_TICKS } from "../../../../shared/games/beat/chart.ts";
import { POINTS } from "../../../../shared/games/beat/playing.ts";
import { TICK_MS } from "../../../../shared/physics/tick.ts";
import { setPlayers } from "../../../../shared/world/world.ts";
import { openRound, playRound, runTicks } from "../../../support/world/play_round.ts";
import { hands } from "../../../support/world/scenes.ts";

const game = "beat";
const AWAY = hands(960, 20);
const sectionStart = (level) => ({ level, elapsed: level * PHRASE_TICKS * 3 });

/** Pointers that keep away, up to when the first note that `wanted` picks is shown. */
function untilNote(options = {}, wanted = (_note) => true) {
  const world = openRound({ game, input: "pointer", ...options });
  while (!world.state.notes.some(wanted)) runTicks(world, 1, () => world.players.map(() => AWAY));
  return { world, note: world.state.notes.find(wanted) };
}

/** Plays up to `ticks` past the note's beat. `isOn` gets each slot, and the ticks past the beat. */
function perform({ world, note }, isOn, { ticks = 31, interval = 1 } = {}) {
  const poses = () =>
    world.players.map(({ slot }) => {
      const own = world.state.notes.find((each) => each.slot === slot && each.due === note.due);
      return own && isOn(world.round.elapsed - note.due, slot) ? hands(own.x, own.y) : AWAY;
    });
  return runTicks(world, note.due + ticks - world.round.elapsed, poses, interval);
}

/** Every note of a round's first `seconds`, as it was shown. */
function notesOf(options) {
  const notes = new Set();
  const onTick = (world) => world.state.notes.forEach((note) => notes.add(note));
  return { ...playRound({ game, difficulty: "cant-lose", ...options, onTick }), notes: [...notes] };
}

describe("Beat's window", () => {
  /** The ticks past the beat at which a touch of one pose's length plays the note. */
  function windowOf(options, interval = 1) {
    const played = [];
    for (let at = -24; at <= 24; at += interval) {
      const scene = untilNote(options);
      while ((scene.note.due - scene.world.round.elapsed) % interval) runTicks(scene.world, 1);
      perform(scene, (tick) => tick === at, { interval });
      // The hand arrives in the last tick of its pose.
      if (scene.note.stage === "played") played.push(at + interval - 1);
    }
    return [played[0], played.at(-1)];
  }

  it("is at least 150 ms either way on every difficulty, and does close", () => {
    for (const difficulty of ["cant-lose", "easy", "normal", "hard"]) {
      const [early, late] = windowOf({ difficulty }).map((ticks) => ticks * TICK_MS);
      assert.ok(early <= -149.9 && late >= 150 && early > -300 && late < 300, `${[early, late]}`);
    }
  });

  it("is later for a device that lags more, and wider with the helping hand", () => {
    const [early, late] = windowOf({});
    const [slowEarly, slowLate] = windowOf({}, 4);
    assert.ok(slowEarly > early && slowLate > late, `${[early, late, slowEarly, slowLate]}`);
    const [helpedEarly, helpedLate] = windowOf({ helped: true });
    assert.ok(helpedEarly < early && helpedLate > late);
  });

  it("pays more right on the beat, and tells of a waiting hand early enough to sound it there", () => {
    const waiting = untilNote();
    const events = perform(waiting, () => true);
    const tickOf = (kind) => events.find((event) => event.kind === kind).tick;
    assert.ok(tickOf("perfect") - tickOf("touched") >= 9);
    assert.equal(tickOf("perfect"), waiting.note.due + 1);
    const late = untilNote();
    perform(late, (tick) => tick >= 9);
    assert.deepEqual(
      [waiting, late].map(({ world }) => world.round.score),
      [POINTS.onTheBeat, POINTS.near],
    );
  });
});

describe("Beat's notes", () => {
  it("fall on the music's steps, come from the seed, and are in view for two beats first", () => {
    const [first, again, other] = [1, 1, 2].map((seed) => notesOf({ seed, seconds: 20 }).notes);
    assert.deepEqual(again, first);
    assert.notDeepEqual(other, first);
    for (const { due, shownAt } of first) {
      assert.ok(due % STEP_TICKS === 0 && due - shownAt >= BEAT_TICKS * 2);
    }
  });

  it("pay for as long as a held one is covered", () => {
    const [whole, half] = [Infinity, 40].map((until) => {
      const scene = untilNote({ round: sectionStart(1) }, ({ hold }) => hold > 0);
      perform(scene, (tick) => tick < until, { ticks: 70 });
      return [scene.world.round.score - POINTS.onTheBeat, scene.world.players[0].counts.holds];
    });
    assert.deepEqual([whole, half], [[POINTS.heldStep * 4, 1], [POINTS.heldStep * 2, undefined]]);
  });

  it("pay a shared one's bonus only when both neighbours play it", () => {
    const [both, one] = [[0, 1], [0]].map((slots) => {
      const scene = untilNote({ players: 2, round: sectionStart(2) }, (note) => note.partner >= 0);
      perform(scene, (_, slot) => slots.includes(slot));
      return scene.world.players.map(({ points }) => points);
    });
    const duet = POINTS.onTheBeat + POINTS.shared;
    assert.deepEqual([both, one], [[duet, duet], [POINTS.onTheBeat, 0]]);
  });

  it("ask for two places at once only of two hands that can part, with no helping hand", () => {
    const asksForTwo = (options) =>
      notesOf({ round: sectionStart(4), seconds: 58, ...options }).notes
        .some(({ slot, partner }) => slot === partner);
    const ways = [{ style: "aim" }, { style: "mouse" }, { style: "keys" }, { helped: true }];
    assert.deepEqual(ways.map(asksForTwo), [true, false, false, false]);
  });

  it("are all within a seated player's reach, and out of that of hanging arms", () => {
    const { world } = notesOf({ style: ["seated", "seated", "still"] });
    const [seated, , still] = world.players.map(({ counts }) => counts);
    assert.deepEqual([seated.misses, still.notes], [undefined, undefined]);
    assert.equal(world.round.level, 5);
  });

  it("are not held against someone who leaves the picture, or whose lane moves", () => {
    const gone = untilNote().world;
    runTicks(gone, PHRASE_TICKS * 2);
    assert.deepEqual([gone.players[0].counts, gone.round.lives], [{}, gone.round.maxLives]);
    const { world, note } = untilNote();
    setPlayers(world, [0, 1].map((slot) => ({ slot, input: "pointer" })));
    runTicks(world, 1);
    assert.ok(!world.state.notes.includes(note));
  });
});

describe("Beat's audience", () => {
  it("raises the multiplier only for a band that plays together", () => {
    const multipliers = [["aim", "aim"], ["aim", "still"]].map((style) =>
      playRound({ game, style, seconds: 14 }).world.state.multiplier
    );
    assert.deepEqual(multipliers, [4, 1]);
  });

  it("falls asleep after five phrases of silence", () => {
    const { round } = playRound({ game, style: "still" }).world;
    assert.deepEqual([round.lives, Math.ceil(round.elapsed / PHRASE_TICKS)], [0, 5]);
  });
});
