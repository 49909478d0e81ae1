/** What the page has one of, whichever room it is in. */
import { effect, signal } from "@preact/signals";
import { Sound } from "../../audio/sound.ts";
import { readPageConfig } from "../../net/transport/read_page_config.ts";
import { openStorage } from "./page_storage.ts";
import { type Preferences, readPreferences, writePreferences } from "./preferences.ts";

export const config = readPageConfig();
export const storage = openStorage();
export const preferences = signal(readPreferences(storage));
export const sound = new Sound();
/** Whether there has been a tap or a key press. A TV that was only opened has had none. */
export const touched = signal(false);

effect(() => {
  const { musicVolume, effectsVolume } = preferences.value;
  // Squared, so that half way on a slider sounds about half as loud.
  sound.setVolumes({ music: musicVolume ** 2, effects: effectsVolume ** 2 });
});

// Browsers allow sound only from within a tap or a key press, and iOS takes it away after a call.
for (const gesture of ["click", "touchend", "keydown"]) {
  addEventListener(gesture, () => sound.unlock(), { capture: true });
}
for (const gesture of ["click", "keyup"]) addEventListener(gesture, () => touched.value = true);

export function prefer(change: Partial<Preferences>): void {
  preferences.value = { ...preferences.value, ...change };
  writePreferences(storage, preferences.value);
}
