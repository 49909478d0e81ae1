import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { language, t } from "../../language/messages.ts";
import { config } from "../../session/page/device.ts";
import { chooseLanguage } from "../../session/page/language.ts";
import { Icon } from "./icon.tsx";

/** Each language is under its own name, beside a globe, for someone who can't read the page. */
export function LanguageChoice(): JSX.Element {
  const failed = useSignal(false);
  function choose(tag: string): void {
    failed.value = false;
    chooseLanguage(tag).catch(() => failed.value = true);
  }
  return (
    <div class="language">
      <label class="row">
        <Icon name="globe" />
        <select
          aria-label={t("language.label")}
          translate={false}
          value={language.value}
          onChange={(event) => choose(event.currentTarget.value)}
        >
          {Object.entries(config.languages.names).map(([tag, name]) => (
            <option key={tag} value={tag} lang={tag}>{name}</option>
          ))}
        </select>
      </label>
      {failed.value && <p class="error small" role="alert">{t("language.failed")}</p>}
    </div>
  );
}
