import { Channel } from "./channel.ts";
import { note, type Tone } from "./tone.ts";

/** Each from 0 to 1. */
export interface Volumes {
  readonly effects: number;
  readonly music: number;
}

const MASTER_VOLUME = 0.75;
/** The share of its volume that music keeps under speech: 12 dB down. */
const DUCKED = 0.25;

/** The page's synthesiser. It is silent until `unlock` is called during a tap or key press. */
export class Sound {
  #audio: AudioContext | undefined;
  #channels: Record<keyof Volumes, Channel> | undefined;
  #volumes: Volumes = { effects: 1, music: 1 };
  #muted = false;
  #musicHushed = false;
  #musicDucked = false;

  get muted(): boolean {
    return this.#muted;
  }

  set muted(muted: boolean) {
    if (muted === this.#muted) return;
    this.#muted = muted;
    if (this.#audio) chooseAudioSession(muted);
  }

  /** While it is set, even the music's notes that are still ringing are silent. */
  set musicHushed(hushed: boolean) {
    if (hushed === this.#musicHushed) return;
    this.#musicHushed = hushed;
    this.setVolumes(this.#volumes);
  }

  /** While it is set, the music is quiet enough to hear speech over. */
  set musicDucked(ducked: boolean) {
    if (ducked === this.#musicDucked) return;
    this.#musicDucked = ducked;
    this.setVolumes(this.#volumes);
  }

  /** Seconds on the audio's own clock, or nothing while this page makes no sound. */
  get time(): number | undefined {
    return !this.#muted && this.#audio?.state === "running" ? this.#audio.currentTime : undefined;
  }

  /** Seconds from playing a tone to hearing it, as far as the browser knows. */
  get latency(): number {
    return this.#audio?.outputLatency || this.#audio?.baseLatency || 0;
  }

  setVolumes(volumes: Volumes): void {
    this.#volumes = volumes;
    this.#channels?.effects.setVolume(volumes.effects);
    const share = this.#musicHushed ? 0 : this.#musicDucked ? DUCKED : 1;
    this.#channels?.music.setVolume(volumes.music * share);
  }

  unlock(): void {
    if (typeof AudioContext === "undefined") return;
    if (!this.#audio) {
      chooseAudioSession(this.#muted);
      const audio = this.#audio = new AudioContext({ latencyHint: "interactive" });
      const output = new DynamicsCompressorNode(audio);
      output.connect(new GainNode(audio, { gain: MASTER_VOLUME })).connect(audio.destination);
      const { effects, music } = this.#volumes;
      this.#channels = { effects: new Channel(output, effects), music: new Channel(output, music) };
    }
    // Refused outside a gesture; the next one tries again.
    if (this.#audio.state !== "running") this.#audio.resume().catch(() => {});
  }

  play(tone: Tone, channel: keyof Volumes = "effects"): void {
    if (this.time !== undefined && this.#volumes[channel] > 0) this.#channels?.[channel].play(tone);
  }

  /** Plays steps of the scale one after another, `gap` seconds apart, and holds the last. */
  melody(steps: readonly number[], gap = 0.08, volume = 0.35): void {
    steps.forEach((step, index) => {
      const seconds = index === steps.length - 1 ? 0.6 : 0.25;
      this.play({ pitch: note(step), seconds, wave: "triangle", volume, delay: index * gap });
    });
  }
}

/**
 * An iPhone's silent switch mutes Web Audio unless the session is for playback. That stops other
 * apps' music, so a muted page does not ask for it. Only Safari has audio sessions.
 */
function chooseAudioSession(muted: boolean): void {
  const { audioSession } = navigator as { audioSession?: { type: string } };
  if (audioSession) audioSession.type = muted ? "ambient" : "playback";
}
