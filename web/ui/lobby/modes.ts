import type { Mode } from "../../../shared/games/modes.ts";
import type { Choice, PresetId } from "../../../shared/games/playlists.ts";

import type { Setting } from "../../../shared/protocol/control/room_view.ts";
import { formatList, t } from "../../language/messages.ts";

interface Description {
  readonly name: string;
  readonly goal: string;
}

function describePreset(id: PresetId): Description {
  return { name: t(`playlist.${id}`), goal: t(`playlist.${id}.goal`) };
}

/** What a mode is called, and its one line of explanation. */
export function describeMode(mode: Mode): Description {
  return mode === "party"
    ? describePreset(mode)
    : { name: t(`${mode}.name`), goal: t(`${mode}.goal`) };
}

/** The same for a game, a preset or the host's own list. */
export function describeChoice({ mode, playlist }: Choice): Description {
  if (mode !== "party") return describeMode(mode);
  if (typeof playlist === "string") return describePreset(playlist);
  return {
    name: t("playlist.own"),
    goal: formatList(playlist.map((game) => describeMode(game).name)),
  };
}

export function describeLength(seconds: number): string {
  return seconds % 60 === 0
    ? t("length.minutes", { count: seconds / 60 })
    : t("length.seconds", { count: seconds });
}

export function describeSetting({ difficulty, roundSeconds }: Setting): string {
  return `${t(`difficulty.${difficulty}`)} · ${describeLength(roundSeconds)}`;
}
