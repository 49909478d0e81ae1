import { trunkSpan } from "../body_size.ts";
import { Crowd, type Sighting } from "../crowd/crowd.ts";
import type { Eyes, View } from "../crowd/eyes.ts";
import type { ModelFiles } from "../download.ts";
import type { Size } from "../landmarks.ts";
import { createContext2d, fitCanvas } from "./canvas.ts";
import { type DelegateProbe, probeDelegate } from "./delegate_probe.ts";
import { type Delegate, Landmarker, loadRuntime, type Runtime } from "./landmarker.ts";
import { type Light, Thumbnail } from "./thumbnail.ts";

export interface DetectorSettings {
  readonly loaderUrl: string;
  readonly files: ModelFiles;
  readonly delegate: Delegate;
  /** How many places are open at first. */
  readonly people: number;
  /** Whether it keeps a spare landmarker, to look for people who ask for a place. */
  readonly welcomes: boolean;
}

/** What was found in one frame. */
export interface Detection extends Light {
  readonly picture: Size;
  /** Milliseconds, on the frames' own clock: when it was captured. */
  readonly stampMs: number;
  /** For each person, where they are seen. */
  readonly sightings: readonly (Sighting | null)[];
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
  readonly #runtime: Runtime;
  readonly #landmarkers: Landmarker[];
  readonly #crowd: Crowd;
  readonly #context = createContext2d({ alpha: false });
  readonly #thumbnail = new Thumbnail();
  #light: Light = { brightness: 1, glare: 0 };
  #lightAtMs = -Infinity;
  /** False while a spare landmarker is being made, and for good once that has failed. */
  #mayGrow: boolean;
  #hasSeenSomeone = false;
  #isClosed = false;
  #lastStampMs = Infinity;
  #nowMs = 0;

  private constructor(runtime: Runtime, landmarkers: Landmarker[], settings: DetectorSettings) {
    this.#runtime = runtime;
    this.#delegate = settings.delegate;
    this.#mayGrow = settings.welcomes;
    this.#landmarkers = landmarkers;
    this.#crowd = new Crowd(landmarkers.length);
  }

  static async create(settings: DetectorSettings): Promise<Detector> {
    const { loaderUrl, files, delegate, people } = settings;
    const runtime = await loadRuntime(loaderUrl, files);
    const landmarkers: Landmarker[] = [];
    try {
      while (landmarkers.length < people) {
        landmarkers.push(await Landmarker.create(runtime, delegate));
      }
      return new Detector(runtime, landmarkers, settings);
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

  setPeople(people: readonly number[]): void {
    this.#crowd.setPeople(people);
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
      const near = sightings.filter((seen) => seen && trunkSpan(seen.landmarks) >= leastSpan);
      this.mayHalve = this.#delegate === "CPU" && near.length === this.#crowd.size;
      if (this.#nowMs - this.#lightAtMs >= LIGHT_METER_MS) {
        this.#light = this.#thumbnail.light(frame);
        this.#lightAtMs = this.#nowMs;
      }
      if (this.#hasSeenSomeone) void this.#addSpare();
      this.#hasSeenSomeone ||= sightings.some(Boolean);
      return { picture, stampMs, sightings, ...this.#light, tookMs: performance.now() - started };
    } finally {
      frame.close();
    }
  }

  /** It waits until someone plays, so that the first pose comes no later for it. */
  async #addSpare(): Promise<void> {
    if (!this.#mayGrow || this.#landmarkers.length > this.#crowd.size) return;
    this.#mayGrow = false;
    // A device with no memory for another goes on with the players that it has.
    const spare = await Landmarker.create(this.#runtime, this.#delegate).catch(() => undefined);
    if (!spare || this.#isClosed) return spare?.close();
    this.#landmarkers.push(spare);
    this.#mayGrow = true;
  }

  #eyesOn(frame: ImageBitmap, picture: Size): Eyes {
    const whole = { x: 0, y: 0, ...picture };
    const look: Eyes["look"] = (eye, view) =>
      this.#landmarkers[eye].find(this.#render(frame, picture, view), view.window, this.#nowMs);
    return {
      count: this.#landmarkers.length,
      now: () => performance.now(),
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
    this.#isClosed = true;
    for (const landmarker of this.#landmarkers) landmarker.close();
  }
}
