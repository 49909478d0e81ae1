/** The pictures of the balls, and of the pieces that levels are made of. */
import { BALL } from "../../../shared/games/hoops/serving.ts";
import { TAU } from "../../render/canvas/easing.ts";
import { GOLD, INK, PAPER } from "../../render/canvas/palette.ts";
import { cached, type Context, paintGlow, type Sprite } from "../../render/canvas/sprite.ts";

const ORANGE = "#ff8a2b";
const RIM_COLOUR = "#ff5d3d";
export const BRICK_COLOUR = "#d9694f";
export const BUMPER_COLOUR = "#c86bff";
export const MAGNET_COLOUR = "#7fd4ff";
export const SWITCH_COLOUR = "#4dffc3";
/** Of the switches and gates of each channel, from the first. */
export const CHANNEL_COLOURS = [SWITCH_COLOUR, "#ff8fd0", "#ffe066", "#7fb2ff"];
export const BUBBLE_COLOUR = "#bfeaff";

/** Units. How far a net hangs below its rim. */
const NET_DEPTH = 110;

function disc(context: Context, x: number, y: number, radius: number, colour: string): void {
  context.fillStyle = colour;
  context.beginPath();
  context.arc(x, y, radius, 0, TAU);
  context.fill();
}

function stroke(context: Context, path: string, width: number, colour: string): void {
  context.strokeStyle = colour;
  context.lineWidth = width;
  context.stroke(new Path2D(path));
}

function paintBasketball(context: Context, radius: number): void {
  const gradient = context.createRadialGradient(-10, -12, 2, -6, -8, radius * 1.4);
  gradient.addColorStop(0, "#ffe2a8");
  gradient.addColorStop(0.45, "#ffa53d");
  gradient.addColorStop(1, "#f0641e");
  context.fillStyle = gradient;
  context.beginPath();
  context.arc(0, 0, radius, 0, TAU);
  context.fill();
  context.save();
  context.clip();
  context.rotate(0.4);
  context.scale(radius / 32, radius / 32);
  stroke(context, "M-32 0H32M0-32V32M-24-24Q-6 0-24 24M24-24Q6 0 24 24", 3, "#6b2410");
  context.restore();
}

export const basketballSprite: Sprite = {
  width: BALL.radius * 4,
  height: BALL.radius * 4,
  paint(context): void {
    paintGlow(context, 0, 0, BALL.radius * 2, ORANGE, 0.8);
    paintBasketball(context, BALL.radius);
  },
};

export const bubbleSprite: Sprite = {
  width: BALL.radius * 4,
  height: BALL.radius * 4,
  paint(context): void {
    const radius = BALL.radius + 9;
    paintGlow(context, 0, 0, BALL.radius * 2, BUBBLE_COLOUR, 0.6);
    paintBasketball(context, BALL.radius - 3);
    disc(context, 0, 0, radius, "#bfeaff24");
    context.strokeStyle = BUBBLE_COLOUR;
    context.lineWidth = 3.5;
    context.stroke();
    stroke(context, "M-28-14Q-24-25-12-29", 5, "#ffffff");
  },
};

/** Steps from a coin that is edge on to one that shows its whole face. */
export const COIN_FACINGS = 10;

/** Square, as its collider is, by how far it has turned to face us. */
export const coinSprite = cached((facing: number): Sprite => ({
  width: 60,
  height: 60,
  paint(context): void {
    context.scale(0.9 * (0.3 + 0.7 * facing / COIN_FACINGS), 0.9);
    for (const [half, colour] of [[27, INK], [24, "#d99a12"], [19, GOLD]] as const) {
      context.fillStyle = colour;
      context.beginPath();
      context.roundRect(-half, -half, half * 2, half * 2, half * 0.6);
      context.fill();
    }
    context.fillStyle = "#fff6c9";
    context.fill(new Path2D("M0-14Q2-2 14 0Q2 2 0 14Q-2 2-14 0Q-2-2 0-14Z"));
  },
}));

