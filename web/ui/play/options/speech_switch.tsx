import type { JSX } from "preact";
import { t } from "../../../language/messages.ts";
import { prefer, preferences } from "../../../session/page/device.ts";
import { speaker, voice } from "../../../session/speech/device_voice.ts";
import { Switch } from "../../components/fields.tsx";

/** Turning it on says a word, to judge the voice by. With no voice, it says why there is none. */
export function SpeechSwitch(): JSX.Element {
  const found = voice.value;
  if (!found) return <p class="soft small">{t("speech.noVoice")}</p>;
  const change = (speech: boolean): void => {
    prefer({ speech });
    if (speech) speaker.say([t("cue.ready")], found);
  };
  return <Switch on={preferences.value.speech} onChange={change}>{t("speech.switch")}</Switch>;
}
