import assert from "node:assert/strict";
import { describe, it } from "@std/testing/bdd";
import { Ticker } from "../../../server/rooms/ticker.ts";
import { FakeClock } from "../../support/fake_clock.ts";

function counter(clock: FakeClock, work = () => {}) {
  const times: number[] = [];
  const failures: unknown[] = [];
  const tick = () => {
    times.push(clock.now());
    work();
  };
  return { times, failures, tick, fail: (error: unknown) => void failures.push(error) };
}

describe("the ticker", () => {
  it("makes 60 ticks a second though every timer fires late", async () => {
    const clock = new FakeClock();
    const late = {
      now: () => clock.now(),
      after: (ms: number, f: () => void) => clock.after(ms + 7, f),
    };
    const room = counter(clock);
    new Ticker({ clock: late }).add(room);
    await clock.advance(10_010);
    assert.equal(room.times.length, 600);
  });

  it("keeps its rate, and is not overloaded, where timers fire only every 15.6 ms", async () => {
    const clock = new FakeClock();
    const STEP = 15.625;
    const windows = {
      now: () => clock.now(),
      after: (ms: number, f: () => void) =>
        clock.after((Math.floor((clock.now() + ms) / STEP) + 1) * STEP - clock.now(), f),
    };
    const room = counter(clock, () => clock.stall(2));
    const ticker = new Ticker({ clock: windows });
    ticker.add(room);
    for (let second = 1; second <= 60; second++) {
      await clock.advance(second * 1000 - clock.now());
      assert.ok(Math.abs(room.times.length - 60 * second) <= 1, `${room.times.length} ticks`);
      assert.equal(ticker.overloaded, false);
    }
    const gaps = room.times.slice(1).map((time, index) => time - room.times[index]);
    assert.ok(Math.max(...gaps) <= 2 * STEP);
  });

  it("makes up for a hiccup", async () => {
    const clock = new FakeClock();
    const room = counter(clock);
    new Ticker({ clock }).add(room);
    clock.stall(150);
    await clock.advance(855);
    assert.equal(room.times.length, 60);
  });

  it("lets a two-second stall go, with no avalanche", async () => {
    const clock = new FakeClock();
    const room = counter(clock);
    const lateness: number[] = [];
    new Ticker({ clock, onTick: (_, late) => lateness.push(late) }).add(room);
    clock.stall(2005);
    await clock.advance(1000);
    assert.equal(room.times.length, 61);
    assert.ok(lateness[0] > 1900);
  });

  it("goes on with the other rooms when one throws", async () => {
    const clock = new FakeClock();
    const ticker = new Ticker({ clock });
    const broken = counter(clock, () => assert.fail("broken"));
    const sound = counter(clock);
    ticker.add(broken);
    ticker.add(sound);
    await clock.advance(1005);
    assert.deepEqual([broken.times.length, broken.failures.length], [1, 1]);
    assert.equal(sound.times.length, 60);
  });

  it("holds one timer for any number of rooms, and none for no rooms", async () => {
    const clock = new FakeClock();
    const ticker = new Ticker({ clock });
    const rooms = [counter(clock), counter(clock), counter(clock)];
    for (const room of rooms) ticker.add(room);
    await clock.advance(100);
    assert.equal(clock.timerCount, 1);
    for (const room of rooms) ticker.remove(room);
    assert.equal(clock.timerCount, 0);
  });

  it("is overloaded while ticks take most of the time, and not after", async () => {
    const clock = new FakeClock();
    const ticker = new Ticker({ clock });
    let cost = 14;
    ticker.add(counter(clock, () => clock.stall(cost)));
    await clock.advance(5000);
    assert.equal(ticker.overloaded, true);
    cost = 2;
    await clock.advance(5000);
    assert.equal(ticker.overloaded, false);
  });
});
