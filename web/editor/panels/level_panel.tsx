import type { JSX } from "preact";
import {
  LEVEL_RANGES,
  MAX_LEVEL_HINT,
  MAX_LEVEL_NAME,
  MAX_PIECES,
} from "../../../shared/games/registry.ts";
import { t } from "../../language/messages.ts";
import { Icon } from "../../ui/components/icon.tsx";
import { keyHelp } from "../board/keys.ts";
import type { Workbench } from "../model/workbench.ts";
import type { Way } from "../trial/run_trial.ts";
import { BotVerdict } from "./bot_verdict.tsx";
import { NumberField } from "./number_field.tsx";

interface Props {
  readonly bench: Workbench;
  readonly onTry: (way: Way) => void;
}

/** What belongs to the whole level. It shows while no piece is selected. */
export function LevelPanel({ bench, onTry }: Props): JSX.Element {
  const level = bench.level.value;
  const text = (label: string, name: "name" | "hint", maxLength: number) => (
    <label>
      <span class="label">{label}</span>
      <input
        type="text"
        {...{ maxLength, value: level[name] }}
        onInput={(event) => bench.describe({ [name]: event.currentTarget.value }, name)}
      />
    </label>
  );
  const baskets = (label: string, name: "baskets" | "basketsWithEight") => (
    <NumberField
      whole
      {...{ label, value: level[name], range: LEVEL_RANGES.baskets }}
      onChange={(value) => bench.describe({ [name]: value }, name)}
    />
  );
  return (
    <section class="stack" aria-label={t("level.label")}>
      {text(t("level.name"), "name", MAX_LEVEL_NAME)}
      {text(t("level.hint"), "hint", MAX_LEVEL_HINT)}
      <div class="numbers two">
        {baskets(t("level.baskets"), "baskets")}
        {baskets(t("level.basketsWithEight"), "basketsWithEight")}
      </div>
      <BotVerdict bench={bench} />
      <div class="row even wrap">
        <button type="button" onClick={() => onTry("camera")}>
          <Icon name="camera" />
          {t("level.tryCamera")}
        </button>
        <button type="button" onClick={() => onTry("bot")}>
          <Icon name="eye" />
          {t("level.watchBots")}
        </button>
      </div>
      <p class="soft small">
        {t("level.pieces", { count: level.pieces.length, most: MAX_PIECES })}
      </p>
      <details>
        <summary>{t("keys.title")}</summary>
        <dl class="key-help small">
          {keyHelp().map(([keys, does]) => (
            <div key={keys} class="row">
              <dt>
                <kbd>{keys}</kbd>
              </dt>
              <dd>{does}</dd>
            </div>
          ))}
        </dl>
      </details>
    </section>
  );
}
