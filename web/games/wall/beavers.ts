/** The builders, who ride on each wall. */
import { TAU } from "../../render/canvas/easing.ts";
import { GOLD, INK, PAPER } from "../../render/canvas/palette.ts";
import { cached, type Sprite } from "../../render/canvas/sprite.ts";

export type Mood = "riding" | "cheering" | "startled";

const FUR = "#b9763f";

/** Units from a beaver's middle down to the wall that it looks over. */
export const BEAVER_SEAT = 66;

export const beaverSprite = cached((mood: Mood): Sprite => ({
  width: 190,
  height: 190,
  paint(context): void {
    context.strokeStyle = INK;
    context.lineWidth = 6;
    const shape = (path: Path2D, colour: string): void => {
      context.fillStyle = colour;
      context.fill(path);
      context.stroke(path);
    };
    const oval = (x: number, y: number, width: number, height: number, colour: string): void => {
      const path = new Path2D();
      path.ellipse(x, y, width, height, 0, 0, TAU);
      shape(path, colour);
    };
    for (const x of [-50, 50]) oval(x, -14, 14, 14, FUR);
    shape(new Path2D("M-56 68C-76-70 76-70 56 68Z"), FUR);
    if (mood !== "riding") oval(0, 42, 20, mood === "startled" ? 22 : 16, "#7a1f3d");
    context.lineWidth = 4;
    shape(new Path2D("M-12 26v24h12v-24v24h12v-24Z"), PAPER);
    for (const x of [-15, 15]) oval(x, 22, 17, 12, "#f0c896");
    oval(0, 11, 9, 6, INK);
    for (const x of [-23, 23]) {
      if (mood === "cheering") {
        context.stroke(new Path2D(`M${x - 10} 0q10-18 20 0`));
        continue;
      }
      const size = mood === "startled" ? 15 : 11;
      oval(x, -5, size, size, PAPER);
      oval(x, -3, 3, 3, INK);
    }
    context.lineWidth = 6;
    for (const side of [-1, 1]) {
      if (mood === "riding") oval(side * 52, 64, 19, 14, FUR);
      else oval(side * 76, 4, 14, 21, FUR);
    }
    // The hard hat jumps off in a fright.
    if (mood === "startled") context.translate(0, -18);
    shape(new Path2D("M-44-30C-44-84 44-84 44-30Z"), GOLD);
    shape(new Path2D("M-9-34v-39h18v39Z"), "#ffe98a");
    shape(new Path2D("M-56-34h112q6 12-4 12H-52q-10 0-4-12Z"), GOLD);
  },
}));
