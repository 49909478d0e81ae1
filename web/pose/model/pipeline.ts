import type { Clock } from "../../../shared/protocol/clock.ts";
import { type Shot, shotOfBitmap } from "../camera/shot.ts";
import { Flow } from "../flow/flow.ts";
import { Pace } from "../pace.ts";
import type { DelegateProbe } from "./delegate_probe.ts";
import type { Detector } from "./detector.ts";
import type { Engine, Finding, Glimpse, Orders } from "./engine.ts";

/** Milliseconds to wait for a frame. A camera that is muted sends none, and that is no failure. */
const PATIENCE_MS = 1000;

/**
 * Gives every frame to the patches at once, and the newest to the model whenever that is free.
 * Older ones are dropped, never queued.
 */
export class Pipeline implements Engine {
  readonly #detector: Detector;
  readonly #clock: Clock;
  readonly #onGlimpse: ((glimpse: Glimpse) => void) | undefined;
  readonly #flow = new Flow();
  readonly #pace = new Pace();
  #newest: Shot | undefined;
  /** Ends the wait for a frame. */
  #wake: (() => void) | undefined;
  #asked = 0;
  /** The last request and the rest after it, for the next to wait on. */
  #turn: Promise<unknown> = Promise.resolve();
  #isClosed = false;

  /** With no `onGlimpse` it follows no patches, as where the model holds up this very thread. */
  constructor(detector: Detector, clock: Clock, onGlimpse?: (glimpse: Glimpse) => void) {
    this.#detector = detector;
    this.#clock = clock;
    this.#onGlimpse = onGlimpse;
  }

  get hasEmulatedGpu(): boolean {
    return this.#detector.hasEmulatedGpu;
  }

  /** Whether anyone waits for a frame. A hidden page does not. */
  get isAsked(): boolean {
    return this.#asked > 0;
  }

  /** Whether the next frame will be used at half its size. */
  get needsHalf(): boolean {
    return this.#pace.needsPatches || this.#detector.mayHalve;
  }

  probeDelegate(): Promise<DelegateProbe> {
    return this.#detector.probeDelegate();
  }

  direct({ people, isIdle }: Orders): void {
    if (people) this.#detector.setPeople(people);
    this.#pace.isIdle = isIdle ?? this.#pace.isIdle;
  }

  show(frame: ImageBitmap, stampMs: number): void {
    this.take(shotOfBitmap(frame, stampMs), this.#clock.now());
  }

  /** Takes over the camera's newest frame. */
  take(shot: Shot, arrivedMs: number): void {
    this.#newest?.close();
    this.#newest = shot;
    this.#wake?.();
    const pixels = this.#pace.needsPatches && this.#onGlimpse && shot.half();
    if (!pixels) return this.#flow.clear();
    const { stampMs, size: picture } = shot;
    const sightings = this.#flow.advance({ stampMs, pixels });
    if (!sightings.some(Boolean)) return;
    this.#onGlimpse?.({ picture, stampMs, sightings, tookMs: this.#clock.now() - arrivedMs });
  }

  detectNext(): Promise<Finding | null> {
    this.#asked++;
    const finding = this.#turn.then(() => this.#detect()).finally(() => this.#asked--);
    this.#turn = finding.then((found) => found && this.#rest(found), () => {});
    return finding;
  }

  close(): void {
    this.#isClosed = true;
    this.#newest?.close();
    this.#wake?.();
    this.#detector.close();
  }

  async #detect(): Promise<Finding | null> {
    if (!this.#newest && !this.#isClosed) await this.#awaitFrame();
    const shot = this.#newest;
    this.#newest = undefined;
    if (!shot || this.#isClosed) return null;
    const frame = await shot.bitmap(this.#detector.mayHalve).catch(() => null);
    shot.close();
    if (!frame) return null;
    const detection = await this.#detector.detect(frame, shot.size, shot.stampMs);
    return { ...detection, overtaken: this.#flow.anchor(detection.sightings, shot.stampMs) };
  }

  #awaitFrame(): Promise<void> {
    return new Promise((resolve) => {
      const cancel = this.#clock.after(PATIENCE_MS, resolve);
      this.#wake = () => {
        cancel();
        resolve();
      };
    });
  }

  async #rest({ tookMs, sightings }: Finding): Promise<void> {
    const restMs = this.#pace.restAfter(tookMs, sightings.filter(Boolean).length);
    if (restMs > 0) await new Promise<void>((resolve) => this.#clock.after(restMs, resolve));
  }
}
