/** Changes to a level. Each gives a new draft, so that undo has only to keep the old ones. */
import { type Level, mirrorOf, type Piece, writePiece } from "../../../shared/games/registry.ts";
import { ARENA_WIDTH } from "../../../shared/world/arena.ts";
import { fitted } from "./geometry.ts";

export interface Draft {
  readonly level: Level;
  /** Places in the level's list of pieces. */
  readonly selected: readonly number[];
}

/** Adds pieces and selects them. With `mirror`, each that is off the middle gets a twin. */
export function withAdded({ level }: Draft, added: readonly Piece[], mirror: boolean): Draft {
  const own = added.map(fitted);
  const twins = mirror ? own.filter(({ x }) => x !== ARENA_WIDTH / 2).map(mirrorOf) : [];
  return {
    level: { ...level, pieces: [...level.pieces, ...own, ...twins] },
    selected: own.map((_, index) => level.pieces.length + index),
  };
}

/** Changes the selected pieces, and with `mirror` their twins. */
export function withChanged(draft: Draft, change: (piece: Piece) => Piece, mirror: boolean): Draft {
  const pieces = [...draft.level.pieces];
  for (const index of draft.selected) pieces[index] = fitted(change(pieces[index]));
  if (mirror) {
    for (const [twin, index] of twinsOf(draft)) {
      pieces[twin] = mirrorOf(pieces[index]);
    }
  }
  return { ...draft, level: { ...draft.level, pieces } };
}

export function withRemoved(draft: Draft, mirror: boolean): Draft {
  const gone = new Set([...draft.selected, ...mirror ? twinsOf(draft).keys() : []]);
  const pieces = draft.level.pieces.filter((_, index) => !gone.has(index));
  return { level: { ...draft.level, pieces }, selected: [] };
}

export function selectedPieces({ level, selected }: Draft): Piece[] {
  return selected.map((index) => level.pieces[index]);
}

/** Each piece that is the mirror image of a selected one, and which that is. */
function twinsOf({ level: { pieces }, selected }: Draft): Map<number, number> {
  const likeness = (piece: Piece): string => JSON.stringify(writePiece(piece));
  const others = new Map<string, number>();
  pieces.forEach((piece, index) => selected.includes(index) || others.set(likeness(piece), index));
  const twins = new Map<number, number>();
  for (const index of selected) {
    const twin = others.get(likeness(mirrorOf(pieces[index])));
    if (twin !== undefined) twins.set(twin, index);
  }
  return twins;
}
