import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { type Level, LEVELS } from "../../../shared/games/registry.ts";
import type { GameArt } from "../../render/art/game_art.ts";
import type { SavedLevel } from "../../session/page/level_library.ts";
import { Dialog } from "../../ui/components/dialog.tsx";
import { Confirm } from "../../ui/host/confirm.tsx";
import { Thumbnail } from "../board/thumbnail.tsx";
import { openFile, openLatest } from "../model/opening.ts";
import { NEW_LEVEL, type Workbench } from "../model/workbench.ts";
import { ToolIcon } from "../tool_icon.tsx";
import { titleOf } from "../words.ts";

interface Props {
  readonly bench: Workbench;
  readonly art: GameArt;
  readonly onClose: () => void;
}

/** Opens another level: a saved one, a new one, a file, or a built-in one to start from. */
export function LevelsDialog({ bench, art, onClose }: Props): JSX.Element {
  const library = useSignal(bench.library.list());
  const doomed = useSignal<SavedLevel | undefined>(undefined);
  const picker = useRef<HTMLInputElement>(null);
  const { levels, unreadable } = library.value;

  function open(level: Level, id?: string): void {
    bench.open(level, id);
    onClose();
  }

  function remove({ id }: SavedLevel): void {
    bench.library.remove(id);
    library.value = bench.library.list();
    if (id === bench.id.value) openLatest(bench);
  }

  function pick(): void {
    const file = picker.current!.files?.[0];
    if (file) void openFile(bench, file).then(onClose);
  }

  const card = (level: Level, id?: string) => (
    <button
      type="button"
      aria-current={id === bench.id.value}
      onClick={() => open(level, id)}
    >
      <Thumbnail art={art} level={level} pixels={384} />
      <bdi translate={false}>{titleOf(level)}</bdi>
    </button>
  );

  return (
    <Dialog title="Levels" wide onClose={onClose}>
      <div class="stack">
        {bench.saving.value === "failed" && (
          <p class="error">
            The level that is open is not saved. Share it before you open another.
          </p>
        )}
        <div class="row even wrap">
          <button type="button" onClick={() => open(NEW_LEVEL)}>
            <ToolIcon name="plus" />New level
          </button>
          <button type="button" onClick={() => open(bench.level.value)}>Start from this one</button>
          <button type="button" onClick={() => picker.current!.click()}>Open a file</button>
          <input ref={picker} type="file" hidden aria-label="Level file" onChange={pick} />
        </div>
        {levels.length > 0 && <h3>Yours</h3>}
        <ul class="level-cards">
          {levels.map((saved) => (
            <li key={saved.id}>
              {card(saved.level, saved.id)}
              <button
                type="button"
                class="round quiet"
                aria-label={`Delete ${titleOf(saved.level)}`}
                onClick={() => doomed.value = saved}
              >
                <ToolIcon name="bin" />
              </button>
            </li>
          ))}
        </ul>
        {doomed.value && (
          <Confirm
            yes="Delete it"
            onYes={() => remove(doomed.value!)}
            onClose={() => doomed.value = undefined}
          >
            {`Delete “${titleOf(doomed.value.level)}”? This can’t be undone.`}
          </Confirm>
        )}
        {unreadable > 0 && (
          <p class="soft small">
            {`Levels that are damaged or from a later Aloft, and are kept as they are: ${unreadable}.`}
          </p>
        )}
        <h3>Start from a built-in level</h3>
        <ul class="level-cards">
          {LEVELS.map((level) => <li key={level.name}>{card(level)}</li>)}
        </ul>
      </div>
    </Dialog>
  );
}
