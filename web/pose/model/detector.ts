import { trunkSpan } from "../body_size.ts";
import { Crowd, type Sighting } from "../crowd/crowd.ts";
import type { Eyes } from "../crowd/eyes.ts";
import type { ModelFiles } from "../download.ts";
import type { Size } from "../landmarks.ts";
import type { DelegateProbe } from "./delegate_probe.ts";
import type { Host, HostSettings } from "./host.ts";
import { compileModel, type Delegate } from "./landmarker.ts";
import { Pool } from "./pool.ts";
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

/** Where the landmarkers run. */
export interface Hosting {
  readonly threads: number;
  openHost(settings: HostSettings): Promise<Host>;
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

/** Finds each player in a frame. It runs in the worker or, failing that, in the page. */
export class Detector {
  /** Whether the next frame may come at half its size. The GPU is not spared any work by that. */
  mayHalve = false;
  readonly #delegate: Delegate;
  readonly #pool: Pool;
  readonly #crowd: Crowd;
  readonly #thumbnail = new Thumbnail();
  #light: Light = { brightness: 1, glare: 0 };
  #lightAtMs = -Infinity;
  /** False while a spare landmarker is being made, and for good once that has failed. */
  #mayGrow: boolean;
  #hasSeenSomeone = false;
  /** The places that are to be open from the next frame on. */
  #people: readonly number[] | undefined;
  #lastStampMs = Infinity;
  #nowMs = 0;

  private constructor(pool: Pool, settings: DetectorSettings) {
    this.#pool = pool;
    this.#delegate = settings.delegate;
    this.#mayGrow = settings.welcomes;
    this.#crowd = new Crowd(pool.size);
  }

  static async create(settings: DetectorSettings, hosting: Hosting): Promise<Detector> {
    const { loaderUrl, files, delegate, people } = settings;
    const model = await compileModel(loaderUrl, files);
    const pool = new Pool(hosting.threads, () => hosting.openHost({ ...model, delegate }));
    try {
      await pool.grow(people);
      return new Detector(pool, settings);
    } catch (error) {
      pool.close();
      throw error;
    }
  }

  get hasEmulatedGpu(): boolean {
    return this.#pool.hasEmulatedGpu;
  }

  probeDelegate(): Promise<DelegateProbe> {
    return this.#pool.probeDelegate();
  }

  setPeople(people: readonly number[]): void {
    this.#people = people;
  }

  /** Takes over the frame, which shows the camera's `picture` at any size. One call at a time. */
  async detect(frame: ImageBitmap, picture: Size, stampMs: number): Promise<Detection> {
    const started = performance.now();
    const elapsedMs = stampMs - this.#lastStampMs;
    this.#nowMs += elapsedMs > 0 ? elapsedMs : USUAL_INTERVAL_MS;
    this.#lastStampMs = stampMs;
    if (this.#people) this.#crowd.setPeople(this.#people);
    this.#people = undefined;
    try {
      const eyes = this.#eyesOn(frame, picture);
      const sightings = await this.#crowd.update(eyes, picture, this.#nowMs);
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
    if (!this.#mayGrow || this.#pool.size > this.#crowd.size) return;
    this.#mayGrow = false;
    // A device with no memory for another goes on with the players that it has.
    this.#mayGrow = await this.#pool.grow(this.#pool.size + 1).then(() => true, () => false);
  }

  #eyesOn(frame: ImageBitmap, picture: Size): Eyes {
    const whole = { x: 0, y: 0, ...picture };
    const nowMs = this.#nowMs;
    const look: Eyes["look"] = async (eye, view) =>
      await this.#pool.look(eye, { frame: await createImageBitmap(frame), picture, view, nowMs });
    return {
      count: this.#pool.size,
      now: () => performance.now(),
      look,
      forget: async (eye) => void await look(eye, { window: whole, hidden: [whole] }),
      colourAt: ({ x, y }) => this.#thumbnail.colourAt(frame, x / whole.width, y / whole.height),
    };
  }

  close(): void {
    this.#pool.close();
  }
}
