import type { JSX } from "preact";
import { MAX_PLAYERS } from "../../../shared/world/arena.ts";
import { t } from "../../language/messages.ts";
import type { Workbench } from "../model/workbench.ts";
import { ToolIcon, type ToolIconName } from "../tool_icon.tsx";

/** At the largest, a coin is as big as a fingertip on a phone. */
const MAX_ZOOM = 3;

const TEAM_SIZES = Array.from({ length: MAX_PLAYERS }, (_, index) => index + 1);

interface ToolProps {
  readonly icon: ToolIconName;
  readonly name: string;
  readonly on?: boolean;
  readonly disabled?: boolean;
  readonly onClick: () => void;
}

function Tool({ icon, name, on, disabled, onClick }: ToolProps): JSX.Element {
  return (
    <button
      type="button"
      aria-label={name}
      title={name}
      aria-pressed={on}
      {...{ disabled, onClick }}
    >
      <ToolIcon name={icon} />
      <span class="wide-only">{name}</span>
    </button>
  );
}

/** Undo and redo, and what the board shows. */
export function Tools({ bench }: { bench: Workbench }): JSX.Element {
  const { grid, mirror, zoom, players } = bench;
  const { past, future } = bench.history.value;
  return (
    <div class="tools row" role="group" aria-label={t("editor.tools")}>
      <Tool
        icon="undo"
        name={t("editor.undo")}
        disabled={past.length === 0}
        onClick={() => bench.undo()}
      />
      <Tool
        icon="redo"
        name={t("editor.redo")}
        disabled={future.length === 0}
        onClick={() => bench.redo()}
      />
      <Tool
        icon="grid"
        name={t("editor.grid")}
        on={grid.value}
        onClick={() => grid.value = !grid.value}
      />
      <Tool
        icon="mirror"
        name={t("editor.mirror")}
        on={mirror.value}
        onClick={() => mirror.value = !mirror.value}
      />
      <Tool
        icon="zoom"
        name={t("editor.zoom")}
        on={zoom.value > 1}
        onClick={() => zoom.value = zoom.value % MAX_ZOOM + 1}
      />
      <select
        aria-label={t("roster.label")}
        value={players.value}
        onChange={(event) => players.value = Number(event.currentTarget.value)}
      >
        {TEAM_SIZES.map((size) => (
          <option key={size} value={size}>{t("editor.players", { count: size })}</option>
        ))}
      </select>
    </div>
  );
}
