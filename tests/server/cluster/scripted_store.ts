import type { Claim, Lease, Renewal, RoomStore } from "../../../server/store/room_store.ts";

/** A store in memory whose troubles a test can switch on, with no thread or socket to wait for. */
export class ScriptedStore implements RoomStore {
  readonly secret = "shared secret";
  readonly records = new Map<string, string>();
  /** The fences of the leases that this server holds. */
  readonly leases = new Map<string, number>();
  /** The addresses of other servers' rooms. */
  readonly others = new Map<string, string>();
  readonly kept = new Set<string>();
  state: "up" | "down" | "hung" | "full" | "settling" = "up";
  claims = 0;
  #fence = 0;

  async create(code: string, record: string) {
    await this.#reach({ writing: true });
    if (this.records.has(code)) return undefined;
    this.records.set(code, record);
    return this.#grant(code);
  }

  async claim(code: string): Promise<Claim> {
    this.claims++;
    await this.#reach();
    const [url, record] = [this.others.get(code), this.records.get(code)];
    if (url) return { kind: "held", url };
    if (this.state === "settling") return { kind: "settling" };
    if (record === undefined) return { kind: "missing" };
    return { kind: "granted", record, lease: this.#grant(code) };
  }

  async save(lease: Lease, record: string, isKept = false) {
    await this.#reach({ writing: true });
    if (!this.#holds(lease)) return false;
    this.records.set(lease.code, record);
    this.kept[isKept ? "add" : "delete"](lease.code);
    return true;
  }

  async keep({ code }: Lease, limit: number) {
    await this.#reach({ writing: true });
    if (this.kept.size < limit) this.kept.add(code);
    return this.kept.has(code);
  }

  async remove({ code }: Lease) {
    await this.#reach();
    this.kept.delete(code);
    return this.records.delete(code);
  }

  async renew(leases: readonly Lease[]): Promise<Renewal> {
    await this.#reach();
    return {
      lost: leases.filter((lease) => !this.#holds(lease)).map(({ code }) => code),
      forgotten: leases.map(({ code }) => code).filter((code) => !this.records.has(code)),
    };
  }

  async release(lease: Lease) {
    await this.#reach();
    if (this.#holds(lease)) this.leases.delete(lease.code);
  }

  close() {
    return Promise.resolve();
  }

  /** Another server takes the room. */
  giveAway(code: string, url: string) {
    this.leases.delete(code);
    this.others.set(code, url);
  }

  #grant(code: string): Lease {
    this.leases.set(code, ++this.#fence);
    return { code, fence: this.#fence };
  }

  #holds({ code, fence }: Lease) {
    return this.leases.get(code) === fence;
  }

  #reach({ writing = false } = {}): Promise<void> {
    if (this.state === "hung") return new Promise(() => {});
    if (this.state === "down") return Promise.reject(new Error("out of reach"));
    if (this.state === "full" && writing) return Promise.reject(new Error("disk is full"));
    return Promise.resolve();
  }
}
