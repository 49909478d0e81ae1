import type { Sighting } from "../crowd/crowd.ts";
import { BodyFlow, MOST_STEPS, type SmallFrame } from "./body_flow.ts";

interface Track {
  readonly body: BodyFlow;
  /** The model agreed with the patches in its last frame. Until then they are followed unheard. */
  readonly isTrusted: boolean;
  /** The stamp of the last frame for which this person was reported. */
  reportedMs: number;
}

/**
 * Measures the players in every frame, while the model is still at work on an older one. Each answer
 * of the model's checks the patches and places them anew, and they then catch up with the camera.
 */
export class Flow {
  /** From the oldest that the model may be at work on. */
  #frames: SmallFrame[] = [];
  /** By person. */
  #tracks: (Track | undefined)[] = [];

  /** By person, where they are in a new frame. Null leaves that to the model. */
  advance(frame: SmallFrame): (Sighting | null)[] {
    const last = this.#frames.at(-1);
    if (last && !follows(frame, last)) this.clear();
    if (this.#frames.push(frame) > MOST_STEPS) this.#frames.shift();
    return this.#tracks.map((track) => {
      const sighting = track?.body.step(frame);
      if (!sighting || !track?.isTrusted) return null;
      track.reportedMs = frame.stampMs;
      return sighting;
    });
  }

  /**
   * Takes what the model found in an earlier frame. Says by person whether that is old news: they
   * were rightly reported in that frame already.
   */
  anchor(sightings: readonly (Sighting | null)[], stampMs: number): boolean[] {
    this.#frames = this.#frames.filter((frame) => frame.stampMs >= stampMs);
    const [first, ...later] = this.#frames;
    this.#tracks = sightings.map((sighting, person) => {
      if (sighting === null || first?.stampMs !== stampMs) return undefined;
      const earlier = this.#tracks[person];
      const isTrusted = earlier?.body.agreesWith(sighting, stampMs) ?? false;
      const body = new BodyFlow(sighting, first, earlier?.body);
      for (const frame of later) body.step(frame);
      return { body, isTrusted, reportedMs: isTrusted ? earlier!.reportedMs : -Infinity };
    });
    return this.#tracks.map((track) => track !== undefined && track.reportedMs >= stampMs);
  }

  clear(): void {
    this.#frames = [];
    this.#tracks = [];
  }
}

/** False when the camera was turned or changed. */
function follows({ stampMs, pixels }: SmallFrame, last: SmallFrame): boolean {
  return stampMs > last.stampMs && pixels.width === last.pixels.width &&
    pixels.height === last.pixels.height;
}
