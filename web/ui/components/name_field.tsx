import type { JSX } from "preact";
import { useId } from "preact/hooks";
import { cleanName } from "../../../shared/protocol/names.ts";
import { rich } from "./rich.tsx";

/** UTF-16 units that are looked at: far more than a name keeps, far fewer than a pasted page. */
const READ_LENGTH = 1000;

interface Props {
  readonly label: string;
  readonly value: string;
  /** The name that they get if they type none. */
  readonly fallback: string;
  readonly onInput: (typed: string) => void;
}

/** A field for a name, which says so when the room would show another than what is typed. */
export function NameField({ label, value, fallback, onInput }: Props): JSX.Element {
  const id = useId();
  const typed = value.slice(0, READ_LENGTH);
  const shown = cleanName(typed);
  const fault = shown !== cleanName(typed, Infinity)
    ? "join.nameTooLong"
    : shown === "" && typed.trim() !== "" && "join.nameBlank";
  return (
    <div class="name-field">
      <label class="label" for={id}>{label}</label>
      <input
        id={id}
        type="text"
        dir="auto"
        translate={false}
        autocomplete="nickname"
        spellcheck={false}
        enterkeyhint="go"
        aria-describedby={`${id}-fault`}
        placeholder={fallback}
        value={value}
        onInput={(event) => onInput(event.currentTarget.value)}
      />
      <p id={`${id}-fault`} class="small" role="alert">
        {fault && rich(fault, { name: shown || fallback })}
      </p>
    </div>
  );
}
