import { isLost, type Phase } from "../../../shared/world/world.ts";
import { playCue } from "../../audio/cues.ts";
import { note } from "../../audio/tone.ts";
import { t } from "../../language/messages.ts";
import type { Frame } from "../art/game_art.ts";
import { ALARM } from "../canvas/palette.ts";
import { RUSH_SECONDS, secondsLeft } from "./hud.ts";
import { countOf } from "./phase_overlays.ts";

/** Seconds between throws of confetti in a finale. */
const BURST_SECONDS = 3;

/** Marks the turns of a round as they pass: the count, the start, the last seconds and the end. */
export class RoundCues {
  #phase: Phase | "finale" | undefined;
  #burst = 0;
  #count = 0;
  #left = Infinity;

  /** `phase` is the one that is shown. */
  follow(frame: Frame, phase: Phase | "finale"): void {
    const { effects, sound, view: { world } } = frame;
    const before = this.#phase;
    this.#phase = phase;

    const count = phase === "countdown" ? countOf(world) : 0;
    if (count !== this.#count && count > 0 && count <= 3) {
      sound.play({ pitch: note(5), seconds: 0.25, wave: "triangle" });
    }
    this.#count = count;

    if (before === "countdown" && phase === "playing") {
      effects.callOut(t("cue.go"));
      sound.play({ pitch: note(10), seconds: 0.7, wave: "triangle" });
    }
    if (before === "playing" && phase === "results") {
      const lost = isLost(world.round);
      if (!lost) effects.confetti(200);
      playCue(sound, lost ? "lost" : "won");
    }
    if (before && before !== "paused" && phase === "paused") playCue(sound, "paused");
    if (phase === "finale") this.#celebrate(frame, before !== "finale");

    const left = secondsLeft(world.round);
    if (phase === "playing" && left === this.#left - 1 && left <= RUSH_SECONDS && left > 0) {
      if (left === RUSH_SECONDS) effects.callOut(t("cue.seconds", { count: RUSH_SECONDS }), ALARM);
      const pitch = note(RUSH_SECONDS + 3 - left);
      sound.play({ pitch, seconds: 0.12, wave: "square", volume: 0.12 });
    }
    this.#left = left;
  }

  #celebrate({ effects, sound, seconds }: Frame, isStart: boolean): void {
    if (isStart) playCue(sound, "finale");
    const burst = Math.floor(seconds / BURST_SECONDS);
    if (isStart || burst !== this.#burst) effects.confetti(isStart ? 240 : 70);
    this.#burst = burst;
  }
}
