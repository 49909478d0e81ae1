import { Crowd, type Sighting } from "../crowd/crowd.ts";
import type { Eyes, View } from "../crowd/eyes.ts";
import type { ModelFiles } from "../download.ts";
import type { Size } from "../landmarks.ts";
import { type Audition, audition } from "./audition.ts";
import { createContext2d, fitCanvas } from "./canvas.ts";
import { type Delegate, Landmarker, loadRuntime } from "./landmarker.ts";
import { Thumbnail } from "./thumbnail.ts";

export interface DetectorSettings {
  readonly loaderUrl: string;
  readonly files: ModelFiles;
  readonly delegate: Delegate;
  readonly people: number;
}

/** What was found in one frame. */
export interface Detection {
  readonly picture: Size;
  /** Milliseconds, on the frames' own clock: when it was captured. */
  readonly stampMs: number;
  /** For each person, where they are seen. */
  readonly sightings: readonly (Sighting | null)[];
  /** 0 for a black picture, 1 for a white one. */
  readonly brightness: number;
  /** Milliseconds that it took. */
  readonly tookMs: number;
}

/** Milliseconds between readings of the brightness. A room's light changes slowly. */
const LIGHT_METER_MS = 1000;

/** Milliseconds that pass for the trackers when the frames' own clock steps back. */
const USUAL_INTERVAL_MS = 33;

/** A featureless grey, in which the model sees nobody. */
const COVER = "#808080";

/** Finds each player in a frame. It runs in the worker or, failing that, in the page. */
export class Detector {
  readonly #landmarkers: readonly Landmarker[];
  readonly #crowd: Crowd;
  readonly #context = createContext2d({ alpha: false });
  readonly #thumbnail = new Thumbnail();
  #light = { brightness: 1, atMs: -Infinity };
  #lastStampMs = Infinity;
  #nowMs = 0;

  private constructor(landmarkers: readonly Landmarker[]) {
    this.#landmarkers = landmarkers;
    this.#crowd = new Crowd(landmarkers.length);
  }

  static async create({ loaderUrl, files, delegate, people }: DetectorSettings): Promise<Detector> {
    const runtime = await loadRuntime(loaderUrl, files);
    const landmarkers: Landmarker[] = [];
    try {
      while (landmarkers.length < people) {
        landmarkers.push(await Landmarker.create(runtime, delegate));
      }
      return new Detector(landmarkers);
    } catch (error) {
      for (const landmarker of landmarkers) landmarker.close();
      throw error;
    }
  }

  get hasEmulatedGpu(): boolean {
    return this.#landmarkers[0].hasEmulatedGpu;
  }

  /** Tries the model on a drawn figure. Call it before the first frame. */
  audition(): Audition {
    return audition(this.#landmarkers[0], this.#context);
  }

  /** Takes over the frame, and closes it. */
  detect(frame: ImageBitmap, stampMs: number): Detection {
    const started = performance.now();
    const elapsedMs = stampMs - this.#lastStampMs;
    this.#nowMs += elapsedMs > 0 ? elapsedMs : USUAL_INTERVAL_MS;
    this.#lastStampMs = stampMs;
    try {
      const picture = { width: frame.width, height: frame.height };
      const sightings = this.#crowd.update(this.#eyesOn(frame), picture, this.#nowMs);
      if (this.#nowMs - this.#light.atMs >= LIGHT_METER_MS) {
        this.#light = { brightness: this.#thumbnail.brightness(frame), atMs: this.#nowMs };
      }
      const { brightness } = this.#light;
      return { picture, stampMs, sightings, brightness, tookMs: performance.now() - started };
    } finally {
      frame.close();
    }
  }

  #eyesOn(frame: ImageBitmap): Eyes {
    const whole = { x: 0, y: 0, width: frame.width, height: frame.height };
    const look: Eyes["look"] = (eye, view) =>
      this.#landmarkers[eye].find(this.#render(frame, view), view.window, this.#nowMs);
    return {
      look,
      forget: (eye) => void look(eye, { window: whole, hidden: [whole] }),
      colourAt: (point) => this.#thumbnail.colourAt(frame, point),
    };
  }

  /** One player in full view, the usual case, costs no copy. */
  #render(frame: ImageBitmap, { window, hidden }: View): TexImageSource {
    if (hidden.length === 0 && window.width === frame.width && window.x === 0 && window.y === 0) {
      return frame;
    }
    const context = this.#context;
    const zoom = frame.width / window.width;
    fitCanvas(context, frame.width, frame.height);
    context.fillStyle = COVER;
    context.fillRect(0, 0, frame.width, frame.height);
    context.setTransform(zoom, 0, 0, zoom, -window.x * zoom, -window.y * zoom);
    context.drawImage(frame, 0, 0);
    for (const { x, y, width, height } of hidden) context.fillRect(x, y, width, height);
    context.resetTransform();
    return context.canvas;
  }

  close(): void {
    for (const landmarker of this.#landmarkers) landmarker.close();
  }
}
