import { Channel } from "./channel.ts";
import { Sound } from "./sound.ts";
import type { Tone } from "./tone.ts";

/** Hertz. Both AAC and Opus encoders take it. */
export const SAMPLE_RATE = 48_000;
/** The loudest sample. Lossy encoding overshoots, so it is 2 dB short of full scale. */
const PEAK = 0.8;
/** Seconds in which the sound dies away at the end. */
const FADE = 0.5;

/** A sound that is written down and not heard, so the device's mute and volumes leave it alone. */
export class Tape extends Sound {
  /** Seconds from the start at which a tone that is played now begins. */
  position = 0;
  readonly #tones: Tone[] = [];

  override play(tone: Tone): void {
    this.#tones.push({ ...tone, delay: this.position + (tone.delay ?? 0) });
  }

  /** Synthesises the first `seconds` in stereo, as loud as they can safely be. */
  async render(seconds: number): Promise<AudioBuffer> {
    const audio = new OfflineAudioContext(2, Math.round(seconds * SAMPLE_RATE), SAMPLE_RATE);
    const output = new DynamicsCompressorNode(audio);
    const fader = new GainNode(audio);
    output.connect(fader).connect(audio.destination);
    fader.gain.setValueAtTime(1, seconds - FADE);
    fader.gain.linearRampToValueAtTime(0, seconds);
    // Every tone is handed over before the first has ended, so they can't be counted as voices.
    const channel = new Channel(output, 1, Infinity);
    for (const tone of this.#tones) channel.play(tone);
    return normalise(await audio.startRendering());
  }
}

function normalise(buffer: AudioBuffer): AudioBuffer {
  const sides = [buffer.getChannelData(0), buffer.getChannelData(1)];
  let peak = 0.01;
  for (const side of sides) {
    for (let at = 0; at < side.length; at++) peak = Math.max(peak, Math.abs(side[at]));
  }
  for (const side of sides) for (let at = 0; at < side.length; at++) side[at] *= PEAK / peak;
  return buffer;
}
