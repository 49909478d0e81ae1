import { presetOf } from "../../games/playlists.ts";
import type { RoomSettings, Setting } from "./room_view.ts";

/** The host's difficulty and round length, but for what the playlist sets. */
export function settingInForce(settings: Readonly<RoomSettings>): Setting {
  const { difficulty, roundSeconds } = settings;
  return { difficulty, roundSeconds, ...presetOf(settings)?.fixes };
}
