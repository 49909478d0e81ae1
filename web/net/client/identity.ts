import type { Hello, PageRole, SeatRequest } from "../../../shared/protocol/control/messages.ts";
import {
  type KeyValueStorage,
  recallRoom,
  rememberRoom,
  type RoomMemory,
  type Visit,
} from "./storage.ts";

/** Milliseconds between reloads for a new release, while a balancer still serves both releases. */
const RELOAD_GAP_MS = 5000;

export type Credentials = Omit<Hello, "type" | "protocol" | "release" | "password">;

/**
 * Who a page is in a room, written through to storage. All of a browser's pages are one guest, and
 * only the player's page changes what is remembered of its seats.
 */
export class Identity {
  #memory: RoomMemory & { player: Visit } = {
    player: { token: createToken(), seats: [], joined: false },
  };

  constructor(
    private readonly storage: KeyValueStorage,
    private readonly code: string,
    public role: PageRole,
  ) {
    this.recall();
    this.#remember({ player: this.#memory.player });
  }

  get joined(): boolean {
    return this.role === "screen" || this.#memory.player.joined;
  }

  get seats(): readonly SeatRequest[] {
    return this.role === "player" ? this.#memory.player.seats : [];
  }

  get credentials(): Credentials {
    const { player: { token }, formerToken, hostToken, roleToken, seatKey, left } = this.#memory;
    const { role, joined, seats } = this;
    return {
      token,
      formerToken,
      hostToken,
      roleToken,
      seatKey,
      screen: role === "screen",
      watching: joined && seats.length === 0,
      left: left !== undefined && (left === role || !joined),
    };
  }

  /** Reads again what another tab may have changed. */
  recall(): void {
    this.#memory = { ...this.#memory, ...recallRoom(this.storage, this.code) };
  }

  keepSeats(seats: SeatRequest[], joined: boolean): void {
    if (this.role !== "player") return;
    this.#remember({ player: { ...this.#memory.player, seats, joined } });
  }

  changeRole(role: PageRole): void {
    this.keepSeats([], false);
    this.role = role;
    this.recall();
    this.keepSeats(this.#memory.player.seats, true);
  }

  /** `isHeard` says whether the room could be told. If not, the next hello tells it. */
  leave(isHeard: boolean): void {
    this.keepSeats([], false);
    if (!isHeard) this.#remember({ left: this.role });
  }

  welcomed(): void {
    if (this.#memory.roleToken) this.#remember({ roleToken: undefined });
    if (this.credentials.left) this.#remember({ left: undefined });
    if (this.credentials.seatKey) this.#remember({ seatKey: undefined });
  }

  /** Notes that the page is about to reload, and returns the milliseconds to wait first. */
  planReload(): number {
    const { reloadedAt = 0 } = recallRoom(this.storage, this.code);
    const wait = Math.min(RELOAD_GAP_MS, Math.max(0, reloadedAt + RELOAD_GAP_MS - Date.now()));
    this.#remember({ reloadedAt: Date.now() + wait });
    return wait;
  }

  #remember(change: RoomMemory): void {
    this.#memory = { ...this.#memory, ...change };
    rememberRoom(this.storage, this.code, change);
  }
}

/** `randomUUID` would be shorter, but a page on plain HTTP has none. */
export function createToken(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
