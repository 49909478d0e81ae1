import type { JSX } from "preact";
import {
  LEVEL_RANGES,
  MAX_LEVEL_HINT,
  MAX_LEVEL_NAME,
  MAX_PIECES,
} from "../../../shared/games/registry.ts";
import { Icon } from "../../ui/components/icon.tsx";
import { KEY_HELP } from "../board/keys.ts";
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
    <section class="stack" aria-label="Level">
      {text("Level name", "name", MAX_LEVEL_NAME)}
      {text("Hint for the players", "hint", MAX_LEVEL_HINT)}
      <div class="numbers two">
        {baskets("Baskets alone", "baskets")}
        {baskets("With 8 players", "basketsWithEight")}
      </div>
      <BotVerdict bench={bench} />
      <div class="row even wrap">
        <button type="button" onClick={() => onTry("camera")}>
          <Icon name="camera" />Try with camera
        </button>
        <button type="button" onClick={() => onTry("bot")}>
          <Icon name="eye" />Watch bots
        </button>
      </div>
      <p class="soft small">{`Pieces: ${level.pieces.length} of ${MAX_PIECES}`}</p>
      <details>
        <summary>Keys</summary>
        <dl class="key-help small">
          {KEY_HELP.map(([keys, does]) => (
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
