/** The setting: a juice bar on a beach at dusk, with its monkey chef and the team's jug. */
import { ARENA_HEIGHT, ARENA_WIDTH } from "../../../shared/world/arena.ts";
import { paintHills, paintSky } from "../../render/art/night_sky.ts";
import type { Brush } from "../../render/canvas/brush.ts";
import { scatter, TAU } from "../../render/canvas/easing.ts";
import { INK, PAPER } from "../../render/canvas/palette.ts";
import { cached, type Context, paintGlow, type Sprite } from "../../render/canvas/sprite.ts";

/** Units: the line of the sea. */
const HORIZON = 800;

const LANTERNS = ["#ff9d5c", "#ffd76b", "#ff7fa8"];

export function paintBeach(context: Context): void {
  paintSky(context, "#140a30", "#96355c");
  paintGlow(context, 1240, HORIZON, 620, "#ff8f4d", 0.4);
  context.fillStyle = "#d9714f";
  context.fill(new Path2D(`M1110 ${HORIZON}a130 130 0 0 1 260 0z`));
  context.fillStyle = "#35184a";
  context.fill(new Path2D(`M260 ${HORIZON}q170-50 250-170h70q90 130 300 170z`));
  context.fillStyle = "#1d1c50";
  context.fillRect(0, HORIZON, ARENA_WIDTH, ARENA_HEIGHT - HORIZON);
  for (let ripple = 0; ripple < 46; ripple++) {
    const isLit = ripple < 14;
    const x = isLit ? 1090 + scatter(ripple) * 220 : scatter(ripple) * ARENA_WIDTH;
    context.fillStyle = isLit ? "#d9714f77" : "#5a4f9c44";
    context.fillRect(x, HORIZON + 8 + scatter(ripple + 70) * 140, 50 + scatter(ripple + 9) * 70, 5);
  }
  paintHills(context, 975, 14, "#4d2f45", 2);
  for (let lantern = 1; lantern < 14; lantern++) {
    const share = lantern / 14;
    const x = 150 + share * (ARENA_WIDTH - 300), y = 130 + 330 * share * (1 - share);
    paintGlow(context, x, y, 42, LANTERNS[lantern % 3], 0.4);
    paintGlow(context, x, y, 13, LANTERNS[lantern % 3], 1);
  }
  context.strokeStyle = "#ffffff22";
  context.lineWidth = 3;
  context.stroke(new Path2D(`M150 120Q${ARENA_WIDTH / 2} 285 ${ARENA_WIDTH - 150} 120`));
  paintPalm(context);
  context.save();
  context.transform(-1, 0, 0, 1, ARENA_WIDTH, 0);
  paintPalm(context);
  context.restore();
}

function paintPalm(context: Context): void {
  context.fillStyle = "#2a1530";
  context.fill(new Path2D("M-10 1080Q0 500 125 110h34Q60 520 70 1080z"));
  for (let frond = 0; frond < 8; frond++) {
    const angle = -3.7 + frond * 0.6;
    const x = Math.cos(angle) * 290, y = Math.sin(angle) * 150 + 70;
    context.fillStyle = frond % 2 ? "#14524b" : "#0f3f41";
    context.fill(
      new Path2D(
        `M140 110q${x * 0.6} ${y / 2 - 130} ${x} ${y}q${-x * 0.45} ${-y / 2 - 25} ${-x} ${-y}`,
      ),
    );
  }
}

export type Mood = "watching" | "cheering" | "hiding";

const ARMS: Record<Mood, string> = {
  watching: "M-24 36Q-60 50-44 82M24 36Q70 10 46-98",
  cheering: "M-24 36Q-76 20-78-34M24 36Q70 10 46-98",
  hiding: "M-24 36Q-62 20-16-16M24 36Q62 20 16-16",
};

/** A monkey in a chef's hat, who hangs from a palm. */
export const monkeySprite = cached((mood: Mood): Sprite => ({
  width: 200,
  height: 250,
  paint(context): void {
    const blob = (colour: string, x: number, y: number, across: number, down = across): void => {
      context.fillStyle = colour;
      context.beginPath();
      context.ellipse(x, y, across, down, 0, 0, TAU);
      context.fill();
    };
    const line = (colour: string, width: number, path: string): void => {
      context.strokeStyle = colour;
      context.lineWidth = width;
      context.stroke(new Path2D(path));
    };
    line("#9a5a32", 10, "M10 80C90 110 95 40 62 56");
    line("#9a5a32", 16, "M-14 80l-12 32M14 80l10 32");
    blob("#9a5a32", 0, 56, 31, 40);
    blob("#f5cf9f", 0, 60, 18, 25);
    for (const side of [-1, 1]) blob("#e0a877", side * 45, -10, 14);
    blob("#9a5a32", 0, -10, 42, 38);
    blob("#f5cf9f", 0, 6, 30, 19);
    for (const side of [-1, 1]) {
      blob("#f5cf9f", side * 13, -15, 17);
      blob(INK, side * 13, -14, 5, 7);
    }
    for (const puff of [-20, 0, 20]) blob(PAPER, puff, puff ? -62 : -70, 17);
    line(PAPER, 16, "M-18-47h36");
    if (mood === "watching") line(INK, 4, "M-12 8Q0 19 12 8");
    else blob("#7a1f35", 0, 12, mood === "hiding" ? 6 : 13, 9);
    line("#b06c3e", mood === "hiding" ? 21 : 15, ARMS[mood]);
  },
}));

const GLASS: Sprite = {
  width: 190,
  height: 200,
  paint(context): void {
    context.strokeStyle = "#7fe3ea";
    context.lineWidth = 9;
    context.stroke(new Path2D("M8 40L24-84l30-8"));
    context.strokeStyle = PAPER;
    context.stroke(
      new Path2D("M-62-70l14 16V62q0 14 14 14h68q14 0 14-14V-66M50-42c48-6 48 78 0 74"),
    );
  },
};

/** The jug, centred on a point, `share` full. */
export function drawJug(brush: Brush, x: number, y: number, share: number): void {
  const depth = 132 * share;
  brush.box(x, y + 6, 94, 136, 12, "#0b102699");
  if (depth > 0) {
    brush.box(x, y + 74 - depth / 2, 94, depth, 10, "#ff7a59");
    brush.box(x, y + 76 - depth, 90, 9, 4, "#ffd9a8");
  }
  brush.sprite(GLASS, x, y);
}
