/** The giant's head, which rests on the table. He is more silly than frightening. */
import { INK, PAPER } from "../../render/canvas/palette.ts";
import { cached, type Context, type Sprite } from "../../render/canvas/sprite.ts";
import type { Brush } from "../../render/canvas/brush.ts";
import { line, oval, shape } from "./shapes.ts";

export type Mood = "asleep" | "stirring" | "awake" | "spotted";

/** Units from the middle of his face to each eye. */
export const EYE = { x: 66, y: -22 };

const SKIN = "#f2b287";
const SHADE = "#dd8f6b";
const HAIR = "#d9622b";

function paintHead(context: Context, mood: Mood): void {
  for (const side of [-1, 1]) {
    oval(context, side * 168, 0, 34, 44, SKIN);
    oval(context, side * 172, 0, 16, 24, SHADE);
  }
  oval(context, 0, 0, 165, 150, SKIN);
  for (let curl = -4; curl <= 4; curl++) {
    oval(context, curl * 35, 150 - curl * curl * 5.5, 46, 52, curl % 2 ? HAIR : "#c9541f");
  }
  oval(context, 0, 100, 110, 56, HAIR);
  shape(context, "M-160-92Q-120-200 30-186Q190-190 232-40L196-50Q180-100 160-92z", "#5468d8");
  line(context, "M-152-88Q0-146 152-88", 38, "#dfe4ff");
  oval(context, 216, -26, 28, 28, "#dfe4ff");
  for (const side of [-1, 1]) {
    oval(context, side * 112, 32, 28, 18, "#f08f7f");
    paintEye(context, side, mood === "stirring" && side > 0 ? "asleep" : mood);
  }
  if (mood === "spotted") {
    shape(context, "M-56 92H56Q50 156 0 156T-56 92z", "#5a1420");
    shape(context, "M-26 92h24v22h-24zM4 92h24v22H4z", PAPER);
  } else if (mood === "asleep") oval(context, 0, 112, 22, 20, "#5a1420");
  else line(context, "M-30 114q30-14 60 0", 11, "#5a1420");
  for (const side of [-1, 1]) oval(context, side * 44, 76, 52, 21, "#ef7d3c");
  oval(context, 0, 36, 44, 38, "#ee8f73");
  oval(context, -12, 22, 13, 9, "#ffc9ad");
}

function paintEye(context: Context, side: number, mood: Mood): void {
  const x = side * EYE.x;
  if (mood === "asleep") {
    line(context, `M${x - 32} ${EYE.y}q32 30 64 0`, 10, "#5a2a20");
    return line(context, `M${x - 30} ${EYE.y - 30}q30-12 60 0`, 16, HAIR);
  }
  oval(context, x, EYE.y, 46, 44, "#5a2a20");
  oval(context, x, EYE.y, 42, 40, PAPER);
  if (mood === "stirring") shape(context, `M${x - 47} ${EYE.y - 4}a47 42 0 0 1 94 0z`, SHADE);
  line(context, `M${x - side * 34} ${EYE.y - 48}l${side * 70} -14`, 18, HAIR);
}

const headSprite = cached((mood: Mood): Sprite => ({
  width: 500,
  height: 420,
  paint: (context) => paintHead(context, mood),
}));

/** `gaze` runs from -1, far to the left, to 1. */
export function drawGiant(
  brush: Brush,
  x: number,
  y: number,
  mood: Mood,
  gaze: number,
  scale = 1,
): void {
  brush.sprite(headSprite(mood), x, y, scale);
  if (mood === "asleep") return;
  const radius = (mood === "stirring" ? 14 : 19) * scale;
  for (let side = -1; side <= (mood === "stirring" ? -1 : 1); side += 2) {
    brush.disc(x + (side * EYE.x + gaze * 18) * scale, y + (EYE.y + 13) * scale, radius, INK);
  }
}

/** Letters that drift up from a sleeper's mouth, away to the left. */
export function drawSnores(brush: Brush, x: number, y: number, seconds: number, scale = 1): void {
  for (let letter = 0; letter < 3; letter++) {
    const age = (seconds * 0.45 + letter / 3) % 1;
    brush.context.globalAlpha = Math.min(1, (1 - age) * 3, age * 6);
    const size = (34 + age * 40) * scale;
    brush.text("Z", x - (195 + age * 150) * scale, y + (70 - age * 60) * scale, size, "#b9c6ff");
  }
  brush.context.globalAlpha = 1;
}
