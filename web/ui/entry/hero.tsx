import type { JSX } from "preact";
import { INK, PAPER, PLAYER_STYLES } from "../../render/canvas/palette.ts";

/** Each figure stands about its own origin, which is between its shoulders. */
const FIGURES = [
  {
    at: "translate(95 142) rotate(-6)",
    limbs: "M-62-58l14 44 26 14h44l34-12 26-38M-34 122l6-36 18-32h20l14 32 2 36",
  },
  {
    at: "translate(255 128) scale(1.1)",
    limbs: "M-54-70l8 44 24 26h44l24-26 8-44M-28 122l-6-36 24-32h20l24 32-6 36",
  },
  {
    at: "translate(410 162) rotate(8) scale(.85)",
    limbs: "M-78-48l24 38 32 10h44l32 14 32-14M-84 62l38 12 36-20h20l10 32 4 36",
  },
];

const BALLS = [[168, 68], [312, 30], [34, 66]];

/** Three friends at play, for the home page. It needs none of the arena's code. */
export function Hero(): JSX.Element {
  return (
    <svg class="hero" viewBox="0 -10 510 290" aria-hidden="true">
      {FIGURES.map(({ at, limbs }, slot) => (
        <g key={slot} class="body" style={{ color: PLAYER_STYLES[slot].colour }}>
          <g transform={at}>
            <path d={limbs} stroke="currentColor" stroke-width="19" />
            <path d="M0 12v34" stroke="currentColor" stroke-width="44" />
            <circle cy="-36" r="26" fill="currentColor" />
            <path d="M-9-43v4M9-43v4M-9-29q9 9 18 0" stroke={INK} stroke-width="5" />
            <path
              d={PLAYER_STYLES[slot].emblem}
              transform="translate(-12 10)"
              fill={INK}
            />
          </g>
        </g>
      ))}
      {BALLS.map(([x, y]) => <circle key={x} class="ball" cx={x} cy={y} r="15" fill={PAPER} />)}
    </svg>
  );
}
