import { batch, computed, signal } from "@preact/signals";
import {
  createPiece,
  type Level,
  MAX_PIECES,
  mirrorOf,
  type Piece,
  type PieceKind,
  writeLevelFile,
} from "../../../shared/games/registry.ts";
import type { Point } from "../../../shared/physics/slide.ts";
import { ARENA_HEIGHT, ARENA_WIDTH } from "../../../shared/world/arena.ts";
import { t } from "../../language/messages.ts";
import { LevelLibrary } from "../../session/page/level_library.ts";
import { type Draft, selectedPieces, withAdded, withChanged, withRemoved } from "./edits.ts";
import { distanceTo, GRID, moved, snapped } from "./geometry.ts";
import { History } from "./history.ts";

/** A new level has its hoop, so it can be tried at once. */
export const NEW_LEVEL: Level = {
  name: "",
  hint: "",
  baskets: 3,
  basketsWithEight: 10,
  pieces: [createPiece("hoop", 1300, 280)],
};

export function newLevel(): Level {
  return { ...NEW_LEVEL, name: t("library.newName") };
}

/** Units from a piece to its copy, and between the places that are tried for a new one. */
const COPY_STEP = GRID * 3;
const FREE_STEP = GRID * 6;

/** The level that is being edited, with its history and the editor's tools, as signals. */
export class Workbench {
  readonly id = signal("");
  readonly history = signal(new History<Draft>({ level: NEW_LEVEL, selected: [] }));
  /** What a drag would make of it, until the drag ends. */
  readonly preview = signal<Draft | undefined>(undefined);
  readonly draft = computed(() => this.preview.value ?? this.history.value.present);
  readonly level = computed(() => this.draft.value.level);
  /** `failed` if the browser's storage is full or forbidden. */
  readonly saving = signal<"untouched" | "saved" | "failed">("untouched");
  /** What has just happened, or gone wrong. */
  readonly notice = signal<{ text: string; isError?: boolean } | undefined>(undefined);

  readonly grid = signal(true);
  readonly mirror = signal(false);
  /** How many players are shown, and play in a trial. */
  readonly players = signal(1);
  readonly zoom = signal(1);
  /** Where a new piece goes: the middle of what is in view, above the players' heads. */
  focus: Point = { x: ARENA_WIDTH / 2, y: ARENA_HEIGHT / 4 };

  /** Of the levels that were open before, so that undo outlives a look at another. */
  readonly #histories = new Map<string, History<Draft>>();
  #clipboard: readonly Piece[] = [];

  constructor(readonly library: LevelLibrary) {}

  /** Opens a saved level, or with no id a starting point that is saved at its first change. */
  open(level: Level, id?: string): void {
    this.#histories.set(this.id.value, this.history.value);
    const before = id === undefined ? undefined : this.#histories.get(id);
    const isCurrent = before && isSame(before.present.level, level);
    batch(() => {
      this.id.value = id ?? LevelLibrary.newId();
      this.history.value = isCurrent ? before : new History<Draft>({ level, selected: [] });
      this.saving.value = id ? "saved" : "untouched";
      this.preview.value = this.notice.value = undefined;
    });
  }

  /** Opens a level from elsewhere and saves it beside the others, unless it is there already. */
  adopt(level: Level): void {
    const known = this.library.list().levels.find((saved) => isSame(saved.level, level));
    this.open(level, known?.id);
    this.save();
  }

  /** Takes up what another tab has made of this level, as a step that can be undone. */
  refresh(): void {
    const level = this.library.read(this.id.value)?.level;
    if (!level || isSame(level, this.history.value.present.level)) return;
    this.history.value = this.history.value.after({ level, selected: [] });
  }

  save(): void {
    const isSaved = this.library.save(this.id.value, this.history.value.present.level);
    this.saving.value = isSaved ? "saved" : "failed";
  }

  /** Makes a step, and saves it. See `History.after` for `run`. */
  commit(next: Draft, run?: string): void {
    batch(() => {
      this.preview.value = this.notice.value = undefined;
      if (next.level.pieces.length > MAX_PIECES) {
        return this.complain(t("editor.tooManyPieces", { most: MAX_PIECES }));
      }
      if (isSame(next.level, this.history.value.present.level)) return this.select(next.selected);
      this.history.value = this.history.value.after(next, run);
      this.save();
    });
  }

  tell(text: string): void {
    this.notice.value = { text };
  }

  complain(text: string): void {
    this.notice.value = { text, isError: true };
  }

  undo(): void {
    this.#travel(this.history.value.undone());
  }

  redo(): void {
    this.#travel(this.history.value.redone());
  }

  select(selected: readonly number[]): void {
    this.history.value = this.history.value.amended({ ...this.history.value.present, selected });
  }

  describe(change: Partial<Level>, run: string): void {
    this.commit({ ...this.draft.value, level: { ...this.level.value, ...change } }, run);
  }

  change(change: (piece: Piece) => Piece, run?: string): void {
    this.commit(withChanged(this.draft.value, change, this.mirror.value), run);
  }

  /** Puts a new piece in a free place near the focus. */
  add(kind: PieceKind): void {
    const { pieces } = this.level.value;
    const places = [0, 1, -1, 2].flatMap((row) =>
      [-1, -2, -3, -4, 1, 2, 3, 4].map((column) => ({
        x: snapped(this.focus.x, GRID) + column * FREE_STEP * 1.5,
        y: snapped(this.focus.y, GRID) + row * FREE_STEP,
      }))
    ).filter(({ x, y }) => x > 0 && x < ARENA_WIDTH && y > 0 && y < ARENA_HEIGHT);
    const isFree = (place: Point): boolean =>
      pieces.every((piece) => distanceTo(piece, place) > COPY_STEP);
    const { x, y } = places.find(isFree) ?? this.focus;
    this.commit(withAdded(this.draft.value, [createPiece(kind, x, y)], this.mirror.value));
  }

  remove(): void {
    this.commit(withRemoved(this.draft.value, this.mirror.value));
  }

  /** Copies the selection to the other side. */
  reflect(): void {
    this.commit(withAdded(this.draft.value, selectedPieces(this.draft.value).map(mirrorOf), false));
  }

  duplicate(): void {
    this.#addCopies(selectedPieces(this.draft.value));
  }

  copy(): void {
    this.#clipboard = selectedPieces(this.draft.value);
  }

  paste(): void {
    this.#addCopies(this.#clipboard);
    this.copy();
  }

  #addCopies(pieces: readonly Piece[]): void {
    const isAtEdge = pieces.some(({ x }) => x + COPY_STEP > ARENA_WIDTH);
    const copies = pieces.map((piece) => moved(piece, isAtEdge ? -COPY_STEP : COPY_STEP, 0));
    this.commit(withAdded(this.draft.value, copies, this.mirror.value));
  }

  #travel(to: History<Draft>): void {
    if (to === this.history.value) return;
    this.history.value = to;
    this.save();
  }
}

function isSame(a: Level, b: Level): boolean {
  return writeLevelFile(a) === writeLevelFile(b);
}
