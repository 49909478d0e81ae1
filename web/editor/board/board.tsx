import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import type { Point } from "../../../shared/physics/slide.ts";
import { ARENA_HEIGHT, ARENA_WIDTH } from "../../../shared/world/arena.ts";
import { t } from "../../language/messages.ts";
import type { GameArt } from "../../render/art/game_art.ts";
import { toArena } from "../../render/canvas/layout.ts";
import { Surface } from "../../render/canvas/surface.ts";
import { selectedPieces } from "../model/edits.ts";
import type { Workbench } from "../model/workbench.ts";
import { Guides } from "./guides.tsx";
import { Marks } from "./marks.tsx";
import { drawLevel } from "./picture.ts";
import { followPointer } from "./pointer.ts";

/** The id of the element that pieces are dropped on. */
export const SHEET_ID = "editor-sheet";

/** The arena, to edit on: the game's own picture, under a sheet of guides and grips. */
export function Board({ bench, art }: { bench: Workbench; art: GameArt }): JSX.Element {
  const scroller = useRef<HTMLDivElement>(null);
  const canvas = useRef<HTMLCanvasElement>(null);
  const sheet = useRef<SVGSVGElement>(null);
  const surface = useRef<Surface | null>(null);
  /** CSS pixels to the unit at which the whole arena is in view. */
  const fit = useSignal(0.1);
  const lasso = useSignal<readonly [Point, Point] | undefined>(undefined);
  const draft = bench.draft.value;
  const zoom = bench.zoom.value;
  const scale = fit.value * zoom;

  function noteFocus(): void {
    const { left, top, width, height } = scroller.current!.getBoundingClientRect();
    bench.focus = zoom === 1
      ? { x: ARENA_WIDTH / 2, y: ARENA_HEIGHT / 4 }
      : toArena(sheet.current!.getBoundingClientRect(), left + width / 2, top + height / 2);
  }

  useLayoutEffect(() => {
    const lifetime = new AbortController();
    const box = scroller.current!;
    const observer = new ResizeObserver(() =>
      fit.value = Math.min(box.offsetWidth / ARENA_WIDTH, box.offsetHeight / ARENA_HEIGHT) || 0.1
    );
    observer.observe(box);
    followPointer(bench, sheet.current!, box, lasso, lifetime.signal);
    return () => {
      lifetime.abort();
      observer.disconnect();
    };
  }, []);

  useLayoutEffect(() => {
    const box = scroller.current!;
    const { x, y } = selectedPieces(draft)[0] ?? bench.focus;
    box.scrollTo(x * scale - box.clientWidth / 2, y * scale - box.clientHeight / 2);
    noteFocus();
    const fresh = surface.current = new Surface(canvas.current!);
    return () => fresh.dispose();
  }, [scale]);

  useEffect(() => {
    surface.current!.begin(art);
    drawLevel(surface.current!.brush, art, draft.level);
    surface.current!.end();
  }, [draft.level, scale]);

  const [from, to] = lasso.value ?? [];
  const size = { width: `${ARENA_WIDTH * scale}px`, height: `${ARENA_HEIGHT * scale}px` };
  return (
    <div ref={scroller} class={zoom > 1 ? "board zoomed" : "board"} onScroll={noteFocus}>
      <div style={size}>
        <canvas ref={canvas} />
        <svg
          ref={sheet}
          id={SHEET_ID}
          viewBox={`0 0 ${ARENA_WIDTH} ${ARENA_HEIGHT}`}
          tabindex={0}
          role="application"
          aria-label={t("editor.board")}
        >
          <Guides
            grid={bench.grid.value}
            mirror={bench.mirror.value}
            players={bench.players.value}
          />
          <Marks draft={draft} pixel={1 / scale} />
          {from && to && (
            <path class="lasso" d={`M${from.x} ${from.y}H${to.x}V${to.y}H${from.x}z`} />
          )}
        </svg>
      </div>
    </div>
  );
}
