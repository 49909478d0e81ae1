import type { View } from "../crowd/eyes.ts";
import type { Landmarks, Size } from "../landmarks.ts";
import type { DelegateProbe } from "./delegate_probe.ts";
import type { CompiledModel, Delegate } from "./landmarker.ts";

export interface HostSettings extends CompiledModel {
  readonly delegate: Delegate;
}

/** One landmarker's look at a frame. */
export interface Look {
  /** Among its host's landmarkers. */
  readonly index: number;
  /** The camera's `picture`, at any size. The host closes it. */
  readonly frame: ImageBitmap;
  readonly picture: Size;
  readonly view: View;
  readonly nowMs: number;
}

/** One thread's landmarkers. */
export interface Host {
  /** Makes one more, and says whether its WebGL is emulated. One call at a time. */
  add(): Promise<boolean>;
  look(look: Look): Promise<Landmarks | null>;
  /** Tries its first landmarker on a drawn figure. */
  probeDelegate(): Promise<DelegateProbe>;
  close(): void;
}
