import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { GAME_IDS, hasRounds } from "../../../shared/games/modes.ts";
import {
  type Choice,
  isSameChoice,
  PRESET_IDS,
  type PresetId,
  presetOf,
} from "../../../shared/games/playlists.ts";
import type { RoomSettings } from "../../../shared/protocol/control/room_view.ts";
import { DIFFICULTIES, ROUND_SECONDS } from "../../../shared/protocol/control/wire.ts";
import { t } from "../../language/messages.ts";
import type { Session } from "../../session/session.ts";
import { Choices } from "../components/fields.tsx";
import { describeChoice, describeLength, describeMode } from "../lobby/modes.ts";
import { atStake } from "./at_stake.ts";
import { Confirm } from "./confirm.tsx";
import { OwnList } from "./own_list.tsx";

const LENGTHS = [ROUND_SECONDS.min, 45, ROUND_SECONDS.usual, 120, ROUND_SECONDS.max];

/** The host's choice of playlist or game, difficulty and round length. */
export function GameSettings({ session }: { session: Session }): JSX.Element {
  const { settings } = session.room.value!;
  const set = (change: Partial<RoomSettings>): void =>
    session.client.command({ type: "settings", ...change });
  const stake = atStake(session.room.value!);
  /** A choice that waits for its first game, or for the host's word that what is under way may end. */
  const picked = useSignal<Choice | undefined>(undefined);
  useEffect(() => picked.value = undefined, [stake, settings.mode, String(settings.playlist)]);
  const shown: Choice = picked.value ?? { mode: settings.mode, playlist: settings.playlist };
  const { mode, playlist } = shown;
  const ownGames = mode === "party" && typeof playlist !== "string" ? playlist : undefined;
  const fixes = presetOf(settings)?.fixes;

  function pick(choice: Choice): void {
    const waits = stake !== undefined || isEmpty(choice);
    picked.value = waits ? choice : undefined;
    if (!waits) set(choice);
  }

  return (
    <>
      <Choices<PresetId | "own" | undefined>
        legend={t("host.playlist")}
        grid
        options={[
          ...PRESET_IDS.map((playlist) =>
            [playlist, describeChoice({ mode: "party", playlist }).name] as const
          ),
          ["own", describeChoice({ mode: "party", playlist: [] }).name] as const,
        ]}
        value={ownGames ? "own" : mode === "party" ? playlist as PresetId : undefined}
        onChange={(id) => pick({ mode: "party", playlist: id === "own" ? [] : id! })}
      />
      {ownGames && (
        <OwnList
          games={ownGames}
          onChange={(playlist) => pick({ mode: "party", playlist })}
        />
      )}
      <Choices
        legend={t("host.oneGame")}
        grid
        options={GAME_IDS.map((id) => [id, describeMode(id).name])}
        value={mode}
        onChange={(mode) => pick({ mode, playlist: settings.playlist })}
      />
      {!ownGames && <p class="soft small">{describeChoice(shown).goal}</p>}
      {stake && !isSameChoice(shown, settings) && !isEmpty(shown) && (
        <Confirm
          yes={t("host.changeTo", { name: describeChoice(shown).name })}
          onYes={() => set(shown)}
          onClose={() => picked.value = undefined}
        >
          {t(`host.changeEnds.${stake}`)}
        </Confirm>
      )}
      {hasRounds(settings.mode) && !fixes?.difficulty && (
        <Choices
          legend={t("host.difficulty")}
          options={DIFFICULTIES.map((id) => [id, t(`difficulty.${id}`)])}
          value={settings.difficulty}
          onChange={(difficulty) => set({ difficulty })}
        />
      )}
      {hasRounds(settings.mode) && !fixes?.roundSeconds && (
        <Choices
          legend={t("host.length")}
          options={LENGTHS.map((s) => [s, describeLength(s)])}
          value={settings.roundSeconds}
          onChange={(roundSeconds) => set({ roundSeconds })}
        />
      )}
    </>
  );
}

function isEmpty({ playlist }: Choice): boolean {
  return playlist.length === 0;
}
