export const FRAMES_PER_SECOND = 30;
/** Pixels. Chat apps shrink anything larger. */
export const VIDEO_WIDTH = 1280;
export const VIDEO_HEIGHT = 720;
/** Bits a second. The longest clip stays under 16 MB, which is a common limit for an attachment. */
export const VIDEO_BITRATE = 2_500_000;
export const AUDIO_BITRATE = 128_000;

/** What a video is made from. */
export interface Film {
  readonly canvas: HTMLCanvasElement;
  readonly frames: number;
  readonly soundtrack: AudioBuffer;
  /** Draws a frame on the canvas. Frames may be left out, but must come in order. */
  draw(frame: number): void;
}

export interface Making {
  /** Gives the making up. */
  readonly signal: AbortSignal;
  /** Started in a tap, since Safari starts none later. Nothing is heard from it. */
  readonly audio: AudioContext;
  /** `share` runs from 0 to 1. */
  onProgress(share: number): void;
  /** Whether a round needs the processor just now. */
  isBusy(): boolean;
}

export type Encoder = (film: Film, making: Making) => Promise<Blob>;

/** Lets the page draw and answer. It rejects if the making has been given up. */
export async function rest(ms: number, { signal }: Making): Promise<void> {
  await new Promise((resolve) => setTimeout(resolve, ms));
  if (signal.aborted) throw new Error("The clip was given up");
}
