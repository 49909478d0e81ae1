import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { rounded } from "../../../shared/games/registry.ts";
import { t } from "../../language/messages.ts";

interface Props {
  readonly label: string;
  readonly value: number;
  readonly range: readonly [least: number, most: number];
  readonly whole?: boolean;
  readonly onChange: (value: number) => void;
}

/** Takes each legal number as it is typed. For any other it says the range, and changes nothing. */
export function NumberField({ label, value, range, whole, onChange }: Props): JSX.Element {
  const [least, most] = range;
  const typed = useSignal<{ text: string; over: number; before: number } | undefined>(undefined);
  const isLegal = (text: string): boolean =>
    text !== "" && +text >= least && +text <= most && (!whole || Number.isInteger(+text));
  // What was typed gives way when the value changes by other means.
  const text = typed.value?.over === value ? typed.value.text : String(value);
  const isWrong = !isLegal(text);

  function type(text: string): void {
    // On the way to 2500, 250 was taken. It is not what was meant.
    const before = typed.value?.over === value ? typed.value.before : value;
    const over = isLegal(text) ? rounded(+text) : before;
    typed.value = { text, over, before };
    if (over !== value) onChange(over);
  }

  return (
    <label class="number-field">
      <span class="label">{label}</span>
      <input
        type="number"
        {...{ min: least, max: most, step: whole ? 1 : "any" }}
        value={text}
        aria-invalid={isWrong}
        onInput={(event) => type(event.currentTarget.value)}
        onBlur={() => typed.value = undefined}
      />
      {isWrong && <span class="error small">{t("inspector.range", { least, most })}</span>}
    </label>
  );
}
