import assert from "node:assert/strict";
import { describe, it } from "@std/testing/bdd";
import { shotsOf } from "../../../../web/render/keepsakes/shots.ts";
import { Album } from "../../../../web/session/keepsakes/album.ts";
import { LocalRound } from "../../../support/stage/local_view.ts";

const GAME = "keep-up";
const PLAYERS = [{ slot: 2, name: "Zoë" }];

/** Shows the album a round in which ball 0 is at x = tick, and `points` come at one tick. */
function play(album: Album, scoresAt: number, points: number) {
  const round = new LocalRound({ game: GAME, players: 0 });
  const { world } = round;
  album.follow({ result: null });
  world.phase = "playing";
  world.round.length = 900;
  for (world.tick = 1; world.tick < 900; world.tick++) {
    world.balls[0].x = world.round.elapsed = world.tick;
    if (world.tick === scoresAt) world.round.score += points;
    album.reel.watch({ ...round.view(), events: [] });
  }
}

function results(scores: number[], finale = false) {
  const total = scores.reduce((sum, score) => sum + score);
  return {
    players: PLAYERS,
    result: { game: GAME, score: scores.at(-1), previousBest: 10, players: PLAYERS },
    party: { games: [GAME, GAME], scores, total, previousBest: null, finale: finale ? [] : null },
  };
}

/** The tick at which a moment ends, to the nearest hundred. */
const endOf = ({ highlight }) =>
  Math.round(highlight.viewAt(0, highlight.duration).balls[0].x / 100) * 100;

const secondsOf = (subject) => shotsOf(subject).map(({ frames }) => Math.round(frames / 30));

describe("the album", () => {
  it("keeps a round's moment, names and score while the next is played", () => {
    const album = new Album();
    play(album, 400, 20);
    const subject = album.follow(results([20]));
    assert.equal(album.follow(results([20])), subject);
    play(album, 700, 50);
    assert.deepEqual(subject.moments.map(endOf), [400]);
    assert.equal(subject.moments[0].names[2], "Zoë");
    assert.deepEqual([subject.outcome.score, subject.outcome.isNewBest], [20, true]);
    assert.deepEqual(secondsOf(subject), [5, 4, 4]);
  });

  it("gives the finale a moment of each round", () => {
    const album = new Album();
    play(album, 400, 20);
    album.follow(results([20]));
    play(album, 700, 5);
    assert.deepEqual(album.follow(results([20, 5])).moments.map(endOf), [700]);
    const finale = album.follow(results([20, 5], true));
    assert.deepEqual(finale.moments.map(endOf), [400, 700]);
    assert.equal(finale.outcome.score, 25);
    assert.deepEqual(secondsOf(finale), [4, 4, 4]);
  });

  it("forgets a practice, or a round that was given up", () => {
    const album = new Album();
    play(album, 400, 90);
    play(album, 700, 5);
    assert.deepEqual(album.follow(results([5])).moments.map(endOf), [700]);
  });

  it("has no moment of a round that it did not see, nor of an earlier party", () => {
    const album = new Album();
    play(album, 400, 20);
    album.follow(results([20]));
    album.follow({ result: null });
    assert.deepEqual(album.follow(results([7, 8])).moments, []);
    assert.deepEqual(album.follow(results([7, 8], true)).moments, []);
  });
});
