import type { Client } from "./members/client.ts";

/** Poses that may wait. Eight players send about four a tick; more is the burst after a stall. */
const CAPACITY = 32;

/**
 * Poses that have arrived since the last step. None can take effect before the next, so they wait
 * for it: unpacking them together, while that code and the bodies are in the processor's cache, costs
 * less than doing so between one socket's read and the next.
 */
export class PoseInbox {
  readonly #senders: (Client | undefined)[] = [];
  readonly #messages: (Uint8Array | undefined)[] = [];
  readonly #arrivals = new Float64Array(CAPACITY);
  #count = 0;

  constructor(
    private readonly deliver: (from: Client, message: Uint8Array, sinceStep: number) => void,
  ) {}

  /** `sinceStep` is the share of a tick that had passed when the pose arrived. */
  add(from: Client, message: Uint8Array, sinceStep: number): void {
    this.#senders[this.#count] = from;
    this.#messages[this.#count] = message;
    this.#arrivals[this.#count] = sinceStep;
    if (++this.#count === CAPACITY) this.empty();
  }

  empty(): void {
    for (let i = 0; i < this.#count; i++) {
      this.deliver(this.#senders[i]!, this.#messages[i]!, this.#arrivals[i]);
      this.#senders[i] = this.#messages[i] = undefined;
    }
    this.#count = 0;
  }
}
