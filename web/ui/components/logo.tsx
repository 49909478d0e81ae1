import type { JSX } from "preact";
import { PAPER, PLAYER_STYLES } from "../../render/canvas/palette.ts";

/** The name, drawn so that it looks the same in every browser. Its "o" is a ball in the air. */
export function Logo(): JSX.Element {
  const [sky, coral, yellow, violet, mint] = PLAYER_STYLES.map((style) => style.colour);
  return (
    <svg class="logo" viewBox="0 0 262 104" role="img" aria-label="Aloft">
      <path stroke={sky} d="M9 94L38 18l29 76M21 71h34" />
      <path stroke={coral} d="M89 16v78" />
      <circle fill={yellow} cx="134" cy="42" r="27" />
      <path stroke={PAPER} stroke-width="5" d="M119 39a16 16 0 0 1 11-12" />
      <path stroke={yellow} stroke-width="6" d="M122 80v6M134 81v16M146 80v6" opacity="0.6" />
      <path stroke={mint} d="M185 94V36q0-20 20-20M175 50h24" />
      <path stroke={violet} d="M231 26v50q0 18 20 18M221 50h28" />
    </svg>
  );
}
