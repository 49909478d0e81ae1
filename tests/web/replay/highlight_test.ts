import { describe, it } from "@std/testing/bdd";
import assert from "node:assert/strict";
import { emit } from "../../../shared/physics/scene.ts";
import { Highlight } from "../../../web/replay/highlight.ts";
import { Replay } from "../../../web/replay/replay.ts";
import { LocalRound } from "../../support/stage/local_view.ts";

/** Watches a round in which points are scored at the given ticks, and ball 0 is at x = tick. */
function watch(points: Record<number, number>, ticks: number, highlight = new Highlight()) {
  const round = new LocalRound({ players: 0 });
  const { world } = round;
  const bests = [];
  while (world.tick < ticks) {
    world.balls[0].x = ++world.tick;
    world.round.score += points[world.tick] ?? 0;
    world.events.length = 0;
    if (points[world.tick]) emit(world, "goal", { value: world.tick });
    if (highlight.watch({ ...round.view(), events: world.events })) bests.push(world.tick);
  }
  highlight.finish();
  return { highlight, bests };
}

/** What each frame of a replay shows, at 60 frames a second. */
function play(highlight: Highlight, seconds = 10, repeat = true) {
  const replay = new Replay(highlight);
  return Array.from({ length: seconds * 60 }, () => {
    const view = replay.advance(1 / 60, repeat);
    return view && { x: view.balls[0].x, goals: view.events.map(({ value }) => value) };
  }).filter((frame) => frame !== undefined);
}

describe("the best moment", () => {
  it("is announced for each burst of points that beats the ones before", () => {
    assert.deepEqual(watch({ 200: 5, 500: 20, 800: 10 }, 1200).bests, [200, 500]);
  });

  it("is replayed long after, with what led up to it and each event once", () => {
    const frames = play(watch({ 200: 5, 501: 20, 800: 10 }, 1200).highlight);
    assert.ok(frames[0].x < 501 - 60 && frames.at(-1)!.x > 501 + 20);
    assert.deepEqual(frames.flatMap(({ goals }) => goals), [501]);
  });

  it("is replayed smoothly, at under half speed", () => {
    const frames = play(watch({ 500: 20 }, 900).highlight);
    const steps = frames.slice(1).map(({ x }, index) => x - frames[index].x);
    assert.ok(steps.length > 200 && steps.every((step) => step > 0.3 && step < 0.5));
  });

  it("may be the round's last instant", () => {
    const frames = play(watch({ 100: 1, 599: 9 }, 600).highlight);
    assert.ok(frames.at(-1)!.x > 597);
  });

  it("starts afresh in the next round", () => {
    const { highlight } = watch({ 500: 20 }, 900);
    highlight.reset();
    assert.deepEqual(play(highlight), []);
    assert.deepEqual(watch({ 300: 1 }, 900, highlight).bests, [300]);
    assert.deepEqual(play(highlight).flatMap(({ goals }) => goals), [300]);
  });

  it("is shown again and again, but only once with reduced motion", () => {
    const { highlight } = watch({ 500: 20 }, 900);
    const showings = (repeat: boolean) => play(highlight, 30, repeat).flatMap(({ goals }) => goals);
    assert.deepEqual([showings(true).length, showings(false).length], [3, 1]);
  });
});
