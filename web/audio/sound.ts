import { clamp } from "../../shared/physics/clamp.ts";
import { ARENA_WIDTH } from "../../shared/world/arena.ts";

/** One synthesised note, or a burst of filtered noise. It strikes at once and dies away. */
export interface Tone {
  /** Hertz. For noise, the middle of the band that is let through. */
  readonly pitch: number;
  /** Hertz. The pitch slides to this. */
  readonly slideTo?: number;
  readonly seconds: number;
  readonly wave?: "sine" | "triangle" | "square" | "sawtooth" | "noise";
  /** From 0 to 1. A hit is about 0.5. */
  readonly volume?: number;
  /** Seconds from now. */
  readonly delay?: number;
  /** Units. Where in the arena it comes from, between the left and right speakers. */
  readonly x?: number;
}

/** Semitones. Any notes of a major pentatonic scale agree, however eight players time them. */
const SCALE = [0, 2, 4, 7, 9];
/** Hertz. Middle C. */
const ROOT = 261.63;

/** Hertz of a note of the scale that all sounds share: 0 is middle C, and 5 is an octave up. */
export function note(step: number): number {
  const octave = Math.floor(step / SCALE.length);
  return ROOT * 2 ** (octave + SCALE[Math.floor(step) - octave * SCALE.length] / 12);
}

/** More notes than this at once are a blur, and cost a phone time that it needs for the pose. */
const MAX_VOICES = 20;
/** Seconds. Any shorter and a note starts with a click. */
const ATTACK = 0.004;
const MASTER_VOLUME = 0.55;
const PANS = [-0.7, -0.35, 0, 0.35, 0.7];

/** The page's synthesiser. It is silent until `unlock` is called during a tap or key press. */
export class Sound {
  /** From left to right. Notes share them, since every node that is made costs a frame time. */
  #speakers: AudioNode[] = [];
  #audio: AudioContext | undefined;
  #noise: AudioBuffer | undefined;
  #voices = 0;
  #muted = false;

  get muted(): boolean {
    return this.#muted;
  }

  set muted(muted: boolean) {
    if (muted === this.#muted) return;
    this.#muted = muted;
    if (this.#audio) chooseAudioSession(muted);
  }

  unlock(): void {
    if (typeof AudioContext === "undefined") return;
    if (!this.#audio) {
      chooseAudioSession(this.#muted);
      const audio = this.#audio = new AudioContext({ latencyHint: "interactive" });
      const output = new DynamicsCompressorNode(audio);
      output.connect(new GainNode(audio, { gain: MASTER_VOLUME })).connect(audio.destination);
      this.#speakers = PANS.map((pan) => new StereoPannerNode(audio, { pan }));
      for (const speaker of this.#speakers) speaker.connect(output);
    }
    // Refused outside a gesture; the next one tries again.
    if (this.#audio.state !== "running") this.#audio.resume().catch(() => {});
  }

  play({ pitch, slideTo, seconds, wave = "sine", volume = 0.4, delay = 0, x }: Tone): void {
    const audio = this.#audio;
    if (this.muted || audio?.state !== "running" || this.#voices >= MAX_VOICES) return;
    const start = audio.currentTime + delay;
    const end = start + ATTACK + seconds;

    const source = wave === "noise"
      ? new AudioBufferSourceNode(audio, { buffer: this.#noise ??= whiteNoise(audio), loop: true })
      : new OscillatorNode(audio, { type: wave });
    const voice = source instanceof OscillatorNode
      ? source
      : source.connect(new BiquadFilterNode(audio, { type: "bandpass" })) as BiquadFilterNode;
    voice.frequency.setValueAtTime(pitch, start);
    if (slideTo) voice.frequency.exponentialRampToValueAtTime(slideTo, end);

    const envelope = new GainNode(audio, { gain: 0 });
    envelope.gain.setValueAtTime(0, start);
    envelope.gain.linearRampToValueAtTime(Math.max(volume, 0.002), start + ATTACK);
    envelope.gain.exponentialRampToValueAtTime(0.001, end);
    const place = Math.floor((x ?? ARENA_WIDTH / 2) / ARENA_WIDTH * PANS.length);
    voice.connect(envelope).connect(this.#speakers[clamp(place, 0, PANS.length - 1)]);

    this.#voices++;
    source.onended = () => {
      this.#voices--;
      envelope.disconnect();
    };
    source.start(start);
    source.stop(end);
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

function whiteNoise(audio: AudioContext): AudioBuffer {
  const buffer = audio.createBuffer(1, audio.sampleRate / 2, audio.sampleRate);
  const samples = buffer.getChannelData(0);
  for (let index = 0; index < samples.length; index++) samples[index] = Math.random() * 2 - 1;
  return buffer;
}
