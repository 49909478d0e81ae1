import type { JSX } from "preact";
import { FIXED, LEVEL_RANGES, type Patrol, type Piece } from "../../../shared/games/registry.ts";
import { t } from "../../language/messages.ts";
import { Choices, Switch } from "../../ui/components/fields.tsx";
import { Icon } from "../../ui/components/icon.tsx";
import { selectedPieces } from "../model/edits.ts";
import type { Workbench } from "../model/workbench.ts";
import { ToolIcon } from "../tool_icon.tsx";

import { NumberField } from "./number_field.tsx";

type NumberName = "x" | "y" | "width" | "height" | "radius" | "angle" | "offsetX" | "offsetY";

/** From the first channel. The colours are those of the game's own pictures. */
const CHANNELS = ["green", "pink", "yellow", "blue"] as const;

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
    <section class="stack" aria-label={t("inspector.label")}>
      <div class="row">
        <h2>{isOne ? t(`piece.${kind}`) : t("inspector.pieces", { count: pieces.length })}</h2>
        <button
          type="button"
          class="round"
          {...named(t("inspector.copy"))}
          onClick={() => bench.duplicate()}
        >
          <Icon name="copy" />
        </button>
        <button
          type="button"
          class="round"
          {...named(t("inspector.reflect"))}
          onClick={() => bench.reflect()}
        >
          <ToolIcon name="mirror" />
        </button>
        <button
          type="button"
          class="round"
          {...named(t("inspector.delete"))}
          onClick={() => bench.remove()}
        >
          <ToolIcon name="bin" />
        </button>
        <button
          type="button"
          class="round"
          {...named(t("inspector.done"))}
          onClick={() => bench.select([])}
        >
          <Icon name="check" />
        </button>
      </div>
      {isOne && <p class="soft small">{t(`piece.${kind}.does`)}</p>}
      <div class="numbers">
        {number("X", "x", LEVEL_RANGES.x)}
        {number("Y", "y", LEVEL_RANGES.y)}
        {number(t("inspector.angle"), "angle", LEVEL_RANGES.angle)}
        {shape === "box" && number(t("inspector.width"), "width", LEVEL_RANGES.width)}
        {shape === "box" && number(t("inspector.height"), "height", LEVEL_RANGES.height)}
        {shape === "circle" && number(t("inspector.radius"), "radius", LEVEL_RANGES.radius)}
      </div>
      <div class="row even wrap">
        {FIXED[kind]?.shape === undefined && (
          <Choices<Piece["shape"]>
            legend={t("inspector.shape")}
            options={[["box", t("inspector.box")], ["circle", t("inspector.circle")]]}
            value={shape}
            onChange={(shape) => set({ shape })}
          />
        )}
        {FIXED[kind]?.solid === undefined && (
          <Choices
            legend={kind === "hoop" ? t("inspector.rims") : t("inspector.collider")}
            options={[[true, t("inspector.solid")], [false, t("inspector.trigger")]]}
            value={solid}
            onChange={(solid) => set({ solid })}
          />
        )}
      </div>
      <Switch on={patrol !== null} onChange={(on) => set({ patrol: on ? USUAL_PATROL : null })}>
        {t("inspector.patrol")}
      </Switch>
      {patrol && (
        <div class="numbers">
          {patrolNumber(t("inspector.across"), "x", LEVEL_RANGES.reach)}
          {patrolNumber(t("inspector.down"), "y", LEVEL_RANGES.reach)}
          {patrolNumber(t("inspector.seconds"), "seconds", LEVEL_RANGES.seconds)}
        </div>
      )}
      <Choices<Piece["present"]>
        legend={t("inspector.present")}
        options={[["always", t("inspector.always")], ["off", t("inspector.untilPushed")], [
          "on",
          t("inspector.oncePushed"),
        ]]}
        value={present}
        onChange={(present) => set({ present })}
      />
      {(kind === "switch" || present !== "always") && (
        <Choices
          legend={t("inspector.channel")}
          options={CHANNELS.map((colour, index) => [index + 1, t(`inspector.${colour}`)])}
          value={channel}
          onChange={(channel) => set({ channel })}
        />
      )}
      <div class="numbers">
        {number(t("inspector.offsetX"), "offsetX", LEVEL_RANGES.offset)}
        {number(t("inspector.offsetY"), "offsetY", LEVEL_RANGES.offset)}
      </div>
    </section>
  );
}

function named(name: string): { "aria-label": string; title: string } {
  return { "aria-label": name, title: name };
}
