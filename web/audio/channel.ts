import { clamp } from "../../shared/physics/clamp.ts";
import { ARENA_WIDTH } from "../../shared/world/arena.ts";
import type { Tone } from "./tone.ts";

/** More notes than this at once are a blur, and cost a phone time that it needs for the pose. */
const MAX_VOICES = 20;
/** Seconds. Any shorter and a note starts with a click. */
const ATTACK = 0.004;
/** Seconds in which a change of volume is mostly made. */
const FADE = 0.08;
const PANS = [-0.7, -0.35, 0, 0.35, 0.7];

/** Tones that share a volume, and a limit on how many sound at once. */
export class Channel {
  readonly #audio: BaseAudioContext;
  readonly #fader: GainNode;
  /** From left to right. Notes share them, since every node that is made costs a frame time. */
  readonly #speakers: AudioNode[];
  #noise: AudioBuffer | undefined;
  #voices = 0;

  constructor(output: AudioNode, volume: number, private readonly maxVoices = MAX_VOICES) {
    const audio = this.#audio = output.context;
    this.#fader = new GainNode(audio, { gain: volume });
    this.#fader.connect(output);
    this.#speakers = PANS.map((pan) => new StereoPannerNode(audio, { pan }));
    for (const speaker of this.#speakers) speaker.connect(this.#fader);
  }

  setVolume(volume: number): void {
    this.#fader.gain.setTargetAtTime(volume, this.#audio.currentTime, FADE);
  }

  play(tone: Tone): void {
    if (this.#voices >= this.maxVoices) return;
    const { pitch, slideTo, seconds, wave = "sine", volume = 0.4, attack = ATTACK, x } = tone;
    const audio = this.#audio;
    const start = audio.currentTime + (tone.delay ?? 0);
    const end = start + attack + seconds;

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
    envelope.gain.linearRampToValueAtTime(Math.max(volume, 0.002), start + attack);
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
}

function whiteNoise(audio: BaseAudioContext): AudioBuffer {
  const buffer = audio.createBuffer(1, audio.sampleRate / 2, audio.sampleRate);
  const samples = buffer.getChannelData(0);
  for (let index = 0; index < samples.length; index++) samples[index] = Math.random() * 2 - 1;
  return buffer;
}
