import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { hasRounds, type Mode, MODES } from "../../../shared/games/modes.ts";
import type { RoomSettings } from "../../../shared/protocol/control/room_view.ts";
import { DIFFICULTIES, ROUND_SECONDS } from "../../../shared/protocol/control/wire.ts";
import type { Session } from "../../session/session.ts";
import { Choices } from "../components/fields.tsx";
import { describeLength, describeMode, DIFFICULTY_NAMES } from "../lobby/modes.ts";
import { atStake } from "./at_stake.ts";
import { Confirm } from "./confirm.tsx";

const LENGTHS = [ROUND_SECONDS.min, 45, ROUND_SECONDS.usual, 120, ROUND_SECONDS.max];

/** The host's choice of game, difficulty and round length. */
export function GameSettings({ session }: { session: Session }): JSX.Element {
  const { mode, difficulty, roundSeconds } = session.room.value!.settings;
  const set = (change: Partial<RoomSettings>): void =>
    session.client.command({ type: "settings", ...change });
  const stake = atStake(session.room.value!);
  /** A game that is picked, and waits for the host's word that what is under way may end. */
  const picked = useSignal<Mode | undefined>(undefined);
  useEffect(() => picked.value = undefined, [stake, mode]);
  const shown = picked.value ?? mode;
  return (
    <>
      <Choices<Mode>
        legend="Game"
        grid
        options={MODES.map((mode) => [mode, describeMode(mode).name])}
        value={shown}
        onChange={(mode) => stake ? picked.value = mode : set({ mode })}
      />
      <p class="soft small">{describeMode(shown).goal}</p>
      {stake && shown !== mode && (
        <Confirm
          yes={`Change to ${describeMode(shown).name}`}
          onYes={() => set({ mode: shown })}
          onClose={() => picked.value = undefined}
        >
          The {stake} is still on. Changing the game ends it, and its score is lost.
        </Confirm>
      )}
      {hasRounds(mode) && (
        <>
          <Choices
            legend="Difficulty"
            options={DIFFICULTIES.map((id) => [id, DIFFICULTY_NAMES[id]])}
            value={difficulty}
            onChange={(difficulty) => set({ difficulty })}
          />
          <Choices
            legend="Round length"
            options={LENGTHS.map((s) => [s, describeLength(s)])}
            value={roundSeconds}
            onChange={(roundSeconds) => set({ roundSeconds })}
          />
        </>
      )}
    </>
  );
}
