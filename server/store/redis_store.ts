import { randomBytes, randomUUID } from "node:crypto";
import { lifetimeMs } from "../../shared/protocol/room_lifetime.ts";
import { RedisLink } from "./redis_link.ts";
import { CLAIM, CREATE, KEEP, RELEASE, REMOVE, RENEW, SAVE } from "./redis_scripts.ts";
import type { Claim, Lease, Renewal, RoomStore } from "./room_store.ts";

/** Milliseconds. Long enough to ride out a two-second stall, short enough to pass for a countdown. */
const LEASE_MS = 3000;

/** Milliseconds for which owners alone may claim once Redis is back: several tries at reconnecting. */
const SETTLE_MS = 2500;

/** A sorted set of the kept rooms' keys, by when they expire. */
const KEPT_KEY = "aloft:kept";

/** The store that several servers share. */
export class RedisStore implements RoomStore {
  readonly #link: RedisLink;
  readonly #advertiseUrl: string;
  /** Names this process, not its address: a restarted server holds none of its old leases. */
  readonly #id = randomUUID();
  #secret = randomBytes(32).toString("base64url");
  #serial = 0;

  static async open(redisUrl: string, advertiseUrl: string): Promise<RedisStore> {
    let link: RedisLink | undefined;
    try {
      link = await RedisLink.open(redisUrl);
      const store = new RedisStore(link, advertiseUrl);
      await store.renew([]);
      return store;
    } catch (cause) {
      link?.close();
      // The host alone, since the URL may hold a password.
      const host = URL.parse(redisUrl)?.host || "that address";
      throw new Error(`Cannot use Redis at ${host}: ${(cause as Error).message}`, { cause });
    }
  }

  private constructor(link: RedisLink, advertiseUrl: string) {
    this.#link = link;
    this.#advertiseUrl = advertiseUrl;
  }

  get secret(): string {
    return this.#secret;
  }

  async create(code: string, record: string): Promise<Lease | undefined> {
    const created = await this.#run<number>(CREATE, keysOf(code), [record, lifetimeMs(false)]);
    return created ? { code, fence: 1 } : undefined;
  }

  async claim(code: string): Promise<Claim> {
    const [kind, text, fence] = await this.#run<[Claim["kind"], string, number]>(
      CLAIM,
      keysOf(code),
    );
    if (kind === "granted") return { kind, lease: { code, fence }, record: text };
    return kind === "held" ? { kind, url: text } : { kind };
  }

  async save({ code, fence }: Lease, record: string, isKept = false): Promise<boolean> {
    const args = [fence, ++this.#serial, record, lifetimeMs(isKept), Number(isKept)];
    return await this.#run<number>(SAVE, [...keysOf(code), KEPT_KEY], args) === 1;
  }

  async keep({ code, fence }: Lease, limit: number): Promise<boolean> {
    const args = [fence, lifetimeMs(true), limit];
    return await this.#run<number>(KEEP, [...keysOf(code), KEPT_KEY], args) === 1;
  }

  async remove({ code, fence }: Lease): Promise<boolean> {
    return await this.#run<number>(REMOVE, [...keysOf(code), KEPT_KEY], [fence]) === 1;
  }

  async renew(leases: readonly Lease[]): Promise<Renewal> {
    const [secret, ...states] = await this.#run<string[]>(
      RENEW,
      ["aloft:secret", ...leases.flatMap((lease) => keysOf(lease.code))],
      [this.#secret, ...leases.map((lease) => lease.fence)],
    );
    this.#secret = secret;
    const codesThatAre = (state: string): string[] =>
      leases.filter((_, index) => states[index] === state).map((lease) => lease.code);
    return { lost: codesThatAre("lost"), forgotten: codesThatAre("forgotten") };
  }

  async release({ code, fence }: Lease): Promise<void> {
    await this.#run(RELEASE, keysOf(code), [fence]);
  }

  close(): Promise<void> {
    this.#link.close();
    return Promise.resolve();
  }

  #run<Reply>(script: string, keys: string[], args: (string | number)[] = []): Promise<Reply> {
    return this.#link.run(
      script,
      ["aloft:pulse", "aloft:settling", ...keys],
      [this.#id, this.#advertiseUrl, LEASE_MS, SETTLE_MS, ...args].map(String),
    );
  }
}

function keysOf(code: string): string[] {
  return [`aloft:room:${code}`, `aloft:lease:${code}`];
}
