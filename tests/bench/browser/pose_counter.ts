import type { Finding, Glimpse } from "../../../web/pose/model/engine.ts";

/** From the bare landmarker a hand's height, and from Aloft's worker an answer or news. */
export type PoseMessage = number | null | { value?: Finding | null; news?: Glimpse };

/** Counts what a pose worker tells its page, for all people together. */
export class PoseCounter {
  /** Times that the model has found someone. */
  poses = 0;
  /** Times that someone's wrists were measured in a newer frame than ever before, by any means. */
  updates = 0;
  readonly #newestMs: number[] = [];

  count(message: PoseMessage): void {
    if (message === null) return;
    if (typeof message === "number") {
      this.poses++;
      this.updates++;
      return;
    }
    const frame = message.news ?? message.value;
    frame?.sightings?.forEach((sighting, person) => {
      if (!sighting) return;
      if (!message.news) this.poses++;
      if (frame.stampMs <= this.#newestMs[person]) return;
      this.#newestMs[person] = frame.stampMs;
      this.updates++;
    });
  }
}
