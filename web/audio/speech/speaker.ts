/** Says lines aloud. A TV's browser may have no speech at all, and then it has no voices. */
export class Speaker {
  readonly #synthesis: SpeechSynthesis | undefined = globalThis.speechSynthesis;
  #unlocked = false;

  /** Most browsers find their voices late, so `listener` may be called several times. */
  watchVoices(listener: (voices: SpeechSynthesisVoice[]) => void): void {
    const synthesis = this.#synthesis;
    if (!synthesis) return;
    // Before Safari 16, it has no `addEventListener`.
    synthesis.onvoiceschanged = () => listener(synthesis.getVoices());
    listener(synthesis.getVoices());
  }

  get isSpeaking(): boolean {
    return this.#synthesis !== undefined && (this.#synthesis.speaking || this.#synthesis.pending);
  }

  /** iOS speaks only once it has been asked to during a tap. Saying nothing is enough. */
  unlock(voice: SpeechSynthesisVoice): void {
    if (!this.#unlocked) this.say([""], voice);
    this.#unlocked = true;
  }

  /** Says these in turn, in place of whatever it was saying. */
  say(lines: readonly string[], voice: SpeechSynthesisVoice): void {
    this.hush();
    for (const line of lines) {
      const utterance = new SpeechSynthesisUtterance(line);
      utterance.voice = voice;
      // Android goes by the language and not by the voice.
      utterance.lang = voice.lang.replaceAll("_", "-");
      this.#synthesis?.speak(utterance);
    }
  }

  hush(): void {
    if (this.isSpeaking) this.#synthesis?.cancel();
  }
}
