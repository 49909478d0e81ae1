import type { PageRole } from "../../../shared/protocol/control/messages.ts";
import { PAGE_ROLES, SEAT_HOLD_MS } from "../../../shared/protocol/control/wire.ts";
import type { Client } from "./client.ts";

/**
 * Which pages are connected now. A guest has at most one in each role. Where a role may be left out,
 * the question is then about any page of theirs.
 */
export class Presence {
  readonly #clients = new Map<string, Client>();
  readonly #absentSince = new Map<string, number>();

  constructor(private readonly openedAt: number) {}

  /** In the order in which they came. */
  get clients(): Client[] {
    return [...this.#clients.values()];
  }

  clientsOf(guest: number | null, role?: PageRole): Client[] {
    return keysOf(guest, role).flatMap((key) => this.#clients.get(key) ?? []);
  }

  isPresent(guest: number | null, role?: PageRole): boolean {
    return this.clientsOf(guest, role).some((client) => !client.quiet);
  }

  /** Milliseconds since the guest was last here, or since this process opened the room. */
  absentFor(guest: number, now: number, role?: PageRole): number {
    const times = keysOf(guest, role).map((key) => {
      const client = this.#clients.get(key);
      if (client) return client.quiet ? client.heardAt : now;
      return this.#absentSince.get(key) ?? this.openedAt;
    });
    return now - Math.max(...times);
  }

  /** Whether they have been away for longer than a seat is held. */
  isGone(guest: number, now: number, role?: PageRole): boolean {
    return this.clientsOf(guest, role).length === 0 &&
      this.absentFor(guest, now, role) >= SEAT_HOLD_MS;
  }

  /** Gives the page of the same guest and role whose place this one takes, if there is one. */
  arrive(client: Client): Client | undefined {
    const [key] = keysOf(client.guest!.id, client.role);
    const earlier = this.#clients.get(key);
    this.#clients.set(key, client);
    return earlier;
  }

  depart(client: Client, now: number): void {
    const [key] = keysOf(client.guest?.id ?? null, client.role);
    if (this.#clients.get(key) !== client) return;
    this.#clients.delete(key);
    // A hidden page is silent for a reason, so its minute starts when its connection ends.
    this.#absentSince.set(key, client.quiet && !client.hidden ? client.heardAt : now);
  }

  forget(guest: number): void {
    for (const key of keysOf(guest)) this.#absentSince.delete(key);
  }
}

function keysOf(guest: number | null, role?: PageRole): string[] {
  return (role ? [role] : PAGE_ROLES).map((role) => `${guest} ${role}`);
}
