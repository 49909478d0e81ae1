import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { type Level, LEVELS } from "../../../shared/games/registry.ts";
import { t } from "../../language/messages.ts";
import type { GameArt } from "../../render/art/game_art.ts";
import type { SavedLevel } from "../../session/page/level_library.ts";
import { builtInLevelWords } from "../../language/phrases.ts";
import { Dialog } from "../../ui/components/dialog.tsx";
import { Confirm } from "../../ui/host/confirm.tsx";
import { Thumbnail } from "../board/thumbnail.tsx";
import { openFile, openLatest } from "../model/opening.ts";
import { newLevel, type Workbench } from "../model/workbench.ts";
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
    <Dialog title={t("editor.levels")} wide onClose={onClose}>
      <div class="stack">
        {bench.saving.value === "failed" && (
          <p class="error">
            {t("library.unsaved")}
          </p>
        )}
        <div class="row even wrap">
          <button type="button" onClick={() => open(newLevel())}>
            <ToolIcon name="plus" />
            {t("library.new")}
          </button>
          <button type="button" onClick={() => open(bench.level.value)}>{t("library.copy")}</button>
          <button type="button" onClick={() => picker.current!.click()}>{t("library.open")}</button>
          <input ref={picker} type="file" hidden aria-label={t("library.file")} onChange={pick} />
        </div>
        {levels.length > 0 && <h3>{t("library.yours")}</h3>}
        <ul class="level-cards">
          {levels.map((saved) => (
            <li key={saved.id}>
              {card(saved.level, saved.id)}
              <button
                type="button"
                class="round quiet"
                aria-label={t("library.delete", { name: titleOf(saved.level) })}
                onClick={() => doomed.value = saved}
              >
                <ToolIcon name="bin" />
              </button>
            </li>
          ))}
        </ul>
        {doomed.value && (
          <Confirm
            yes={t("library.delete.yes")}
            onYes={() => remove(doomed.value!)}
            onClose={() => doomed.value = undefined}
          >
            {t("library.delete.warning", { name: titleOf(doomed.value.level) })}
          </Confirm>
        )}
        {unreadable > 0 && (
          <p class="soft small">
            {t("library.unreadable", { count: unreadable })}
          </p>
        )}
        <h3>{t("library.builtIn")}</h3>
        <ul class="level-cards">
          {LEVELS.map((level) => (
            <li key={level.name}>{card({ ...level, ...builtInLevelWords(level) })}</li>
          ))}
        </ul>
      </div>
    </Dialog>
  );
}
