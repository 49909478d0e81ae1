import { describe, it } from "@std/testing/bdd";
import assert from "node:assert/strict";
import { type Path, Supervisor } from "../../../../web/pose/model/supervisor.ts";
import { Problem } from "../../../../web/pose/problem.ts";

interface Habits {
  frameMs?: number;
  /** In play, if that differs from the probe. */
  playMs?: number;
  correct?: boolean;
  opens?: boolean;
  fails?: Error;
}

/** A device on which each path behaves as told; a test may change that as it goes. */
async function device(habits: Record<string, Habits>, hasEmulatedGpu = false) {
  const opened: string[] = [];
  const problems: string[] = [];
  const orders: object[] = [];
  let alive = 0;
  const nameOf = ({ thread, delegate }: Path) => thread === "page" ? "page" : delegate;
  const supervisor = new Supervisor((path) => {
    const own = () => ({ frameMs: 40, correct: true, opens: true, ...habits[nameOf(path)] });
    opened.push(nameOf(path));
    if (!own().opens) return Promise.reject(new Problem("no-webgl", "Cannot track poses"));
    alive++;
    return Promise.resolve({
      hasEmulatedGpu,
      probeDelegate: () => Promise.resolve(own()),
      show() {},
      detectNext() {
        const { fails, playMs, frameMs } = own();
        if (fails) throw fails;
        const sightings = [{ landmarks: [], occupant: 1 }];
        return Promise.resolve({
          sightings,
          overtaken: [],
          picture: { width: 1, height: 1 },
          stampMs: 0,
          brightness: 1,
          glare: 0,
          tookMs: playMs ?? frameMs,
        });
      },
      direct: (given) => orders.push(given),
      close: () => void alive--,
    });
  }, ({ kind }) => problems.push(kind));
  await supervisor.start();
  return {
    supervisor,
    opened,
    problems,
    orders,
    alive: () => alive,
    running: () => supervisor.isReady ? nameOf(supervisor.path) : null,
    async play(frames: number) {
      for (let frame = 0; frame < frames; frame++) {
        await supervisor.detectNext();
        for (let turn = 0; turn < 10; turn++) await null;
      }
    },
  };
}

describe("the choice of where the model runs", () => {
  it("is the GPU where that measures faster, with one engine left", async () => {
    const phone = await device({ GPU: { frameMs: 12 } });
    assert.deepEqual([phone.running(), phone.alive()], ["GPU", 1]);
  });

  it("is the CPU where the GPU is slower, answers nonsense or does not start", async () => {
    for (const GPU of [{ frameMs: 60 }, { frameMs: 5, correct: false }, { opens: false }]) {
      const phone = await device({ GPU });
      assert.deepEqual([phone.running(), phone.alive(), phone.problems], ["CPU", 1, []]);
    }
  });

  it("spends no time on a GPU that is emulated", async () => {
    assert.deepEqual((await device({}, true)).opened, ["CPU"]);
  });

  it("returns to the CPU when the GPU fails in play, or falls behind", async () => {
    for (const trouble of [{ fails: new Error("not a number") }, { playMs: 200 }]) {
      const phone = await device({ GPU: { frameMs: 12, ...trouble } });
      assert.equal(phone.running(), "GPU");
      await phone.play(100);
      assert.deepEqual([phone.running(), phone.alive(), phone.problems], ["CPU", 1, []]);
    }
  });

  it("is the page's thread where the worker does not start", async () => {
    assert.equal((await device({ CPU: { opens: false } })).running(), "page");
  });

  it("starts afresh after each of many lost contexts, far apart", async () => {
    const habits: Record<string, Habits> = {};
    const laptop = await device(habits, true);
    for (let loss = 0; loss < 5; loss++) {
      habits.CPU = { fails: new Problem("no-webgl", "lost") };
      await laptop.play(1);
      habits.CPU = {};
      await laptop.play(100);
    }
    assert.deepEqual([laptop.running(), laptop.alive(), laptop.problems], ["CPU", 1, []]);
  });

  it("gives a new engine all the orders that the last one had", async () => {
    const habits: Record<string, Habits> = { CPU: { fails: new Error("crash") } };
    const laptop = await device(habits, true);
    laptop.supervisor.direct({ people: [0, 2] });
    laptop.supervisor.direct({ isIdle: true });
    await laptop.play(1);
    assert.deepEqual(laptop.orders.at(-1), { people: [0, 2], isIdle: true });
  });

  it("gives up, once and with the cause, when every path keeps failing", async () => {
    const fails = new Problem("no-webgl", "lost");
    const laptop = await device({ CPU: { fails }, page: { fails } }, true);
    await laptop.play(20);
    assert.deepEqual([laptop.running(), laptop.alive(), laptop.problems], [null, 0, ["no-webgl"]]);
  });

  it("leaves no engine when it is closed during a restart", async () => {
    const laptop = await device({ CPU: { fails: new Error("crash") } }, true);
    const failing = laptop.supervisor.detectNext();
    laptop.supervisor.close();
    await failing;
    await laptop.play(1);
    assert.equal(laptop.alive(), 0);
  });
});
