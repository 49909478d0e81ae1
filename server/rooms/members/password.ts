import type { Refusal } from "../../../shared/protocol/control/messages.ts";
import type { RoomRecord } from "../../store/record.ts";
import type { Client } from "./client.ts";
import { refusal } from "./refusals.ts";
import { checkPassword, hashPassword, needsRehash } from "./secrets.ts";

/**
 * A room's password. Its hashes take turns, and each is skipped if it is no longer wanted when
 * its turn comes. So guesses sent side by side are counted like any others, and a room has one place at
 * most in the server's queue, which thus serves the rooms in turn.
 */
export class Password {
  #turns: Promise<unknown> = Promise.resolve();
  #changes = 0;

  constructor(private readonly record: RoomRecord) {}

  /** Resolves with whether the record changed, which it doesn't if a later change overtook this. */
  change(password: string | null): Promise<boolean> {
    const change = ++this.#changes;
    return this.#inTurn(async () => {
      if (change !== this.#changes) return false;
      this.record.passwordHash = password === null ? null : await hashPassword(password);
      return true;
    });
  }

  /** Resolves with why the client may not pass, if they may not. */
  check(client: Client, password: string | undefined): Promise<Refusal | undefined> {
    return this.#inTurn(async () => {
      const hash = this.record.passwordHash;
      if (hash === null || !client.open) return undefined;
      if (password === undefined) return refusal("password-needed");
      if (client.guard?.mayTryPassword() === false) return refusal("too-many-tries");
      if (!await checkPassword(password, hash)) {
        client.guard?.onWrongPassword();
        return refusal("password-wrong");
      }
      if (needsRehash(hash)) this.record.passwordHash = await hashPassword(password);
      return undefined;
    });
  }

  #inTurn<T>(work: () => Promise<T>): Promise<T> {
    const turn = this.#turns.then(work);
    this.#turns = turn.catch(() => {});
    return turn;
  }
}
