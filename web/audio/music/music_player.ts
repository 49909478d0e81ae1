import { TICK_SECONDS } from "../../../shared/physics/tick.ts";
import type { Phase } from "../../../shared/world/world.ts";
import type { View } from "../../net/view.ts";
import type { Sound } from "../sound.ts";
import { tonesAt } from "./compose.ts";
import { LOBBY_TUNE, type Tune } from "./tune.ts";

/** Seconds ahead that notes are handed to the audio thread: longer than a slow frame. */
const LOOK_AHEAD = 0.15;
/** Seconds by which the world's clock may part from the audio's before the music jumps to it. */
const MAX_DRIFT = 0.08;
/** The share of a smaller drift that each frame makes up. Frames are too uneven to follow exactly. */
const STEERING = 0.03;

/** How much plays while no round is being played out. A round builds from nothing to 1. */
const RESTING_INTENSITY = { countdown: 0, results: 0.1, endless: 0.3 };

/** Plays a tune in time with the world's ticks, so that every device is at the same note. */
export class MusicPlayer {
  /** Seconds: the audio's time at which the tune's first step is heard. */
  #origin = NaN;
  #nextStep = 0;
  #tune: Tune | undefined;

  constructor(private readonly sound: Sound) {}

  /** Call once a frame, with the phase that is shown and the game's tune, or `null` for silence. */
  follow({ time, world }: View, phase: Phase, gameTune: Tune | null = LOBBY_TUNE): void {
    const tune = phase === "lobby" || phase === "results" ? LOBBY_TUNE : gameTune;
    this.sound.musicHushed = tune === null;
    const now = this.sound.time;
    if (now === undefined || phase === "paused" || tune === null) return;
    const { elapsed, length } = world.round;
    const isRound = phase === "playing" && length > 0;
    const seconds = (isRound ? time - world.tick + elapsed : time) * TICK_SECONDS;
    const stepSeconds = tune.stepTicks * TICK_SECONDS;

    const origin = now - this.sound.latency - seconds;
    if (tune === this.#tune && Math.abs(origin - this.#origin) <= MAX_DRIFT) {
      this.#origin += (origin - this.#origin) * STEERING;
    } else {
      this.#tune = tune;
      this.#origin = origin;
      this.#nextStep = Math.max(0, Math.ceil(seconds / stepSeconds - 0.5));
    }

    const resting = phase === "countdown" || phase === "results" ? phase : "endless";
    const intensity = isRound ? 0.1 + 0.9 * elapsed / length : RESTING_INTENSITY[resting];
    for (;; this.#nextStep++) {
      const delay = this.#origin + this.#nextStep * stepSeconds - now;
      if (delay > LOOK_AHEAD) return;
      // A step that a stall has passed over is left out.
      for (const tone of delay > -stepSeconds ? tonesAt(tune, this.#nextStep, intensity) : []) {
        this.sound.play({ ...tone, delay: Math.max(0, delay) }, "music");
      }
    }
  }
}
