/** Pictures of the fruit, whole and halved, and of the bomb. Each is painted for a radius of 1. */
import type { Kind } from "../../../shared/games/slice/fruit.ts";
import { mix } from "../../render/canvas/colour.ts";
import { TAU } from "../../render/canvas/easing.ts";
import { ALARM, INK, PAPER } from "../../render/canvas/palette.ts";
import { cached, type Context, paintGlow, type Sprite } from "../../render/canvas/sprite.ts";

const ROUND = "M1 0A1 1 0 1 0-1 0A1 1 0 1 0 1 0";
const LEAF = "M0-.85Q.1-1.4.7-1.25Q.55-.75 0-.85";
const APPLE = "M0-.72C.9-1.3 1.35 0 .6.85Q.3 1.08 0 .92Q-.3 1.08-.6.85C-1.35 0-.9-1.3 0-.72";
const LEMON = "M-1.15 0Q-.8-.9 0-.85T1.15 0Q.8.9 0 .85T-1.15 0";
const STAR = "M0-1.15L.38-.48 1.1-.34.6.22.68.96 0 .64-.68.96-.6.22-1.1-.34-.38-.48Z";

interface Look {
  readonly outline: string;
  readonly skin: string;
  readonly flesh: string;
  /** The colour of its pips. One with none is in segments. */
  readonly pips?: string;
  readonly leaf?: boolean;
}

export const LOOKS: Record<Kind, Look> = {
  orange: { outline: ROUND, skin: "#ff9420", flesh: "#ffb840", leaf: true },
  apple: { outline: APPLE, skin: "#ff4343", flesh: "#fff2c4", pips: "#5a2c14", leaf: true },
  kiwi: { outline: ROUND, skin: "#8fdc3a", flesh: "#c2f56b", pips: "#23340f", leaf: true },
  plum: { outline: APPLE, skin: "#d66bff", flesh: "#ffd36b", pips: "#8a3d1c", leaf: true },
  lemon: { outline: LEMON, skin: "#ffe433", flesh: "#fff48c" },
  star: { outline: STAR, skin: "#ffd23f", flesh: "#fff6b0", pips: "#c98a12" },
  giant: { outline: ROUND, skin: "#45c957", flesh: "#ff5470", pips: "#2a0f18" },
  bomb: { outline: ROUND, skin: "#3d4060", flesh: ALARM },
};

function fill(context: Context, colour: string, path: string): void {
  context.fillStyle = colour;
  context.fill(new Path2D(path));
}

function stroke(context: Context, colour: string, width: number, path: string): void {
  context.strokeStyle = colour;
  context.lineWidth = width;
  context.stroke(new Path2D(path));
}

function paintWhole(context: Context, kind: Kind): void {
  const { outline, skin, leaf } = LOOKS[kind];
  if (kind === "bomb") paintGlow(context, 0, 0, 1.5, ALARM, 1);
  if (kind === "star") paintGlow(context, 0, 0, 1.5, PAPER, 1);
  stroke(context, kind === "bomb" ? ALARM : INK, kind === "giant" ? 0.08 : 0.18, outline);
  const shade = context.createRadialGradient(-0.35, -0.4, 0.1, -0.1, -0.1, 1.25);
  shade.addColorStop(0, mix(skin, "#ffffff", 0.35));
  shade.addColorStop(0.55, skin);
  shade.addColorStop(1, mix(skin, INK, 0.35));
  context.fillStyle = shade;
  context.fill(new Path2D(outline));
  if (kind === "giant") {
    for (const bow of [-1.15, -0.58, 0, 0.58, 1.15]) {
      const [near, far] = [bow - 0.13, bow + 0.13];
      fill(context, "#17753a", `M0-1C${near}-.8 ${near} .8 0 1C${far} .8 ${far}-.8 0-1`);
    }
  }
  if (kind === "bomb") return paintBombFace(context);
  if (kind !== "star") stroke(context, "#ffffff99", 0.12, "M-.66-.2Q-.6-.48-.38-.56");
  if (!leaf) return;
  stroke(context, INK, 0.12, LEAF);
  fill(context, "#3fc55a", LEAF);
}

function paintBombFace(context: Context): void {
  stroke(context, "#d9b98a", 0.12, "M0-1.1Q.05-1.35.4-1.3");
  fill(context, "#9aa0bd", "M-.24-1.16H.24V-.88H-.24Z");
  fill(context, PAPER, "M-.62-.32L-.1-.06Q-.5.3-.62-.32M.62-.32L.1-.06Q.5.3.62-.32");
  stroke(context, ALARM, 0.13, "M-.7-.46L-.1-.17M.7-.46L.1-.17M-.34.58Q0 .3.34.58");
}

/** The lower half, with its cut edge along the x axis and its flesh turned to the viewer. */
function paintHalf(context: Context, kind: Kind): void {
  const { skin, flesh, pips } = LOOKS[kind];
  const half = (radius: number): string => `M${radius} 0A${radius} ${radius} 0 0 1-${radius} 0Z`;
  stroke(context, INK, 0.12, half(1));
  fill(context, skin, half(1));
  fill(context, PAPER, half(0.88));
  fill(context, flesh, half(0.8));
  for (let spoke = 1; spoke < 6; spoke++) {
    const x = Math.cos(spoke / 12 * TAU), y = Math.sin(spoke / 12 * TAU);
    if (pips) stroke(context, pips, 0.09, `M${x * 0.44} ${y * 0.44}L${x * 0.53} ${y * 0.53}`);
    else stroke(context, PAPER, 0.05, `M0 0.03L${x * 0.8} ${y * 0.8}`);
  }
}

function spritesBy(paint: typeof paintWhole): (kind: Kind) => (radius: number) => Sprite {
  return cached((kind: Kind) =>
    cached((radius: number): Sprite => {
      const size = radius * (kind === "giant" ? 2.2 : 3);
      return {
        width: size,
        height: size,
        paint(context): void {
          context.scale(radius, radius);
          paint(context, kind);
        },
      };
    })
  );
}

export const wholeSprite = spritesBy(paintWhole);
export const halfSprite = spritesBy(paintHalf);