export const magnetSprite: Sprite = {
  width: 140,
  height: 140,
  paint(context): void {
    paintGlow(context, 0, 0, 70, MAGNET_COLOUR, 0.55);
    context.rotate(0.5);
    context.lineCap = "butt";
    stroke(context, "M-21-36V4A21 21 0 0 0 21 4V-36", 29, INK);
    stroke(context, "M-21-32V4A21 21 0 0 0 21 4V-32", 21, "#ff4d5e");
    stroke(context, "M-21-32V-15M21-32V-15", 21, PAPER);
  },
};

/** A pinball bumper, by its radius. */
export const bumperSprite = cached((radius: number): Sprite => ({
  width: radius * 3.2,
  height: radius * 3.2,
  paint(context): void {
    paintGlow(context, 0, 0, radius * 1.6, BUMPER_COLOUR, 0.5);
    disc(context, 0, 0, radius, BUMPER_COLOUR);
    disc(context, 0, 0, radius * 0.82, "#34175e");
    for (let lamp = 0; lamp < 10; lamp++) {
      const angle = lamp / 10 * TAU;
      disc(context, Math.cos(angle) * radius * 0.63, Math.sin(angle) * radius * 0.63, 4, "#f3d9ff");
    }
    disc(context, 0, 0, radius * 0.4, BUMPER_COLOUR);
    disc(context, -radius * 0.1, -radius * 0.12, radius * 0.16, "#f3d9ff");
  },
}));

/** A net that hangs from the origin, with the far side of its rim, by half the hoop's width. */
export const netSprite = cached((half: number): Sprite => ({
  width: half * 2 + 80,
  height: NET_DEPTH * 2 + 20,
  paint(context): void {
    context.save();
    context.scale((half + 40) / NET_DEPTH, 0.9);
    paintGlow(context, 0, 10, NET_DEPTH, RIM_COLOUR, 0.3);
    context.restore();
    const knot = (row: number, column: number): string => {
      const width = half * (1 - 0.42 * Math.sqrt(row / 4));
      const across = Math.min(Math.max(column / 6 - 1, -1), 1);
      return `${across * width} ${row * NET_DEPTH / 4.4 + 12 * Math.sqrt(1 - across * across)}`;
    };
    let mesh = "";
    for (let row = 0; row < 4; row++) {
      for (let column = row % 2; column <= 12; column += 2) {
        mesh += `M${knot(row + 1, column - 1)}L${knot(row, column)}L${knot(row + 1, column + 1)}`;
      }
    }
    stroke(context, mesh, 3.5, "#e8e2ffb0");
    stroke(context, `M${-half} 0A${half} 17 0 0 1 ${half} 0`, 11, "#b8372a");
  },
}));

/** The near side of a rim, which a ball passes behind. */
export const rimSprite = cached((half: number): Sprite => ({
  width: half * 2 + 40,
  height: 70,
  paint(context): void {
    const arc = `M${-half} 0A${half} 17 0 0 0 ${half} 0`;
    stroke(context, arc, 21, INK);
    stroke(context, arc, 14, RIM_COLOUR);
    for (const x of [-half, half]) disc(context, x, 0, 11, RIM_COLOUR);
    context.translate(0, -3);
    stroke(context, arc, 3.5, "#ffc9a8");
  },
}));

/** A funnel that balls pour from. They start at the origin, inside it. */
export const spoutSprite: Sprite = {
  width: 170,
  height: 130,
  paint(context): void {
    const outline = "M-70-46H70L38 2V38H-38V2Z";
    context.fillStyle = "#434b94";
    context.fill(new Path2D(outline));
    stroke(context, outline, 9, "#8c96ec");
    stroke(context, "M-17-22L0-8L17-22M-17 2L0 16L17 2", 8, ORANGE);
  },
};
