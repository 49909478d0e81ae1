import type { JSX } from "preact";
import { t } from "../../language/messages.ts";
import { prefer, preferences } from "../../session/page/device.ts";
import { Switch } from "../components/fields.tsx";

export function PhotoSwitch({ small = false }: { small?: boolean }): JSX.Element {
  return (
    <Switch on={preferences.value.photo} onChange={(photo) => prefer({ photo })}>
      <span class={small ? "small" : ""}>{t("photo.switch")}</span>
    </Switch>
  );
}
