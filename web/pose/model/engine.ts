import type { DelegateProbe } from "./delegate_probe.ts";
import type { Detection } from "./detector.ts";

/** A detector, on whichever thread. Calls are answered in order. */
export interface Engine {
  readonly hasEmulatedGpu: boolean;
  probeDelegate(): DelegateProbe | Promise<DelegateProbe>;
  /** Takes over the frame. */
  detect(frame: ImageBitmap, stampMs: number): Detection | Promise<Detection>;
  /** Only where it can read a camera by itself. Null if no frame came. */
  detectNext?(track: MediaStreamTrack): Promise<Detection | null>;
  /** Opens just these places at the camera. */
  setPeople(people: readonly number[]): void;
  close(): void;
}
