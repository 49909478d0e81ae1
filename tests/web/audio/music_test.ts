import assert from "node:assert/strict";
import { describe, it } from "@std/testing/bdd";
import { GAME_IDS } from "../../../shared/games/modes.ts";
import { tonesAt } from "../../../web/audio/music/compose.ts";
import { MusicPlayer } from "../../../web/audio/music/music_player.ts";
import { LOBBY_TUNE } from "../../../web/audio/music/tune.ts";
import { GAME_ART } from "../../../web/games/registry.ts";
import { PlayerCues } from "../../../web/render/stage/player_cues.ts";
import { openRound } from "../../support/world/play_round.ts";

const TUNES = await Promise.all(GAME_IDS.map(async (game) => {
  const { art } = await GAME_ART[game]();
  return art.tuneNow?.(openRound({ game })) ?? art.tune;
}));
const bars = (tune, intensity) =>
  Array.from({ length: 64 }, (_, step) => tonesAt(tune, step, intensity)).flat();

describe("a tune", () => {
  it("is each game's own, and not the lobby's", () => {
    const scores = [LOBBY_TUNE, ...TUNES].map((tune) => JSON.stringify(bars(tune, 1)));
    assert.equal(new Set(scores).size, GAME_IDS.length + 1);
  });

  it("has only notes of C major, the key of the hits", () => {
    for (const { pitch, wave, slideTo } of TUNES.flatMap((tune) => bars(tune, 1))) {
      if (wave === "noise" || slideTo) continue;
      const semitones = Math.round(12 * Math.log2(pitch / 440)) + 9;
      assert.ok([0, 2, 4, 5, 7, 9, 11].includes((semitones + 120) % 12), `${pitch} Hz`);
    }
  });

  it("builds with the round", () => {
    for (const tune of TUNES) {
      const [start, middle, end] = [0, 0.5, 1].map((intensity) => bars(tune, intensity).length);
      assert.ok(start > 0 && start < middle && middle < end);
    }
  });
});

describe("the music", () => {
  /** The times, on the world's clock, at which the kick drum is heard. Frames come unevenly. */
  function kicks(frames: number[], phase = "playing") {
    const heard = [];
    const sound = {
      time: 0,
      latency: 0.05,
      play: ({ slideTo, delay }) => slideTo && heard.push(sound.time + delay + sound.latency - 100),
    };
    const player = new MusicPlayer(sound);
    const tune = { ...LOBBY_TUNE, stepTicks: 15, kick: "x...x..." };
    for (const elapsed of frames) {
      sound.time = 100 + elapsed / 60 + (elapsed % 3 - 1) * 0.008;
      const world = { tick: 777 + elapsed, round: { elapsed, length: 4500 } };
      player.follow({ time: world.tick, world }, phase, tune);
    }
    return heard;
  }
  const ticks = (from, to) => Array.from({ length: to - from }, (_, index) => from + index);

  it("keeps to the round's ticks, the speaker's delay allowed for", () => {
    const heard = kicks(ticks(31, 330));
    assert.equal(heard.length, 5);
    heard.forEach((seconds, index) => assert.ok(Math.abs(seconds - index - 1) < 0.005));
  });

  it("stops dead while a game has no tune, and comes back for the results", () => {
    const played = [];
    const sound = { time: 0, latency: 0, musicHushed: false, play: (tone) => played.push(tone) };
    const player = new MusicPlayer(sound);
    const view = { time: 0, world: { tick: 0, round: { elapsed: 0, length: 4500 } } };
    player.follow(view, "playing", null);
    assert.deepEqual([sound.musicHushed, played.length], [true, 0]);
    player.follow(view, "results", null);
    assert.ok(!sound.musicHushed && played.length > 0);
  });

  it("leaves out what a stall passed over, and is silent in a pause", () => {
    assert.deepEqual(kicks([...ticks(31, 90), ...ticks(270, 330)]).map(Math.round), [1, 5]);
    assert.deepEqual(kicks(ticks(31, 330), "paused"), []);
  });
});

describe("a player's cues", () => {
  function heardOver(ticks: number, seen: (tick) => boolean, ready = (_tick) => false) {
    const heard = [];
    let time = 0;
    const cues = new PlayerCues({ melody: () => heard.push(time) });
    for (; time < ticks; time++) {
      const bodies = [{ slot: 2, pose: { seen: +seen(time) } }];
      const world = { players: [{ slot: 2, input: "camera" }] };
      cues.follow({ time, bodies, world, game: {} }, { readyProgress: () => +ready(time) });
    }
    return heard;
  }

  it("sound once when the camera has lost them for a second, and not for a flicker", () => {
    assert.deepEqual(heardOver(400, (tick) => tick < 20 || (tick > 50 && tick <= 100)), [160]);
    assert.deepEqual(heardOver(400, () => false), []);
  });

  it("sound once when they become ready", () => {
    assert.deepEqual(heardOver(100, () => true, (tick) => tick >= 30), [30]);
  });
});
