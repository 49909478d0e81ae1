import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import {
  type Level,
  LEVEL_GAME,
  packLevel,
  writeLevel,
  writeLevelFile,
} from "../../../shared/games/registry.ts";
import { EDITOR_PATH, levelFragment } from "../../../shared/protocol/editor_link.ts";
import { t } from "../../language/messages.ts";
import { BASE_PATH } from "../../net/transport/base_path.ts";
import { config } from "../../session/page/device.ts";
import { createRoom } from "../../session/page/room_api.ts";
import { keepingLanguage, pathOf } from "../../session/page/route.ts";
import { CopyButton } from "../../ui/components/copy_button.tsx";
import { Dialog } from "../../ui/components/dialog.tsx";
import { Icon } from "../../ui/components/icon.tsx";
import { titleOf } from "../words.ts";

/** Takes a level elsewhere: to a room, a link or a file. */
export function ShareDialog(
  { level, onClose }: { level: Level; onClose: () => void },
): JSX.Element {
  const busy = useSignal(false);
  const failure = useSignal("");
  const origin = config.sharesOwnOrigin ? location.origin : config.sharing.origin;
  const link = origin + BASE_PATH + EDITOR_PATH + levelFragment(packLevel(level));
  const file = `data:application/json,${encodeURIComponent(writeLevelFile(level))}`;

  async function host(): Promise<void> {
    if (busy.value) return;
    busy.value = true;
    try {
      const code = await createRoom({ mode: LEVEL_GAME.id, levels: [writeLevel(level)] });
      onClose();
      location.assign(keepingLanguage(pathOf({ code })));
    } catch (error) {
      failure.value = (error as Error).message;
      busy.value = false;
    }
  }

  return (
    <Dialog title={t("share.title")} onClose={onClose}>
      <div class="stack">
        <button type="button" class="primary" aria-busy={busy.value} onClick={host}>
          {t("share.play")}
        </button>
        <p class="error" role="alert">{failure.value}</p>
        <p class="soft small">
          {t("share.several")}
        </p>
        <label>
          <span class="label">{t("share.link")}</span>
          <input
            type="text"
            readOnly
            value={link}
            onFocus={(event) => event.currentTarget.select()}
          />
        </label>
        <div class="row even wrap">
          <CopyButton link={link} />
          <a class="button" href={file} download={`${titleOf(level)}.json`}>
            <Icon name="save" />
            {t("share.file")}
          </a>
        </div>
      </div>
    </Dialog>
  );
}
