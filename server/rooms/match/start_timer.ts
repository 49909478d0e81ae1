import { TICKS_PER_SECOND } from "../../../shared/physics/tick.ts";
import { WAITS } from "./waits.ts";

export interface Waiting {
  /** How many players are ready, out of how many who could be. */
  readonly ready: number;
  readonly people: number;
  /** The tick at which a party goes on by itself, or `Infinity`. */
  readonly partyGoesOnAt: number;
  /** Someone has a menu of cards open. */
  readonly isChoosing: boolean;
}

/** Says when the wait in a lobby or at the results is over. Each wait has a timer of its own. */
export class StartTimer {
  /** Whole seconds until the next round begins by itself, if it will. */
  startsIn: number | null = null;
  #stragglersEndAt: number | undefined;
  #notBefore = 0;
  #choosingEndsAt = 0;

  /** Call throughout a pause. What falls due meanwhile gets a countdown after it. */
  hold(tick: number): void {
    this.startsIn = null;
    this.#notBefore = tick + WAITS.howTo;
  }

  isDue(tick: number, { ready, people, partyGoesOnAt, isChoosing }: Waiting): boolean {
    if (ready > 0 && ready * 2 >= people) this.#stragglersEndAt ??= tick + WAITS.stragglers;
    else this.#stragglersEndAt = undefined;
    if (isChoosing) this.#choosingEndsAt = tick + WAITS.resume;

    const dueAt = Math.max(
      Math.min(this.#stragglersEndAt ?? Infinity, partyGoesOnAt),
      this.#notBefore,
    );
    const left = Math.max(dueAt, Math.min(this.#choosingEndsAt, dueAt + WAITS.choosing)) - tick;
    this.startsIn = left === Infinity ? null : Math.ceil(left / TICKS_PER_SECOND);
    return left <= 0 || ready > 0 && ready === people;
  }
}
