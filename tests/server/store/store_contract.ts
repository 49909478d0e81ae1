import assert from "node:assert/strict";
import { afterEach, beforeEach, it } from "@std/testing/bdd";
import type { RoomStore } from "../../../server/store/room_store.ts";

/** Somewhere for rooms to be stored, empty at first, and the accidents that can befall it. */
export interface Storage {
  /** The store as a newly started server sees it. */
  open(): Promise<RoomStore>;
  /** A store with no space for a large record. */
  openFull(previous: RoomStore): Promise<RoomStore>;
  /** Lets these hours pass, and calls back just before they have. */
  age(hours: number, justBefore: () => Promise<unknown>): Promise<void>;
  dispose(): Promise<void>;
}

export async function granted(store: RoomStore, code: string) {
  const claim = await store.claim(code);
  assert.ok(claim.kind === "granted", `the claim on ${code} was ${claim.kind}`);
  return claim;
}

/** What every store must do. Call it inside a `describe`. */
export function itIsARoomStore(prepare: () => Storage | Promise<Storage>) {
  let storage: Storage;
  let store: RoomStore;

  beforeEach(async () => {
    storage = await prepare();
    store = await storage.open();
  });

  afterEach(async () => {
    await store.close();
    await storage.dispose();
  });

  it("gives the next server the last record saved, to the letter", async () => {
    const lease = (await store.create("KQRT", "first"))!;
    const record = `{"name":"Zoë 🦦 '); DROP TABLE rooms; -- \\r\\n"}`;
    assert.equal(await store.save(lease, record), true);
    await store.release(lease);
    await store.close();
    store = await storage.open();
    assert.equal((await granted(store, "KQRT")).record, record);
  });

  it("knows no room that was never made", async () => {
    assert.deepEqual(await store.claim("KQRT"), { kind: "missing" });
  });

  it("gives a code to only one of those who ask for it at once", async () => {
    const leases = await Promise.all(["a", "b", "c"].map((text) => store.create("KQRT", text)));
    assert.deepEqual(leases.map(Boolean), [true, false, false]);
    assert.equal((await granted(store, "KQRT")).record, "a");
  });

  it("keeps the last of many saves made without waiting", async () => {
    const lease = (await store.create("KQRT", ""))!;
    await Promise.all(Array.from({ length: 50 }, (_, index) => store.save(lease, `${index}`)));
    assert.equal((await granted(store, "KQRT")).record, "49");
  });

  it("refuses the save, renewal and release of a superseded lease", async () => {
    const old = (await store.create("KQRT", "first"))!;
    const other = (await store.create("WXCD", "other"))!;
    const { lease } = await granted(store, "KQRT");
    assert.ok(lease.fence > old.fence);
    assert.equal(await store.save(old, "stale"), false);
    assert.deepEqual((await store.renew([old, other])).lost, ["KQRT"]);
    await store.release(old);
    assert.deepEqual((await store.renew([lease, other])).lost, []);
    assert.equal((await granted(store, "KQRT")).record, "first");
  });

  it("refuses a save that comes after the release", async () => {
    const lease = (await store.create("KQRT", "first"))!;
    await store.release(lease);
    assert.equal(await store.save(lease, "late"), false);
  });

  it("lets an unsaved record expire, and its code be used again", async () => {
    await store.release((await store.create("KQRT", "first"))!);
    await storage.age(2, () => granted(store, "KQRT"));
    assert.deepEqual(await store.claim("KQRT"), { kind: "missing" });
    await store.renew([]);
    assert.ok(await store.create("KQRT", "second"));
  });

  it("keeps no more rooms than the limit, however many ask at once", async () => {
    const leases = await Promise.all(
      ["KQRT", "WXCD", "BCDF"].map((code) => store.create(code, "")),
    );
    const [first, second, third] = leases.map((lease) => lease!);
    const kept = await Promise.all([first, second, third, first].map((l) => store.keep(l, 2)));
    assert.deepEqual(kept, [true, true, false, true]);
    await store.save(first, "kept", true);
    assert.equal(await store.keep(third, 2), false);
    await store.save(second, "no longer kept");
    assert.equal(await store.keep(third, 2), true);
    await store.remove(first);
    assert.equal(await store.keep(second, 2), true);
  });

  it("lets a kept record expire 180 days after its last save", async () => {
    const lease = (await store.create("KQRT", "first"))!;
    await store.save(lease, "kept", true);
    await storage.age(180 * 24, () => granted(store, "KQRT"));
    assert.deepEqual(await store.claim("KQRT"), { kind: "missing" });
  });

  it("deletes a record, but not for a superseded lease", async () => {
    const old = (await store.create("KQRT", "first"))!;
    const { lease } = await granted(store, "KQRT");
    assert.deepEqual([await store.remove(old), await store.remove(lease)], [false, true]);
    assert.deepEqual(await store.claim("KQRT"), { kind: "missing" });
  });

  it("names the cause when it is out of space, and keeps what it had", async () => {
    await store.create("KQRT", "first");
    store = await storage.openFull(store);
    await assert.rejects(store.create("WXCD", "x".repeat(100_000)), /disk is full|maxmemory/);
    await store.close();
    store = await storage.open();
    assert.deepEqual(await store.claim("WXCD"), { kind: "missing" });
    assert.equal(await store.create("KQRT", "second"), undefined);
  });

  it("refuses to work once closed", async () => {
    await store.close();
    await assert.rejects(store.claim("KQRT"), /closed/);
  });
}
