import { parseRoomCode } from "../../../shared/protocol/room_code.ts";
import type { Directory, Location } from "../../cluster/directory.ts";
import { WRONG_CODES, WRONG_PASSWORDS } from "../limits/limits.ts";
import { RateLimiter } from "../limits/rate_limiter.ts";
import { Refusal } from "../responses/refusal.ts";
import type { RequestInfo } from "./request_info.ts";

export type Found = Extract<Location, { kind: "here" | "elsewhere" }>;

export interface PasswordGate {
  mayTryPassword(): boolean;
  onWrongPassword(): void;
}

/** Pairs of an address and a code. Enough for every player of a full server. */
const MAX_REMEMBERED = 20_000;

/** Finds rooms for clients, and slows those who guess at codes or passwords. */
export class RoomFinder {
  readonly #directory: Directory;
  readonly #wrongCodes: RateLimiter;
  readonly #wrongPasswords: RateLimiter;
  /** Asking again is no guess: it costs nothing, and a classmate's guessing doesn't bar it. */
  readonly #asked = new Set<string>();

  constructor(directory: Directory, now: () => number) {
    this.#directory = directory;
    this.#wrongCodes = new RateLimiter(WRONG_CODES, now);
    this.#wrongPasswords = new RateLimiter(WRONG_PASSWORDS, now);
  }

  /** The room with the code that was `typed`, or a thrown `Refusal`. */
  async find(typed: string, { address, via }: RequestInfo): Promise<Found> {
    const code = parseRoomCode(typed);
    if (!code) {
      throw new Refusal(404, "missing", "Cannot find the room: a code is four to six letters");
    }
    const question = `${address} ${code}`;
    this.#refuseGuesser(address, question);
    const location = await this.#directory.locate(code);
    // Guesses sent side by side all pass the first check, before any of them has been counted.
    this.#refuseGuesser(address, question);
    if (location.kind === "unavailable") throw new Refusal(503, "unavailable", location.reason, 1);
    const isNew = this.#remember(question);
    if (location.kind === "missing") {
      if (isNew) this.#wrongCodes.spend(address);
      throw new Refusal(404, "missing", location.reason);
    }
    // Two servers that each thought the other the owner would pass a request round for ever.
    if (location.kind === "elsewhere" && via === "relay") {
      throw new Refusal(503, "unavailable", "Cannot reach the room: it is changing servers", 1);
    }
    return location;
  }

  passwordGate({ address }: RequestInfo): PasswordGate {
    return {
      mayTryPassword: () => this.#wrongPasswords.wait(address) === 0,
      onWrongPassword: () => this.#wrongPasswords.spend(address),
    };
  }

  #refuseGuesser(address: string, question: string): void {
    const wait = this.#asked.has(question) ? 0 : this.#wrongCodes.wait(address);
    if (wait === 0) return;
    const message = `Cannot look for the room: too many wrong codes; try again in ${wait} s`;
    throw new Refusal(429, "wrong_codes", message, wait);
  }

  #remember(question: string): boolean {
    const isNew = !this.#asked.delete(question);
    this.#asked.add(question);
    if (this.#asked.size > MAX_REMEMBERED) this.#asked.delete(this.#asked.values().next().value!);
    return isNew;
  }
}
