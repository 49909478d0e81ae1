import type { ComponentChildren, JSX } from "preact";
import { useId } from "preact/hooks";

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
                onChange(option)}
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
  return (
    <label class="switch">
      <input
        type="checkbox"
        role="switch"
        checked={on}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
      {children}
    </label>
  );
}
