import { describe, it } from "@std/testing/bdd";
import assert from "node:assert/strict";
import { Crowd } from "../../../../web/pose/crowd/crowd.ts";
import type { Host, Look } from "../../../../web/pose/model/host.ts";
import { modelThreads, Pool } from "../../../../web/pose/model/pool.ts";
import { PICTURE, SimulatedEyes, someone } from "../../../support/camera/simulated_eyes.ts";

function poolOf(threads: number) {
  const hosts: { landmarkers: number; looks: number[]; isOpen: boolean }[] = [];
  const pool = new Pool(threads, () => {
    const host = { landmarkers: 0, looks: [] as number[], isOpen: true };
    hosts.push(host);
    return Promise.resolve({
      add: () => Promise.resolve(++host.landmarkers > 0),
      look: ({ index }) => Promise.resolve(host.looks.push(index) && null),
      close: () => void (host.isOpen = false),
    } as Host);
  });
  return { pool, hosts };
}

describe("the model's threads", () => {
  it("are two on two cores, leave one of more cores to the page, and are one on the GPU", () => {
    const cores = [undefined, 1, 2, 3, 4, 6, 16];
    assert.deepEqual(cores.map((count) => modelThreads(count, "CPU")), [1, 1, 2, 2, 3, 4, 4]);
    assert.equal(modelThreads(8, "GPU"), 1);
  });

  it("start only when they are needed, and share the landmarkers evenly", async () => {
    const { pool, hosts } = poolOf(2);
    await pool.grow(1);
    assert.equal(hosts.length, 1);
    await pool.grow(4);
    await pool.grow(5);
    for (let eye = 0; eye < pool.size; eye++) await pool.look(eye, {} as Look);
    assert.deepEqual(hosts.map(({ landmarkers }) => landmarkers), [3, 2]);
    assert.deepEqual(hosts.map(({ looks }) => looks), [[0, 1, 2], [0, 1]]);
  });

  it("are all closed, even one that was still starting", async () => {
    const { pool, hosts } = poolOf(2);
    await pool.grow(1);
    const growing = pool.grow(2);
    pool.close();
    await growing;
    assert.deepEqual(hosts.map(({ isOpen }) => isOpen), [false, false]);
  });

  it("are given all of a crowd's players at once", async () => {
    const [crowd, eyes] = [new Crowd(3), new SimulatedEyes()];
    eyes.people = ["red", "green", "blue"].map((top, n) => someone(top, 120 + 200 * n, 220));
    await crowd.update(eyes, PICTURE, 0);
    eyes.looks = 0;
    const updating = crowd.update(eyes, PICTURE, 33);
    assert.equal(eyes.looks, 3);
    assert.equal((await updating).filter(Boolean).length, 3);
  });
});
