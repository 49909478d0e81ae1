import { PIECE_KINDS } from "../../../shared/games/registry.ts";
import { t } from "../../language/messages.ts";
import { GRID, GRID_DEGREES, grown, moved, turnedTo } from "../model/geometry.ts";
import type { Workbench } from "../model/workbench.ts";

/** The keys, and what each does. */
export const keyHelp = (): string[][] => [
  ["1–9", t("keys.add")],
  ["N, P", t("keys.select")],
  [t("keys.arrows"), t("keys.move")],
  ["Q, E", t("keys.turn")],
  ["+, −", t("keys.resize")],
  ["D", t("inspector.copy")],
  [t("keys.delete"), t("inspector.delete")],
  [`${t("keys.control")} Z, Y`, t("keys.undo")],
  [`${t("keys.control")} A, C, V`, t("keys.clipboard")],
  ["G, M", t("keys.view")],
  ["T", t("editor.try")],
];

type Actions = Record<string, (() => void) | undefined>;

/** Answers a key, unless it belongs to a field or a dialog. */
export function pressKey(bench: Workbench, event: KeyboardEvent, tryIt: () => void): void {
  const target = event.target as Element;
  const isTyping = target.closest('dialog, select, input[type="text"], input[type="number"]');
  const isChoosing = event.key.startsWith("Arrow") && target.closest("input");
  if (isTyping || isChoosing || event.altKey || bench.preview.value) return;
  const actions = event.ctrlKey || event.metaKey
    ? commands(bench, event.shiftKey)
    : { ...plainKeys(bench, event.shiftKey), t: tryIt };
  const action = actions[event.key.toLowerCase()];
  if (!action) return;
  event.preventDefault();
  action();
}

function commands(bench: Workbench, shift: boolean): Actions {
  return {
    z: () => shift ? bench.redo() : bench.undo(),
    y: () => bench.redo(),
    a: () => bench.select(bench.level.value.pieces.map((_, index) => index)),
    c: () => bench.copy(),
    v: () => bench.paste(),
    d: () => bench.duplicate(),
    x(): void {
      bench.copy();
      bench.remove();
    },
  };
}

function plainKeys(bench: Workbench, shift: boolean): Actions {
  const { level: { pieces }, selected } = bench.draft.value;
  const isFine = shift || !bench.grid.value;
  const step = isFine ? 1 : GRID;
  const degrees = isFine ? 1 : GRID_DEGREES;
  const move = (x: number, y: number) => () =>
    bench.change((piece) => moved(piece, x * step, y * step), "move");
  const turn = (way: number) => () =>
    bench.change((piece) => turnedTo(piece, piece.angle + way * degrees), "turn");
  const grow = (way: number) => () => bench.change((piece) => grown(piece, way * GRID), "resize");
  const walk = (way: number) => () => {
    const from = selected[0] ?? (way > 0 ? -1 : 0);
    if (pieces.length > 0) bench.select([(from + way + pieces.length) % pieces.length]);
  };
  const always = {
    ...Object.fromEntries(PIECE_KINDS.map((kind, index) => [index + 1, () => bench.add(kind)])),
    n: walk(1),
    p: walk(-1),
    g: () => bench.grid.value = !bench.grid.value,
    m: () => bench.mirror.value = !bench.mirror.value,
  };
  // With nothing selected, the arrows scroll, or move a TV's focus.
  if (selected.length === 0) return always;
  return {
    ...always,
    "arrowleft": move(-1, 0),
    "arrowright": move(1, 0),
    "arrowup": move(0, -1),
    "arrowdown": move(0, 1),
    "q": turn(-1),
    "e": turn(1),
    "+": grow(1),
    "=": grow(1),
    "-": grow(-1),
    "d": () => bench.duplicate(),
    "delete": () => bench.remove(),
    "backspace": () => bench.remove(),
    "escape": () => bench.select([]),
  };
}
