import { randomBytes } from "node:crypto";
import { resolve } from "node:path";
import { lifetimeMs } from "../../shared/protocol/room_lifetime.ts";
import { log } from "../log.ts";
import type { Claim, Lease, Renewal, RoomStore } from "./room_store.ts";
import type { Answer, Call, Operations } from "./sqlite_worker.ts";

/** Milliseconds between sweeps. An expired record is invisible at once; this only frees its space. */
const SWEEP_INTERVAL_MS = 60_000;

export interface SqliteOptions {
  /** Milliseconds since 1970: expiry has to carry across restarts. */
  readonly now?: () => number;
  /** Pages of 4 kB, past which SQLite reports a full disk. */
  readonly maxPages?: number;
}

/**
 * The store of a server that runs alone. The lock on the file is its lease on every room, so fences
 * need only live in memory, and a room can still be claimed when the disk is full.
 */
export class SqliteStore implements RoomStore {
  readonly secret = randomBytes(32).toString("base64url");
  readonly #worker = new Worker(new URL("./sqlite_worker.ts", import.meta.url), { type: "module" });
  readonly #waiting = new Map<number, (answer: Answer) => void>();
  readonly #fences = new Map<string, number>();
  readonly #now: () => number;
  #lastCall = 0;
  #lastFence = 0;
  #sweptAt = -Infinity;
  #restorations = 0;
  #stopped?: string;

  static async open(dataDir: string, options: SqliteOptions = {}): Promise<SqliteStore> {
    const path = resolve(dataDir, "rooms.sqlite");
    const store = new SqliteStore(options.now ?? Date.now);
    try {
      await store.#call("open", path, options.maxPages);
      return store;
    } catch (cause) {
      store.#stop("the store did not open");
      throw new Error(`Cannot open ${path}: ${(cause as Error).message}`, { cause });
    }
  }

  private constructor(now: () => number) {
    this.#now = now;
    this.#worker.onmessage = ({ data }: MessageEvent<Answer>) => this.#waiting.get(data.id)?.(data);
    this.#worker.onerror = (event) => {
      event.preventDefault();
      this.#stop(event.message);
    };
  }

  async create(code: string, record: string): Promise<Lease | undefined> {
    const inserted = await this.#call("insert", code, record, this.#expiry(false));
    return inserted ? this.#grant(code) : undefined;
  }

  async claim(code: string): Promise<Claim> {
    const record = await this.#call("read", code, this.#now());
    if (record === undefined) return { kind: "missing" };
    return { kind: "granted", lease: this.#grant(code), record };
  }

  async save(lease: Lease, record: string, isKept = false): Promise<boolean> {
    if (!this.#holds(lease)) return false;
    await this.#call("write", lease.code, record, this.#expiry(isKept));
    return true;
  }

  async keep(lease: Lease, limit: number): Promise<boolean> {
    if (!this.#holds(lease)) return false;
    return await this.#call("extend", lease.code, this.#expiry(true), this.#expiry(false), limit);
  }

  async remove(lease: Lease): Promise<boolean> {
    if (!this.#holds(lease)) return false;
    await this.#call("remove", lease.code);
    await this.release(lease);
    return true;
  }

  async renew(leases: readonly Lease[]): Promise<Renewal> {
    const lost = leases.filter((lease) => !this.#holds(lease)).map((lease) => lease.code);
    const restorations = await this.#call("check");
    if (restorations > this.#restorations) {
      log.warn("store_restored", {
        why: "rooms.sqlite was deleted or replaced; every room is saved again",
      });
    }
    this.#restorations = restorations;
    if (this.#now() - this.#sweptAt >= SWEEP_INTERVAL_MS) {
      this.#sweptAt = this.#now();
      await this.#call("sweep", this.#sweptAt);
    }
    return { lost, forgotten: [] };
  }

  release(lease: Lease): Promise<void> {
    if (this.#holds(lease)) this.#fences.delete(lease.code);
    return Promise.resolve();
  }

  async close(): Promise<void> {
    if (this.#stopped !== undefined) return;
    await this.#call("close").finally(() => this.#stop("the store is closed"));
  }

  #expiry(isKept: boolean): number {
    return this.#now() + lifetimeMs(isKept);
  }

  #grant(code: string): Lease {
    this.#fences.set(code, ++this.#lastFence);
    return { code, fence: this.#lastFence };
  }

  #holds(lease: Lease): boolean {
    return this.#fences.get(lease.code) === lease.fence;
  }

  #call<Method extends keyof Operations>(
    method: Method,
    ...args: Parameters<Operations[Method]>
  ): Promise<ReturnType<Operations[Method]>> {
    if (this.#stopped !== undefined) return Promise.reject(new Error(this.#stopped));
    const id = ++this.#lastCall;
    return new Promise((resolve, reject) => {
      this.#waiting.set(id, ({ result, error }) => {
        this.#waiting.delete(id);
        if (error === undefined) resolve(result as ReturnType<Operations[Method]>);
        else reject(new Error(error));
      });
      this.#worker.postMessage({ id, method, args } satisfies Call);
    });
  }

  #stop(reason: string): void {
    this.#stopped = reason;
    this.#worker.terminate();
    for (const [id, answer] of this.#waiting) answer({ id, error: reason });
  }
}
