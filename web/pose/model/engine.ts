import type { Sighting } from "../crowd/crowd.ts";
import type { Size } from "../landmarks.ts";
import type { DelegateProbe } from "./delegate_probe.ts";
import type { Detection } from "./detector.ts";

/** What the patches found in a frame, ahead of the model. */
export interface Glimpse {
  readonly picture: Size;
  readonly stampMs: number;
  /** By person. Null is no news of them. */
  readonly sightings: readonly (Sighting | null)[];
  readonly tookMs: number;
}

/** What the model found in a frame. */
export interface Finding extends Detection {
  /** By person: a glimpse has told this already, or something newer. */
  readonly overtaken: readonly boolean[];
}

/** What the game wants of an engine. */
export interface Orders {
  /** Opens just these places at the camera. */
  readonly people?: readonly number[];
  /** Nothing is at stake, so the model may rest. */
  readonly isIdle?: boolean;
}

/** Finds the players in a camera's frames, on whichever threads. */
export interface Engine {
  readonly hasEmulatedGpu: boolean;
  /** Tries the model on a drawn figure. Call it before the first frame. */
  probeDelegate(): Promise<DelegateProbe>;
  /** Takes over the camera's newest frame. */
  show(frame: ImageBitmap, stampMs: number): void | Promise<void>;
  /** Has it read a camera by itself, and says whether it can. */
  watch?(track: MediaStreamTrack): boolean;
  /** Runs the model on the newest frame that it has not had. Null if none comes. Answered in order. */
  detectNext(): Promise<Finding | null>;
  direct(orders: Orders): void;
  close(): void;
}
