/** The voice that this device has for the page's language. */
import { computed, signal } from "@preact/signals";
import { chooseVoice } from "../../audio/speech/choose_voice.ts";
import { Speaker } from "../../audio/speech/speaker.ts";
import { language } from "../../language/messages.ts";
import { preferences } from "../page/device.ts";

export const speaker = new Speaker();

const voices = signal<readonly SpeechSynthesisVoice[]>([]);
speaker.watchVoices((found) => voices.value = found);

export const voice = computed(() => chooseVoice(voices.value, language.value, navigator.languages));

addEventListener("click", () => {
  if (preferences.value.speech && voice.value) speaker.unlock(voice.value);
}, { capture: true });
