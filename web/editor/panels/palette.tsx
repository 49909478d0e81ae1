import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import {
  createPiece,
  type Level,
  type Piece,
  PIECE_KINDS,
  type PieceKind,
} from "../../../shared/games/registry.ts";
import { t } from "../../language/messages.ts";
import { Fitted } from "../../ui/components/fitted.tsx";
import type { GameArt } from "../../render/art/game_art.ts";
import { toArena } from "../../render/canvas/layout.ts";
import { SHEET_ID } from "../board/board.tsx";
import { Thumbnail } from "../board/thumbnail.tsx";
import { withAdded } from "../model/edits.ts";
import { GRID, snapped } from "../model/geometry.ts";
import { NEW_LEVEL, type Workbench } from "../model/workbench.ts";

/** Units across a piece's picture. */
const ACROSS = 220;

/** How a piece is changed to fill its picture. */
const POSES: Partial<Record<PieceKind, Partial<Piece>>> = {
  hoop: { y: 16, width: 190 },
  wall: { width: 190, angle: -18 },
  brick: { width: 140, height: 60 },
  bumper: { radius: 48 },
  coin: { width: 84, height: 84 },
  magnet: { radius: 54 },
  gate: { width: 190, height: 44 },
};

const SAMPLES = PIECE_KINDS.map((kind): Level => ({
  ...NEW_LEVEL,
  pieces: [createPiece(kind, ACROSS / 2, 62, POSES[kind])],
}));

/** A button for each kind of piece. A press adds one, and a drag takes one to the board. */
export function Palette({ bench, art }: { bench: Workbench; art: GameArt }): JSX.Element {
  /** The press has been over the board, so the click that follows it adds nothing. */
  const dragged = useRef(false);

  function press({ currentTarget, pointerId }: PointerEvent): void {
    dragged.current = false;
    (currentTarget as Element).setPointerCapture(pointerId);
  }

  function move(kind: PieceKind, event: PointerEvent): void {
    const { currentTarget, pointerId, clientX, clientY } = event;
    if (!(currentTarget as Element).hasPointerCapture(pointerId)) return;
    const sheet = document.elementFromPoint(clientX, clientY)?.closest(`#${SHEET_ID}`);
    if (!sheet) return void (bench.preview.value = undefined);
    dragged.current = true;
    const { x, y } = toArena(sheet.getBoundingClientRect(), clientX, clientY);
    const step = bench.grid.value ? GRID : 1;
    const piece = createPiece(kind, snapped(x, step), snapped(y, step));
    bench.preview.value = withAdded(bench.history.value.present, [piece], bench.mirror.value);
  }

  return (
    <div class="palette" role="group" aria-label={t("editor.pieces")}>
      {PIECE_KINDS.map((kind, index) => (
        <button
          key={kind}
          type="button"
          title={t(`piece.${kind}.does`)}
          onPointerDown={press}
          onPointerMove={(event) => move(kind, event)}
          onPointerUp={() => bench.preview.value && bench.commit(bench.preview.value)}
          onPointerCancel={() => bench.preview.value = undefined}
          onClick={({ detail }) => (detail === 0 || !dragged.current) && bench.add(kind)}
        >
          <Thumbnail art={art} level={SAMPLES[index]} across={ACROSS} pixels={160} />
          <Fitted>{t(`piece.${kind}`)}</Fitted>
        </button>
      ))}
    </div>
  );
}
