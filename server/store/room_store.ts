/** The right to run a room and write its record. */
export interface Lease {
  readonly code: string;
  /** Rises with each change of owner, so that the store can tell a late write from a current one. */
  readonly fence: number;
}

export type Claim =
  | { readonly kind: "granted"; readonly lease: Lease; readonly record: string }
  /** Another server's lease is running. */
  | { readonly kind: "held"; readonly url: string }
  | { readonly kind: "missing" }
  /** The store is only just back, and owners are being given a moment to claim their rooms again. */
  | { readonly kind: "settling" };

export interface Renewal {
  /** Codes of the rooms that now have another owner. */
  readonly lost: readonly string[];
  /** Codes of the rooms that are still ours, but whose record may be gone or old: save them. */
  readonly forgotten: readonly string[];
}

/**
 * One server's view of the stored rooms. Records are opaque text, and no method blocks the thread.
 * A method rejects, with the cause, when the store is out of reach or out of space.
 */
export interface RoomStore {
  /** What the servers that share this store show each other. A renewal may change it. */
  readonly secret: string;
  /** Resolves to nothing if the code is taken. */
  create(code: string, record: string): Promise<Lease | undefined>;
  /** Takes a room that no other server holds. It changes neither the record nor its expiry. */
  claim(code: string): Promise<Claim>;
  /**
   * Starts the record's lifetime again, the long one if it is kept. Resolves to false, having written
   * nothing, if the lease has been superseded.
   */
  save(lease: Lease, record: string, isKept?: boolean): Promise<boolean>;
  /** Gives the record the long lifetime, unless `limit` other rooms have it. Says whether it did. */
  keep(lease: Lease, limit: number): Promise<boolean>;
  /** Deletes the record and ends the lease. Resolves to false if the lease has been superseded. */
  remove(lease: Lease): Promise<boolean>;
  /** Extends these leases. To be called steadily, even with none: it is also the housekeeping. */
  renew(leases: readonly Lease[]): Promise<Renewal>;
  /** Lets any server claim the room at once. The record stays until it expires. */
  release(lease: Lease): Promise<void>;
  close(): Promise<void>;
}
