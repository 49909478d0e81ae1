/** A picture for each framing hint, for those who can't read it, or not from across a room. */
import type { Hint } from "../../../shared/body/hints.ts";
import { fade } from "../canvas/colour.ts";
import { TAU } from "../canvas/easing.ts";
import { ALARM, GOLD, INK, PAPER } from "../canvas/palette.ts";
import type { Context } from "../canvas/sprite.ts";

/** Paints about the origin, in a box of 240 by 140 units. `colour` is the player's. */
type Picture = (context: Context, colour: string) => void;

/** Radians. */
const [RIGHT, DOWN, LEFT, UP] = [0, TAU / 4, TAU / 2, -TAU / 4];

function stroke(context: Context, path: string, width: number, colour: string): void {
  context.lineWidth = width;
  context.strokeStyle = colour;
  context.stroke(new Path2D(path));
}

function disc(context: Context, x: number, y: number, radius: number, colour: string): void {
  context.fillStyle = colour;
  context.beginPath();
  context.arc(x, y, radius, 0, TAU);
  context.fill();
}

function at(context: Context, x: number, y: number, scale: number, paint: () => void): void {
  context.save();
  context.translate(x, y);
  context.scale(scale, scale);
  paint();
  context.restore();
}

function person(context: Context, x: number, y: number, scale: number, colour: string): void {
  at(context, x, y, scale, () => {
    stroke(context, "M-27 14L-10-8H10L27 14M-14 50L-6 18H6L14 50", 13, colour);
    stroke(context, "M0-3V14", 25, colour);
    disc(context, 0, -36, 18, colour);
    for (const side of [-1, 1]) disc(context, 6.5 * side, -38, 3, INK);
  });
}

function arrow(context: Context, x: number, y: number, angle: number): void {
  at(context, x, y, 1, () => {
    context.rotate(angle);
    stroke(context, "M-24 0H24M4-20L24 0 4 20", 12, GOLD);
  });
}

/** The corners of the camera's picture. */
function viewfinder(context: Context, x: number): void {
  const corners = "M-58-38V-62H-34M34-62H58V-38M58 38V62H34M-34 62H-58V38";
  at(context, x, 0, 1, () => stroke(context, corners, 8, PAPER));
}

function camera(context: Context, x: number, tilt = 0): void {
  at(context, x, 0, 1, () => {
    context.rotate(tilt);
    context.fillStyle = PAPER;
    context.beginPath();
    context.roundRect(-42, -26, 60, 52, 12);
    context.fill();
    context.fill(new Path2D("M12 0L44-22V22z"));
    disc(context, -12, 0, 11, INK);
  });
}

function rays(context: Context, from: number, to: number): void {
  for (let ray = 0; ray < 12; ray++) {
    stroke(context, `M${from} 0H${to}`, 6, GOLD);
    context.rotate(TAU / 12);
  }
}

function stepping(way: number): Picture {
  return (context, colour) => {
    person(context, -45 * way, 2, 1.1, colour);
    at(context, 50 * way, 0, 1.5, () => arrow(context, 0, 0, way > 0 ? RIGHT : LEFT));
  };
}

function resizing(from: number, to: number): Picture {
  return (context, colour) => {
    person(context, -76, 0, from, fade(colour, 0.45));
    arrow(context, 12 * Math.sign(from - to), 0, RIGHT);
    person(context, 76, 0, to, colour);
  };
}

function tilting(angle: number): Picture {
  return (context) => {
    at(context, -30, 0, 1.3, () => camera(context, 0, angle / 4));
    at(context, 74, 0, 1.4, () => arrow(context, 0, 0, angle));
  };
}

export const HINT_PICTURES: Record<Hint, Picture> = {
  "too-dark": (context, colour) => {
    person(context, -62, 2, 1.1, fade(colour, 0.45));
    at(context, 50, -6, 1, () => {
      rays(context, 42, 56);
      disc(context, 0, 0, 29, GOLD);
      stroke(context, "M0 34V46", 26, PAPER);
    });
  },
  "backlit": (context, colour) => {
    at(context, 0, 0, 1, () => rays(context, 60, 70));
    disc(context, 0, 0, 50, GOLD);
    person(context, 0, 12, 1, INK);
    for (const side of [-1, 1]) disc(context, 6.5 * side, -26, 3.5, colour);
  },
  "too-close": resizing(1.15, 0.7),
  "too-far": resizing(0.55, 1.15),
  "nobody": (context, colour) => {
    person(context, -84, 2, 0.95, colour);
    viewfinder(context, 56);
    arrow(context, 2, 0, RIGHT);
  },
  "face-camera": (context, colour) => {
    camera(context, -70);
    disc(context, 58, 4, 42, colour);
    for (const x of [36, 62]) disc(context, x, -4, 7, INK);
    stroke(context, "M36 18Q49 30 64 18", 6, INK);
    stroke(context, "M92-48Q50-78 6-48M12-68L6-48 27-44", 9, GOLD);
  },
  "move-left": stepping(-1),
  "move-right": stepping(1),
  "tilt-up": tilting(UP),
  "tilt-down": tilting(DOWN),
  "camera-off": (context) => {
    at(context, 0, 0, 1.5, () => camera(context, 0));
    stroke(context, "M-58 54L50-54", 12, ALARM);
  },
};
