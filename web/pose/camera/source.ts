import type { Problem } from "../problem.ts";

export interface SourceListener {
  /** The picture has changed. The answer says whether to tell of each change the moment it comes. */
  onFrame(): boolean;
  /** Frames have stopped for this reason or, with null, are about to come again. */
  onProblem(problem: Problem | null): void;
}

/** Where frames come from. */
export interface Source {
  readonly picture: HTMLVideoElement | HTMLCanvasElement;
  /** The camera behind the picture, while there is one. */
  readonly track?: MediaStreamTrack;
  /** Starts it, if it is not running. */
  start(): void;
  stop(): void;
}
