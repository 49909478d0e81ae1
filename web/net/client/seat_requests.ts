import type { Clock } from "../../../shared/protocol/clock.ts";
import type { GuestCommand, Refusal } from "../../../shared/protocol/control/messages.ts";

/** Milliseconds before asking again for a seat that the server could not store. */
const ASK_AGAIN_MS = 1000;

type SeatsCommand = Extract<GuestCommand, { type: "seats" }>;

/** Asks a room for seats, one request at a time, and across connections until it has an answer. */
export class SeatAsker {
  #wanted: SeatsCommand | undefined;
  #asked: SeatsCommand | undefined;
  #waiting: ((refusal: Refusal | undefined) => void)[] = [];
  #online = false;
  #cancel: (() => void) | undefined;

  constructor(
    private readonly send: (command: SeatsCommand) => void,
    private readonly clock: Clock,
  ) {}

  get isAsking(): boolean {
    return this.#wanted !== undefined;
  }

  /** Resolves with the answer to this request, or to a later one that took its place. */
  ask(command: SeatsCommand): Promise<Refusal | undefined> {
    const answer = new Promise<Refusal | undefined>((resolve) => this.#waiting.push(resolve));
    this.#wanted = command;
    this.#askIfFree();
    return answer;
  }

  setOnline(online: boolean): void {
    this.#cancel?.();
    this.#online = online;
    this.#asked = undefined;
    this.#askIfFree();
  }

  /** Takes the room's answer, and says whether it is the last word. */
  answer(refusal?: Refusal): boolean {
    const isCurrent = this.#asked === this.#wanted;
    this.#asked = undefined;
    if (!isCurrent) this.#askIfFree();
    else if (refusal?.reason !== "not-stored") this.settle(refusal);
    else this.#cancel = this.clock.after(ASK_AGAIN_MS, () => this.#askIfFree());
    return !this.isAsking;
  }

  settle(refusal: Refusal | undefined): void {
    this.#wanted = undefined;
    for (const resolve of this.#waiting.splice(0)) resolve(refusal);
  }

  #askIfFree(): void {
    if (!this.#online || this.#asked || !this.#wanted) return;
    this.#cancel?.();
    this.#asked = this.#wanted;
    this.send(this.#asked);
  }
}
