import { Problem } from "../problem.ts";
import type { Facing } from "../tracker_options.ts";
import { openCamera } from "./open_camera.ts";
import type { Source, SourceListener } from "./source.ts";
import { watchFrames } from "./watch_frames.ts";

/** Milliseconds between tries at a camera that was lost. */
const REOPEN_MS = 1500;

function createVideo(): HTMLVideoElement {
  const video = document.createElement("video");
  // iOS plays a video in place, without a tap, only if it has both. It is started by `play`, since
  // iOS pauses one that has `autoplay` whenever it is out of sight.
  video.muted = video.defaultMuted = true;
  video.setAttribute("playsinline", "");
  return video;
}

/** The device's camera. One that goes away is opened again as soon as it can be. */
export class CameraSource implements Source {
  readonly picture = createVideo();
  track: MediaStreamTrack | undefined;
  readonly #people: number;
  readonly #listener: SourceListener;
  #facing: Facing;
  /** Aborting it lets go of the camera, or of the request for one. */
  #use: AbortController | null = null;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #wasOpen = false;

  constructor(facing: Facing, people: number, listener: SourceListener) {
    this.#facing = facing;
    this.#people = people;
    this.#listener = listener;
  }

  start(): void {
    if (this.#use !== null) return;
    clearTimeout(this.#timer);
    const { signal } = this.#use = new AbortController();
    openCamera(this.#facing, this.#people).then(
      (stream) => this.#play(stream, signal),
      (problem: Problem) => signal.aborted || this.#fail(problem),
    );
  }

  /** Phones open one camera at a time, so the old one is closed first. */
  face(facing: Facing): void {
    this.stop();
    this.#facing = facing;
    this.start();
  }

  stop(): void {
    clearTimeout(this.#timer);
    this.#use?.abort();
    this.#use = null;
    this.track = undefined;
    this.picture.srcObject = null;
  }

  #play(stream: MediaStream, signal: AbortSignal): void {
    const release = (): void => stream.getTracks().forEach((track) => track.stop());
    if (signal.aborted) return release();
    signal.addEventListener("abort", release);
    this.#wasOpen = true;
    const [track] = stream.getVideoTracks();
    const lost = new Problem("camera-lost", "Cannot read the camera: it has stopped");
    track.addEventListener("ended", () => this.#fail(lost), { signal });
    // A phone mutes the camera during a call, and gives it back afterwards.
    track.addEventListener("mute", () => document.hidden || this.#listener.onProblem(lost), {
      signal,
    });
    track.addEventListener("unmute", () => this.#listener.onProblem(null), { signal });
    this.track = track;
    this.picture.srcObject = stream;
    this.picture.play().catch(() => {});
    watchFrames(this.picture, () => !track.muted && this.#listener.onFrame(), signal);
    this.#listener.onProblem(null);
  }

  #fail(problem: Problem): void {
    this.stop();
    const isAbsent = problem.kind === "no-camera" || problem.kind === "camera-lost";
    // Asking again unbidden is only for a camera already granted, where it brings up no prompt.
    if (this.#wasOpen && (isAbsent || problem.kind === "camera-busy")) {
      this.#timer = setTimeout(() => this.start(), REOPEN_MS);
    }
    const isLost = this.#wasOpen && isAbsent;
    this.#listener.onProblem(isLost ? new Problem("camera-lost", problem.message) : problem);
  }
}
