import assert from "node:assert/strict";
import { after, afterEach, before, beforeEach, describe, it } from "@std/testing/bdd";
import { RedisStore } from "../../../server/store/redis_store.ts";
import { granted, itIsARoomStore } from "../../server/store/store_contract.ts";
import { needs } from "../../support/programs.ts";
import { TestRedis } from "../../support/servers/redis.ts";
import { freePort } from "../../support/servers/server.ts";
import { until } from "../../support/until.ts";

const A = "http://127.0.0.1:1001";
const B = "http://127.0.0.1:1002";

describe("RedisStore", needs("redis-server"), () => {
  let redis: TestRedis;

  /** Expiry is Redis's own, so these tests bring it forward rather than wait. */
  const lapse = (key: string) => redis.command("DEL", key);

  /** An empty Redis that has been up for a while. */
  async function emptyAndSettled() {
    await redis.command("FLUSHALL");
    await redis.command("SET", "aloft:pulse", "1");
  }

  before(async () => void (redis = await new TestRedis().start()));
  after(() => redis.stop());

  describe("as a room store", () => {
    itIsARoomStore(async () => {
      await emptyAndSettled();
      return {
        async open() {
          await redis.command("CONFIG", "SET", "maxmemory", "0");
          return await RedisStore.open(redis.url, A);
        },
        openFull: (store) => redis.command("CONFIG", "SET", "maxmemory", "1").then(() => store),
        async age(hours, justBefore) {
          await justBefore();
          const minutes = Number(await redis.command("TTL", "aloft:room:KQRT")) / 60;
          assert.ok(
            minutes > hours * 60 - 5 && minutes <= hours * 60,
            `the record expires in ${minutes} minutes`,
          );
          await lapse("aloft:room:KQRT");
        },
        dispose: () => Promise.resolve(),
      };
    });
  });

  describe("shared by two servers", () => {
    let a: RedisStore;
    let b: RedisStore;

    beforeEach(async () => {
      await emptyAndSettled();
      a = await RedisStore.open(redis.url, A);
      b = await RedisStore.open(redis.url, B);
    });

    afterEach(async () => void await Promise.all([a.close(), b.close()]));

    it("names the owner to the other, and gives both one secret", async () => {
      await a.create("KQRT", "first");
      assert.deepEqual(await b.claim("KQRT"), { kind: "held", url: A });
      assert.equal(a.secret, b.secret);
      assert.ok(a.secret.length >= 32);
    });

    it("keeps an owner that wakes from overwriting its successor", async () => {
      const old = (await a.create("KQRT", "first"))!;
      await lapse("aloft:lease:KQRT");
      await b.save((await granted(b, "KQRT")).lease, "successor's");
      assert.equal(await a.save(old, "stale"), false);
      assert.deepEqual((await a.renew([old])).lost, ["KQRT"]);
      await a.release(old);
      assert.deepEqual(await a.claim("KQRT"), { kind: "held", url: B });
      assert.equal(await redis.command("HGET", "aloft:room:KQRT", "record"), "successor's");
    });

    it("lets an owner keep a lapsed lease that nobody took", async () => {
      const lease = (await a.create("KQRT", "first"))!;
      await lapse("aloft:lease:KQRT");
      assert.deepEqual((await a.renew([lease])).lost, []);
      assert.deepEqual(await b.claim("KQRT"), { kind: "held", url: A });
    });

    it("takes no room from its owner just because Redis was away", async () => {
      await a.create("KQRT", "first");
      await redis.command("DEL", "aloft:lease:KQRT", "aloft:pulse");
      assert.deepEqual(await b.claim("KQRT"), { kind: "settling" });
      await lapse("aloft:settling");
      assert.equal((await b.claim("KQRT")).kind, "granted");
    });

    it("gives a wiped room to the highest fence, whoever is back first", async () => {
      const old = (await a.create("KQRT", "first"))!;
      await lapse("aloft:lease:KQRT");
      const { lease } = await granted(b, "KQRT");
      await redis.command("FLUSHALL");
      assert.deepEqual(await a.claim("KQRT"), { kind: "settling" });
      await a.save(old, "stale");
      assert.deepEqual(await b.renew([lease]), { lost: [], forgotten: ["KQRT"] });
      assert.equal(await b.save(lease, "current"), true);
      assert.equal(await a.save(old, "stale"), false);
      assert.equal(await redis.command("HGET", "aloft:room:KQRT", "record"), "current");
    });

    it("agrees on a secret again when a newcomer reaches a wiped Redis first", async () => {
      await redis.command("FLUSHALL");
      const newcomer = await RedisStore.open(redis.url, B);
      assert.notEqual(a.secret, newcomer.secret);
      await a.renew([]);
      assert.equal(a.secret, newcomer.secret);
      await newcomer.close();
    });

    it("lets a key of the wrong type cost its own room at most", async () => {
      const leases = [(await a.create("KQRT", "first"))!, (await a.create("WXCD", "other"))!];
      await redis.command("SET", "aloft:room:KQRT", "rubbish");
      assert.equal((await granted(b, "KQRT")).record, "");
      assert.deepEqual(await a.renew(leases), { lost: [], forgotten: ["KQRT"] });
    });

    it("fails while Redis hangs or is down, and works again by itself", async () => {
      const lease = (await a.create("KQRT", "first"))!;
      redis.signal("SIGSTOP");
      await assert.rejects(a.save(lease, "second"), /Redis gave no answer/);
      await redis.kill();
      await assert.rejects(a.save(lease, "second"), /Redis is out of reach/);
      await redis.start();
      await until("a save", () => a.save(lease, "third"));
      assert.equal(await redis.command("HGET", "aloft:room:KQRT", "record"), "third");
    });
  });

  it("says which Redis it can't reach, and keeps the password to itself", async () => {
    const host = `127.0.0.1:${freePort()}`;
    await assert.rejects(RedisStore.open(`redis://:hunter2@${host}`, A), ({ message }: Error) => {
      assert.match(message, new RegExp(`^Cannot use Redis at ${host}: .*ECONNREFUSED`));
      return !message.includes("hunter2");
    });
  });
});
