import type { ComponentChildren, JSX } from "preact";
import { useId, useReducer } from "preact/hooks";

/**
 * A browser ticks a box before anyone has agreed. Drawing the field again puts back the value that
 * it was given, so it never shows a change that the room refused or did not get.
 */
function useControlled<T>(onChange: (value: T) => void): (value: T) => void {
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  return (value) => {
    onChange(value);
    redraw();
  };
}

interface ChoicesProps<T> {
  readonly legend: string;
  readonly options: readonly (readonly [value: T, label: string])[];
  readonly value: T;
  readonly grid?: boolean;
  readonly onChange: (value: T) => void;
}

/** Radio buttons, drawn as a row of keys. */
export function Choices<T>(
  { legend, options, value, grid, onChange }: ChoicesProps<T>,
): JSX.Element {
  const group = useId();
  const ask = useControlled(onChange);
  return (
    <fieldset>
      <legend>{legend}</legend>
      <div class={grid ? "choices grid" : "choices"}>
        {options.map(([option, label]) => (
          <label key={label} class={option === value ? "chosen" : ""}>
            <input
              type="radio"
              name={group}
              checked={option === value}
              onChange={() =>
                ask(option)}
            />
            {label}
          </label>
        ))}
      </div>
    </fieldset>
  );
}

interface SwitchProps {
  readonly on: boolean;
  readonly onChange: (on: boolean) => void;
  readonly children: ComponentChildren;
}

export function Switch({ on, onChange, children }: SwitchProps): JSX.Element {
  const ask = useControlled(onChange);
  return (
    <label class="switch">
      <input
        type="checkbox"
        role="switch"
        checked={on}
        onChange={(event) => ask(event.currentTarget.checked)}
      />
      {children}
    </label>
  );
}
