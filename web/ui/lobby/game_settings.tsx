import type { JSX } from "preact";
import { hasRounds, type Mode, MODES } from "../../../shared/games/modes.ts";
import type { RoomSettings } from "../../../shared/protocol/control/room_view.ts";
import { DIFFICULTIES, ROUND_SECONDS } from "../../../shared/protocol/control/wire.ts";
import type { Session } from "../../session/session.ts";
import { Choices } from "../components/fields.tsx";
import { describeLength, describeMode, DIFFICULTY_NAMES } from "./modes.ts";

const LENGTHS = [ROUND_SECONDS.min, 45, ROUND_SECONDS.usual, 120, ROUND_SECONDS.max];

/** The host's choice of game, difficulty and round length. */
export function GameSettings({ session }: { session: Session }): JSX.Element {
  const { mode, difficulty, roundSeconds } = session.room.value!.settings;
  const set = (change: Partial<RoomSettings>): void =>
    session.client.command({ type: "settings", ...change });
  return (
    <>
      <Choices<Mode>
        legend="Game"
        grid
        options={MODES.map((mode) => [mode, describeMode(mode).name])}
        value={mode}
        onChange={(mode) => set({ mode })}
      />
      <p class="soft small">{describeMode(mode).goal}</p>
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
