import type { JSX } from "preact";
import { hasRounds, type Mode, MODES } from "../../../shared/games/modes.ts";
import type { RoomSettings } from "../../../shared/protocol/control/room_view.ts";
import { ROUND_SECONDS } from "../../../shared/protocol/control/wire.ts";
import type { Session } from "../../session/session.ts";
import { Choices } from "../components/fields.tsx";
import { describeMode } from "./modes.ts";

const DIFFICULTIES = [
  ["easy", "Easy"],
  ["normal", "Normal"],
  ["hard", "Hard"],
  ["cant-lose", "Can’t lose"],
] as const;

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
            options={DIFFICULTIES}
            value={difficulty}
            onChange={(difficulty) => set({ difficulty })}
          />
          <Choices
            legend="Round length"
            options={LENGTHS.map((s) => [s, s % 60 === 0 ? `${s / 60} min` : `${s} s`])}
            value={roundSeconds}
            onChange={(roundSeconds) => set({ roundSeconds })}
          />
        </>
      )}
    </>
  );
}
