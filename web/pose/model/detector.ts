import { trunkSpan } from "../body_size.ts";
import { Crowd, type Sighting } from "../crowd/crowd.ts";
import type { Eyes, View } from "../crowd/eyes.ts";
import type { ModelFiles } from "../download.ts";
import type { Size } from "../landmarks.ts";
import { createContext2d, fitCanvas } from "./canvas.ts";
import { type DelegateProbe, probeDelegate } from "./delegate_probe.ts";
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

/**
 * Pixels of arm span from which a player is seen as well in a picture of half the size, since the
 * model looks at 256 pixels of them; and the span under which the whole picture is used again.
 */
const NEAR_SPAN = 320;
const FAR_SPAN = 280;

/** A featureless grey, in which the model sees nobody. */
const COVER = "#808080";

/** Finds each player in a frame. It runs in the worker or, failing that, in the page. */
export class Detector {
  /** Whether the next frame may come at half its size. The GPU is not spared any work by that. */
  mayHalve = false;
  readonly #delegate: Delegate;
  readonly #landmarkers: readonly Landmarker[];
  readonly #crowd: Crowd;
  readonly #context = createContext2d({ alpha: false });
  readonly #thumbnail = new Thumbnail();
  #light = { brightness: 1, atMs: -Infinity };
  #lastStampMs = Infinity;
  #nowMs = 0;

  private constructor(landmarkers: readonly Landmarker[], delegate: Delegate) {
    this.#delegate = delegate;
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
      return new Detector(landmarkers, delegate);
    } catch (error) {
      for (const landmarker of landmarkers) landmarker.close();
      throw error;
    }
  }

  get hasEmulatedGpu(): boolean {
    return this.#landmarkers[0].hasEmulatedGpu;
  }

  /** Tries the model on a drawn figure. Call it before the first frame. */
  probeDelegate(): DelegateProbe {
    return probeDelegate(this.#landmarkers[0], this.#context);
  }

  /** Takes over the frame, and closes it. The camera's picture is `shrunk` times its size. */
  detect(frame: ImageBitmap, stampMs: number, shrunk = 1): Detection {
    const started = performance.now();
    const elapsedMs = stampMs - this.#lastStampMs;
    this.#nowMs += elapsedMs > 0 ? elapsedMs : USUAL_INTERVAL_MS;
    this.#lastStampMs = stampMs;
    try {
      const picture = { width: frame.width * shrunk, height: frame.height * shrunk };
      const sightings = this.#crowd.update(this.#eyesOn(frame, picture), picture, this.#nowMs);
      const leastSpan = this.mayHalve ? FAR_SPAN : NEAR_SPAN;
      this.mayHalve = this.#delegate === "CPU" &&
        sightings.every((sighting) => sighting && trunkSpan(sighting.landmarks) >= leastSpan);
      if (this.#nowMs - this.#light.atMs >= LIGHT_METER_MS) {
        this.#light = { brightness: this.#thumbnail.brightness(frame), atMs: this.#nowMs };
      }
      const { brightness } = this.#light;
      return { picture, stampMs, sightings, brightness, tookMs: performance.now() - started };
    } finally {
      frame.close();
    }
  }

  #eyesOn(frame: ImageBitmap, picture: Size): Eyes {
    const whole = { x: 0, y: 0, ...picture };
    const look: Eyes["look"] = (eye, view) =>
      this.#landmarkers[eye].find(this.#render(frame, picture, view), view.window, this.#nowMs);
    return {
      look,
      forget: (eye) => void look(eye, { window: whole, hidden: [whole] }),
      colourAt: ({ x, y }) => this.#thumbnail.colourAt(frame, x / whole.width, y / whole.height),
    };
  }

  /** One player in full view, the usual case, costs no copy. */
  #render(frame: ImageBitmap, picture: Size, { window, hidden }: View): TexImageSource {
    if (hidden.length === 0 && window.width === picture.width && window.x === 0 && window.y === 0) {
      return frame;
    }
    const context = this.#context;
    const zoom = frame.width / window.width;
    fitCanvas(context, frame.width, frame.height);
    context.fillStyle = COVER;
    context.fillRect(0, 0, frame.width, frame.height);
    context.setTransform(zoom, 0, 0, zoom, -window.x * zoom, -window.y * zoom);
    context.drawImage(frame, 0, 0, picture.width, picture.height);
    for (const { x, y, width, height } of hidden) context.fillRect(x, y, width, height);
    context.resetTransform();
    return context.canvas;
  }

  close(): void {
    for (const landmarker of this.#landmarkers) landmarker.close();
  }
}
