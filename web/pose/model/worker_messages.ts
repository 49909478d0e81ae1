import type { ProblemKind } from "../problem.ts";
import type { DetectorSettings } from "./detector.ts";

export type WorkerRequest =
  | { readonly call: "open"; readonly settings: DetectorSettings }
  | { readonly call: "probe" }
  | { readonly call: "setPeople"; readonly people: readonly number[] }
  | { readonly call: "detect"; readonly frame: ImageBitmap; readonly stampMs: number }
  /** `frames` replaces the stream that is read. */
  | { readonly call: "detectNext"; readonly frames?: ReadableStream<VideoFrame> };

/** Each request gets one reply, in order. */
export type WorkerReply =
  | { readonly value: unknown }
  | { readonly problem: ProblemKind; readonly message: string };
