/** The level editor: a page of its own, which nothing else loads. */
import { effect } from "@preact/signals";
import { render } from "preact";
import { LEVEL_GAME } from "../../shared/games/registry.ts";
import { GAME_ART } from "../games/registry.ts";
import { t } from "../language/messages.ts";
import { loadLanguage } from "../session/page/language.ts";
import { LevelLibrary } from "../session/page/level_library.ts";
import { loadStyle } from "../ui/load_style.ts";
import { Editor } from "./editor.tsx";
import { openFile, openLatest, openLink } from "./model/opening.ts";
import { Workbench } from "./model/workbench.ts";

export async function startEditor(root: HTMLElement): Promise<void> {
  const [{ art }] = await Promise.all([
    GAME_ART[LEVEL_GAME.id](),
    loadStyle("room"),
    loadStyle("editor"),
    loadLanguage("room"),
  ]);
  const bench = new Workbench(new LevelLibrary());
  effect(() => void (document.title = t("editor.title")));

  /** The address then loses its level, or a reload would open that in place of the edits to it. */
  function followLink(): void {
    openLink(bench, location.hash);
    history.replaceState(history.state, "", location.pathname + location.search);
  }

  openLatest(bench, history.state?.level);
  followLink();
  effect(() => history.replaceState({ ...history.state, level: bench.id.value }, ""));
  addEventListener("hashchange", followLink);
  addEventListener("storage", () => bench.refresh());
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    void openFile(bench, file);
  });
  addEventListener("beforeunload", (event) => {
    if (bench.saving.value === "failed") event.preventDefault();
  });
  render(<Editor bench={bench} art={art} />, root);
}
