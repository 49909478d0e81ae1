/** The characters: a songbird for each player, and the owl who conducts. */
import { mix } from "../../render/canvas/colour.ts";
import { TAU } from "../../render/canvas/easing.ts";
import { GOLD, INK, PAPER } from "../../render/canvas/palette.ts";
import { cached, type Context, type Sprite } from "../../render/canvas/sprite.ts";

export type Mood = "listening" | "singing" | "asleep";

const BEAK = "#ffab2e";

function oval(context: Context, x: number, y: number, rx: number, ry: number, fill: string): void {
  context.fillStyle = fill;
  context.beginPath();
  context.ellipse(x, y, rx, ry, 0, 0, TAU);
  context.fill();
}

function shape(context: Context, path: string, fill: string): void {
  context.fillStyle = fill;
  context.fill(new Path2D(path));
}

function line(context: Context, path: string, width: number, colour: string): void {
  context.strokeStyle = colour;
  context.lineWidth = width;
  context.stroke(new Path2D(path));
}

function paintBird(context: Context, colour: string, mood: Mood): void {
  const dark = mix(colour, INK, 0.3);
  line(context, "M-12 36v14M12 36v14", 5, BEAK);
  line(context, "M0-36q-2-14-12-17M0-36q4-16 12-16", 6, dark);
  for (const side of [-1, 1]) {
    const tip = mood === "singing" ? -28 : 30;
    shape(
      context,
      `M${side * 30}-8Q${side * 62} ${tip / 3} ${side * 58} ${tip}L${side * 28} 24z`,
      dark,
    );
  }
  oval(context, 0, 0, 40, 40, colour);
  oval(context, 0, 19, 25, 19, mix(colour, PAPER, 0.65));
  for (const x of [-16, 16]) {
    if (mood !== "listening") {
      line(context, `M${x - 7}-13q7 ${mood === "asleep" ? 8 : -11} 14 0`, 4, INK);
      continue;
    }
    oval(context, x, -14, 10, 11, PAPER);
    oval(context, x, -12, 5.5, 6, INK);
  }
  if (mood === "singing") {
    shape(context, "M-13 2L0-9 13 2 0 22z", BEAK);
    oval(context, 0, 4, 7, 8, INK);
  } else shape(context, "M-9-3H9L0 11z", BEAK);
}

export const birdSprite = cached((colour: string) =>
  cached((mood: Mood): Sprite => ({
    width: 130,
    height: 116,
    paint: (context) => paintBird(context, colour, mood),
  }))
);

/** Units from the owl's middle to the shoulder that its baton swings from. */
export const OWL_SHOULDER = { x: 56, y: 14 };

export const owlSprite = cached((isSleepy: boolean): Sprite => ({
  width: 170,
  height: 200,
  paint(context): void {
    line(context, "M-24 76v16M24 76v16", 10, BEAK);
    shape(context, "M-58-40L-62-94-16-66H16L62-94 58-40z", "#8a5a3c");
    oval(context, 0, 4, 66, 78, "#a9714b");
    oval(context, 0, 40, 40, 38, "#f3dcb8");
    oval(context, -62, 26, 16, 42, "#7a4d33");
    for (const x of [-27, 27]) {
      oval(context, x, -28, 29, 29, "#f3dcb8");
      oval(context, x, -28, 21, 21, PAPER);
      oval(context, x + 4, -24, 11, 11, INK);
      oval(context, x + 8, -28, 3.5, 3.5, PAPER);
      if (isSleepy) shape(context, `M${x - 22}-24a22 24 0 1 1 44 0z`, "#8a5a3c");
    }
    shape(context, "M-10-12H10L0 10z", GOLD);
    shape(context, "M0 24L-24 11V37L24 11V37z", "#ff4d7d");
  },
}));
