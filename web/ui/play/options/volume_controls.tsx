import type { JSX } from "preact";
import { prefer, preferences, sound } from "../../../session/page/device.ts";

const SLIDERS = [["musicVolume", "Music"], ["effectsVolume", "Effects"]] as const;

/** This device's volumes. Letting go of the effects' slider plays one, to judge it by. */
export function VolumeControls(): JSX.Element {
  return (
    <div class="volumes">
      {SLIDERS.map(([volume, label]) => (
        <label key={volume}>
          {label}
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
