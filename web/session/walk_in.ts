/**
 * Milliseconds that someone is out of the picture, while another at that camera plays on, before
 * their seat is freed: long enough to fetch a ball from behind the sofa.
 */
export const GONE_MS = 15_000;

/** Milliseconds between requests, so that someone who keeps asking a full room does not flood it. */
const ASK_PAUSE_MS = 1500;

/**
 * Says when a camera needs other seats than it has. Time out of the picture counts only while
 * someone else is in it: a family that goes to the door keeps its seats, and so does the last player.
 */
export class WalkIn {
  /** By person. */
  #unseenMs = new Map<number, number>();
  #pauseMs = 0;

  /** Takes people in the order of their lanes and as they stand, and gives any new order of lanes. */
  update(
    seated: readonly number[],
    seen: readonly number[],
    elapsedMs: number,
  ): number[] | undefined {
    const countedMs = seen.length > 0 ? elapsedMs : 0;
    this.#unseenMs = new Map(seated.map((person) => [
      person,
      seen.includes(person) ? 0 : (this.#unseenMs.get(person) ?? 0) + countedMs,
    ]));
    this.#pauseMs -= elapsedMs;
    if (this.#pauseMs > 0 || seen.length === 0) return undefined;

    const wanted = seated.filter((person) => this.#unseenMs.get(person)! < GONE_MS);
    for (const [at, person] of seen.entries()) {
      if (wanted.includes(person)) continue;
      const neighbour = seen.slice(at + 1).find((other) => wanted.includes(other));
      wanted.splice(neighbour === undefined ? wanted.length : wanted.indexOf(neighbour), 0, person);
    }
    if (wanted.join() === seated.join()) return undefined;
    this.#pauseMs = ASK_PAUSE_MS;
    return wanted;
  }
}
