import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { hasHoop, LEVEL_GAME, MAX_LEVELS, packLevel } from "../../../shared/games/registry.ts";
import { levelParts } from "../../../shared/protocol/control/level_parts.ts";
import { EDITOR_PATH } from "../../../shared/protocol/editor_link.ts";
import { t } from "../../language/messages.ts";
import { BASE_PATH } from "../../net/transport/base_path.ts";
import { keepingLanguage } from "../../session/page/route.ts";
import { LevelLibrary, type SavedLevel } from "../../session/page/level_library.ts";
import type { Session } from "../../session/session.ts";
import { Switch } from "../components/fields.tsx";
import { describeMode } from "../lobby/modes.ts";

/** Milliseconds between the parts of a large set: half the rate of commands that a room allows. */
const PART_GAP_MS = 100;

/** Lets the host put levels from this browser's editor in place of the built-in ones. */
export function OwnLevels({ session }: { session: Session }): JSX.Element {
  const inRoom = session.room.value!.levels;
  /** Read when the section is opened, and again when the editor's tab saves. */
  const saved = useSignal<readonly SavedLevel[]>([]);
  /** Ids, in the order of play. */
  const ticked = useSignal<readonly string[]>([]);
  const sending = useSignal(false);
  const picked = ticked.value.flatMap((id) => saved.value.filter((each) => each.id === id));

  function read(): void {
    saved.value = new LevelLibrary().list().levels.filter(({ level }) => hasHoop(level));
  }

  useEffect(() => {
    addEventListener("storage", read);
    return () => removeEventListener("storage", read);
  }, []);

  function tick(id: string, on: boolean): void {
    const others = ticked.value.filter((other) => other !== id);
    ticked.value = on ? [...others, id] : others;
  }

  async function send(levels: readonly SavedLevel[]): Promise<void> {
    if (sending.value) return;
    sending.value = true;
    for (const part of levelParts(levels.map(({ level }) => packLevel(level)))) {
      session.client.command(part);
      await new Promise((resolve) => setTimeout(resolve, PART_GAP_MS));
    }
    sending.value = false;
  }

  return (
    <details onToggle={read}>
      <summary>{t("levels.own", { game: describeMode(LEVEL_GAME.id).name })}</summary>
      <div class="stack">
        <p class="soft small" role="status">
          {inRoom.length === 0
            ? t("levels.builtIn")
            : `${t("levels.inRoom", { game: describeMode(LEVEL_GAME.id).name })} `}
          {inRoom.map((name, index) => (
            <b key={index} translate={false}>
              {index > 0 && ", "}
              <bdi>{name || t("levels.untitled")}</bdi>
            </b>
          ))}
        </p>
        <div>
          {saved.value.map(({ id, level }) => (
            <Switch
              key={id}
              on={ticked.value.includes(id)}
              onChange={(on) => tick(id, on)}
            >
              <bdi translate={false}>{level.name || t("levels.untitled")}</bdi>
            </Switch>
          ))}
        </div>
        {picked.length > MAX_LEVELS && (
          <p class="error" role="alert">{t("levels.limit", { count: MAX_LEVELS })}</p>
        )}
        <div class="row even wrap">
          {saved.value.length > 0 && (
            <button
              type="button"
              disabled={picked.length === 0 || picked.length > MAX_LEVELS}
              aria-busy={sending.value}
              onClick={() => send(picked)}
            >
              {t("levels.use")}
            </button>
          )}
          {inRoom.length > 0 && (
            <button type="button" onClick={() => send([])}>{t("levels.useBuiltIn")}</button>
          )}
          <a
            class="button"
            href={keepingLanguage(BASE_PATH + EDITOR_PATH)}
            target="_blank"
            rel="noopener"
          >
            {t("home.makeLevel")}
          </a>
        </div>
      </div>
    </details>
  );
}
