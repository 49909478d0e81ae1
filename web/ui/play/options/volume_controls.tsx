import type { JSX } from "preact";
import { t } from "../../../language/messages.ts";
import { prefer, preferences, sound } from "../../../session/page/device.ts";

const SLIDERS = [["musicVolume", "options.music"], ["effectsVolume", "options.effects"]] as const;

/** This device's volumes. Letting go of the effects' slider plays one, to judge it by. */
export function VolumeControls(): JSX.Element {
  return (
    <div class="volumes">
      {SLIDERS.map(([volume, label]) => (
        <label key={volume}>
          {t(label)}
          <input
            type="range"
            max={1}
            step={0.1}
            value={preferences.value[volume]}
            onInput={(event) => prefer({ [volume]: event.currentTarget.valueAsNumber })}
            onChange={() => volume === "effectsVolume" && sound.melody([5])}
          />
        </label>
      ))}
    </div>
  );
}
