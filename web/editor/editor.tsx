import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { hasHoop } from "../../shared/games/registry.ts";
import { t } from "../language/messages.ts";
import type { GameArt } from "../render/art/game_art.ts";
import { keepingLanguage, pathOf } from "../session/page/route.ts";
import { Icon } from "../ui/components/icon.tsx";
import { keepFocus } from "../ui/focus_keeper.ts";
import { Board } from "./board/board.tsx";
import { pressKey } from "./board/keys.ts";
import type { Workbench } from "./model/workbench.ts";
import { Inspector } from "./panels/inspector.tsx";
import { LevelPanel } from "./panels/level_panel.tsx";
import { LevelsDialog } from "./panels/levels_dialog.tsx";
import { Palette } from "./panels/palette.tsx";
import { ShareDialog } from "./panels/share_dialog.tsx";
import { Tools } from "./panels/tools.tsx";
import { ToolIcon } from "./tool_icon.tsx";
import type { Way } from "./trial/run_trial.ts";
import { Trial } from "./trial/trial.tsx";
import { titleOf } from "./words.ts";

export function Editor({ bench, art }: { bench: Workbench; art: GameArt }): JSX.Element {
  const dialog = useSignal<"levels" | "share" | undefined>(undefined);
  const trial = useSignal<Way | undefined>(undefined);
  const { level, selected } = bench.draft.value;
  const closeDialog = (): void => dialog.value = undefined;

  function ifPlayable(then: () => void): void {
    if (hasHoop(bench.level.value)) then();
    else bench.complain(t("editor.needsHoop"));
  }

  /** A trial has an entry in the browser's history, so that Back ends it and stays in the editor. */
  function tryIt(way: Way = "pointer"): void {
    ifPlayable(() => {
      history.pushState(history.state, "");
      trial.value = way;
    });
  }

  function endTrial(): void {
    if (trial.value) history.back();
    trial.value = undefined;
  }

  useEffect(() => {
    keepFocus();
    addEventListener("keydown", (event) => trial.value || pressKey(bench, event, tryIt));
    addEventListener("popstate", () => trial.value = undefined);
  }, []);

  if (trial.value) return <Trial {...{ bench, art }} way={trial.value} onClose={endTrial} />;
  const saving = bench.saving.value;
  const usual = { text: t(`editor.${saving}`), isError: saving === "failed" };
  const news = bench.notice.value;
  const notice = news && (news.isError || !usual.isError) ? news : usual;
  return (
    <main class="editor">
      <header class="row">
        <a
          class="button"
          href={keepingLanguage(pathOf())}
          aria-label={t("editor.home")}
          title={t("editor.home")}
        >
          <ToolIcon name="home" />
        </a>
        <h1 translate={false}>{titleOf(level)}</h1>
        <button
          type="button"
          aria-label={t("editor.levels")}
          onClick={() => dialog.value = "levels"}
        >
          <ToolIcon name="levels" />
          <span class="roomy-only">{t("editor.levels")}</span>
        </button>
        <button
          type="button"
          aria-label={t("editor.share")}
          onClick={() => ifPlayable(() => dialog.value = "share")}
        >
          <ToolIcon name="share" />
          <span class="roomy-only">{t("editor.share")}</span>
        </button>
        <button type="button" class="primary" onClick={() => tryIt()}>
          <Icon name="play" />
          {t("editor.try")}
        </button>
      </header>
      <Board {...{ bench, art }} />
      <Tools bench={bench} />
      <Palette {...{ bench, art }} />
      <p class={notice.isError ? "editor-notice error" : "editor-notice soft"}>
        <span role="status">{!notice.isError && notice.text}</span>
        <span role="alert">{notice.isError && notice.text}</span>
      </p>
      <aside>
        {selected.length > 0
          ? <Inspector bench={bench} />
          : <LevelPanel bench={bench} onTry={tryIt} />}
      </aside>
      {dialog.value === "levels" && <LevelsDialog {...{ bench, art }} onClose={closeDialog} />}
      {dialog.value === "share" && <ShareDialog level={level} onClose={closeDialog} />}
    </main>
  );
}
