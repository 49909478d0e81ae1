/** Keep-Up's balls. Each kind has an outline or a pattern of its own, as well as a colour. */
import { type KindName, KINDS } from "../../../shared/games/keep-up/kinds.ts";
import { mix } from "../../render/canvas/colour.ts";
import { TAU } from "../../render/canvas/easing.ts";
import { INK } from "../../render/canvas/palette.ts";
import { cached, type Context, paintGlow, type Sprite } from "../../render/canvas/sprite.ts";

export const KIND_COLOURS: Record<KindName, string> = {
  ball: "#ffd98a",
  balloon: "#ff8fb8",
  heavy: "#a9bfe0",
  splitter: "#9bf27a",
  half: "#9bf27a",
};

function paintOrb(context: Context, radius: number, colour: string, whiteness: number): void {
  const light = -radius * 0.3;
  const gradient = context.createRadialGradient(light, light, 0, light, light, radius * 1.4);
  gradient.addColorStop(0.1, "#ffffff");
  gradient.addColorStop(0.55, mix(colour, "#ffffff", whiteness));
  gradient.addColorStop(1, colour);
  context.fillStyle = gradient;
  context.beginPath();
  context.arc(0, 0, radius, 0, TAU);
  context.fill();
}

/** Strokes and fills SVG paths that are drawn for a ball of radius 1. */
function decorate(context: Context, radius: number, colour: string, line: string, fill = ""): void {
  context.scale(radius, radius);
  context.strokeStyle = context.fillStyle = colour;
  context.lineWidth = 0.11;
  context.stroke(new Path2D(line));
  context.fill(new Path2D(fill));
}

const PAINTERS: Record<KindName, (context: Context, radius: number, colour: string) => void> = {
  ball(context, radius, colour): void {
    paintOrb(context, radius, colour, 0.7);
    decorate(context, radius, "#f0a53c", "M-.6-.72Q-.1 0-.6.72M.6-.72Q.1 0 .6.72");
  },
  balloon(context, radius, colour): void {
    paintOrb(context, radius, colour, 0.25);
    decorate(context, radius, colour, "M0 1.15Q-.2 1.35 0 1.5T0 1.85", "M0 .9L.17 1.2H-.17Z");
  },
  heavy(context, radius, colour): void {
    paintOrb(context, radius, colour, 0.3);
    const weight = "M-.34-.2H.34L.52.5H-.52Z";
    decorate(context, radius, INK, `${weight}M0-.22a.17.17 0 1 1 .01 0`, weight);
  },
  splitter(context, radius, colour): void {
    paintOrb(context, radius, colour, 0.4);
    decorate(context, radius, "#17613a", "M0-.95L.22-.55-.2-.18.22.18-.2.55 0 .95");
  },
  half(context, radius, colour): void {
    paintOrb(context, radius, colour, 0.4);
    const star = "M0-.62Q.1-.1.62 0Q.1.1 0 .62Q-.1.1-.62 0Q-.1-.1 0-.62";
    decorate(context, radius, "#17613a", "", star);
  },
};

function createSkin(kind: KindName, spent: boolean): Sprite {
  const { radius } = KINDS[kind];
  return {
    width: radius * 4,
    height: radius * 4,
    paint(context): void {
      if (spent) context.globalAlpha = 0.55;
      else paintGlow(context, 0, 0, radius * 2, KIND_COLOURS[kind], 0.8);
      PAINTERS[kind](context, radius, KIND_COLOURS[kind]);
    },
  };
}

const skinsOf = cached((kind: KindName) => [createSkin(kind, false), createSkin(kind, true)]);

/** A ball that is spent, and scores nothing, loses its glow. */
export function skinOf(kind: string, spent = false): Sprite {
  return skinsOf(kind as KindName)[spent ? 1 : 0];
}
