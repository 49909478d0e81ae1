import type { JSX } from "preact";
import { FIXED, LEVEL_RANGES, type Patrol, type Piece } from "../../../shared/games/registry.ts";
import { Choices, Switch } from "../../ui/components/fields.tsx";
import { Icon } from "../../ui/components/icon.tsx";
import { selectedPieces } from "../model/edits.ts";
import type { Workbench } from "../model/workbench.ts";
import { ToolIcon } from "../tool_icon.tsx";
import { CHANNEL_WORDS, KIND_WORDS } from "../words.ts";
import { NumberField } from "./number_field.tsx";

type NumberName = "x" | "y" | "width" | "height" | "radius" | "angle" | "offsetX" | "offsetY";

const USUAL_PATROL: Patrol = { x: 200, y: 0, seconds: 6 };

/** The fields of the selected piece. With several selected, a change goes to them all. */
export function Inspector({ bench }: { bench: Workbench }): JSX.Element {
  const pieces = selectedPieces(bench.draft.value);
  const [piece] = pieces;
  const { kind, shape, solid, patrol, present, channel } = piece;
  const isOne = pieces.length === 1;
  const set = (change: Partial<Piece>, run?: string): void =>
    bench.change((each) => ({ ...each, ...change, ...FIXED[each.kind] }), run);

  const number = (label: string, name: NumberName, range: readonly [number, number]) => (
    <NumberField
      key={name}
      {...{ label, range, value: piece[name] }}
      onChange={(value) => set({ [name]: value }, name)}
    />
  );
  const patrolNumber = (label: string, name: keyof Patrol, range: readonly [number, number]) => (
    <NumberField
      {...{ label, range, value: patrol![name] }}
      onChange={(value) => set({ patrol: { ...patrol!, [name]: value } }, `patrol ${name}`)}
    />
  );

  return (
    <section class="stack" aria-label="Inspector">
      <div class="row">
        <h2>{isOne ? KIND_WORDS[kind].name : `${pieces.length} pieces`}</h2>
        <button type="button" class="round" {...named("Copy")} onClick={() => bench.duplicate()}>
          <Icon name="copy" />
        </button>
        <button
          type="button"
          class="round"
          {...named("Copy to the other side")}
          onClick={() => bench.reflect()}
        >
          <ToolIcon name="mirror" />
        </button>
        <button type="button" class="round" {...named("Delete")} onClick={() => bench.remove()}>
          <ToolIcon name="bin" />
        </button>
        <button type="button" class="round" {...named("Done")} onClick={() => bench.select([])}>
          <Icon name="check" />
        </button>
      </div>
      {isOne && <p class="soft small">{KIND_WORDS[kind].does}</p>}
      <div class="numbers">
        {number("X", "x", LEVEL_RANGES.x)}
        {number("Y", "y", LEVEL_RANGES.y)}
        {number("Angle", "angle", LEVEL_RANGES.angle)}
        {shape === "box" && number("Width", "width", LEVEL_RANGES.width)}
        {shape === "box" && number("Height", "height", LEVEL_RANGES.height)}
        {shape === "circle" && number("Radius", "radius", LEVEL_RANGES.radius)}
      </div>
      <div class="row even wrap">
        {FIXED[kind]?.shape === undefined && (
          <Choices<Piece["shape"]>
            legend="Shape"
            options={[["box", "Box"], ["circle", "Circle"]]}
            value={shape}
            onChange={(shape) => set({ shape })}
          />
        )}
        {FIXED[kind]?.solid === undefined && (
          <Choices
            legend={kind === "hoop" ? "Rims" : "Collider"}
            options={[[true, "Solid"], [false, "Trigger"]]}
            value={solid}
            onChange={(solid) => set({ solid })}
          />
        )}
      </div>
      <Switch on={patrol !== null} onChange={(on) => set({ patrol: on ? USUAL_PATROL : null })}>
        Patrol to and fro
      </Switch>
      {patrol && (
        <div class="numbers">
          {patrolNumber("Across", "x", LEVEL_RANGES.reach)}
          {patrolNumber("Down", "y", LEVEL_RANGES.reach)}
          {patrolNumber("Seconds", "seconds", LEVEL_RANGES.seconds)}
        </div>
      )}
      <Choices<Piece["present"]>
        legend="It is there"
        options={[["always", "Always"], ["off", "Until pushed"], ["on", "Once pushed"]]}
        value={present}
        onChange={(present) => set({ present })}
      />
      {(kind === "switch" || present !== "always") && (
        <Choices
          legend="Switch colour"
          options={CHANNEL_WORDS.map((name, index) => [index + 1, name])}
          value={channel}
          onChange={(channel) => set({ channel })}
        />
      )}
      <div class="numbers">
        {number("Offset X", "offsetX", LEVEL_RANGES.offset)}
        {number("Offset Y", "offsetY", LEVEL_RANGES.offset)}
      </div>
    </section>
  );
}

function named(name: string): { "aria-label": string; title: string } {
  return { "aria-label": name, title: name };
}
