/** What the board shows to build by: the grid, and where the players stand and reach. */
import type { JSX } from "preact";
import { ARENA_HEIGHT, ARENA_WIDTH, laneAt } from "../../../shared/world/arena.ts";
import { PLAYER_STYLES } from "../../render/canvas/palette.ts";
import { GRID } from "../model/geometry.ts";

/** Every third of the places that pieces snap to has a line. */
const LINE_GAP = GRID * 3;

const GRID_LINES = [
  ...Array.from({ length: ARENA_WIDTH / LINE_GAP }, (_, n) => `M${n * LINE_GAP} 0V${ARENA_HEIGHT}`),
  ...Array.from({ length: ARENA_HEIGHT / LINE_GAP }, (_, n) => `M0 ${n * LINE_GAP}H${ARENA_WIDTH}`),
].join("");

/** Trunk, arms and legs, in hundredths of an arm span from between the shoulders. */
const FIGURE = "M0 0V34M-30 24L-22 10L-9 1H9L24-6L33-22M-11 82L-6 36H6L11 82";

interface Props {
  readonly grid: boolean;
  readonly mirror: boolean;
  readonly players: number;
}

export function Guides({ grid, mirror, players }: Props): JSX.Element {
  return (
    <g>
      {grid && <path class="grid-lines" d={GRID_LINES} />}
      {mirror && <path class="mirror-line" d={`M${ARENA_WIDTH / 2} 0V${ARENA_HEIGHT}`} />}
      {PLAYER_STYLES.slice(0, players).map(({ colour }, index) => {
        const { centre, shoulderY, span } = laneAt(index, players);
        const place = `translate(${centre} ${shoulderY}) scale(${span / 100})`;
        return (
          <g key={colour} class="stand-in" transform={place} fill={colour} stroke={colour}>
            <circle class="reach" r="50" />
            <g class="figure">
              <path d={FIGURE} />
              <circle cy="-13" r="4" />
            </g>
          </g>
        );
      })}
    </g>
  );
}
