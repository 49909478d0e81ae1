/** The sea's creatures. Those that swim face right, with their nose at the sprite's right edge. */
import type { Visitor } from "../../../shared/games/leaks/state.ts";
import { TAU } from "../../render/canvas/easing.ts";
import { INK, PAPER } from "../../render/canvas/palette.ts";
import type { Context, Sprite } from "../../render/canvas/sprite.ts";

function shape(context: Context, path: string, colour: string, outline = 6): void {
  const made = new Path2D(path);
  context.fillStyle = colour;
  context.fill(made);
  if (outline > 0) line(context, path, INK, outline);
}

function line(context: Context, path: string, colour = INK, width = 5): void {
  context.strokeStyle = colour;
  context.lineWidth = width;
  context.stroke(new Path2D(path));
}

/** A leg or a tentacle. */
function limb(context: Context, path: string, colour: string, width: number): void {
  line(context, path, INK, width + 11);
  line(context, path, colour, width);
}

function disc(x: number, y: number, radius: number): string {
  return `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${radius * 2} 0` +
    `a${radius} ${radius} 0 1 0 ${-radius * 2} 0`;
}

function eye(context: Context, x: number, y: number, radius: number): void {
  shape(context, disc(x, y, radius), PAPER, 4);
  shape(context, disc(x + radius * 0.25, y + radius * 0.1, radius * 0.55), INK, 0);
  shape(context, disc(x + radius * 0.4, y - radius * 0.15, radius * 0.2), PAPER, 0);
}

/** A body, with markings that stay inside it. */
function body(context: Context, path: string, colour: string, marks: string, tint: string): void {
  shape(context, path, colour, 0);
  context.save();
  context.clip(new Path2D(path));
  shape(context, marks, tint, 0);
  context.restore();
  line(context, path, INK, 6);
}

export const VISITOR_SPRITES: Readonly<Record<Visitor, Sprite>> = {
  clownfish: {
    width: 200,
    height: 150,
    paint(context): void {
      shape(
        context,
        "M-45 0L-88-38Q-102 0-88 38ZM-25-35Q0-84 42-42ZM-12 38Q2 76 30 42Z",
        "#ff6f1f",
      );
      const stripes =
        "M-36-60h18q12 60 0 120h-18q12-60 0-120M14-60h24q-16 60 0 120H14q-16-60 0-120";
      body(context, "M-58 0C-30-66 76-68 94 0C76 68-30 66-58 0Z", "#ff8c2e", stripes, PAPER);
      eye(context, 58, -12, 16);
      line(context, "M62 20q12 6 23-4");
    },
  },
  swordfish: {
    width: 360,
    height: 190,
    paint(context): void {
      shape(context, "M-115 0L-172-56Q-152 0-172 56ZM-66-22Q-40-104 34-86Q14-62 30-34Z", "#7a5cf0");
      shape(context, "M76-12L174 0L76 10Z", "#e6f3ff", 5);
      body(
        context,
        "M-134 0C-60-54 60-58 98 0C60 54-60 48-134 0Z",
        "#4fa8ff",
        "M-140 6H100V60H-140Z",
        "#e6f3ff",
      );
      shape(context, "M4 12Q-14 58-44 62Q-30 36-28 14Z", "#7a5cf0", 5);
      eye(context, 54, -12, 15);
      line(context, "M50 18q16 8 32-3");
    },
  },
  shark: {
    width: 380,
    height: 230,
    paint(context): void {
      const grey = "#93aac6";
      shape(context, "M-120 0L-180-76Q-166-4-178 56ZM-44-46Q-28-96-34-108Q22-94 44-54Z", grey);
      body(
        context,
        "M-144 0C-60-78 130-84 184-4C150 78-50 78-144 0Z",
        grey,
        "M-150 14Q40 30 190 0V90H-150Z",
        "#f0f6ff",
      );
      shape(context, "M26 36Q4 96-40 104Q-22 66-22 36Z", grey);
      shape(context, "M72 16Q120 24 162 12Q118 70 72 16Z", "#8c1f44", 5);
      shape(context, "M80 19l10 15 9-13 10 15 10-15 10 14 8-16 8 10 7-13Z", PAPER, 0);
      line(context, "M18-22q-8 16 0 32M36-24q-8 16 0 32", INK, 4);
      eye(context, 112, -22, 18);
    },
  },
  crab: {
    width: 220,
    height: 170,
    paint(context): void {
      const red = "#ff5a4d";
      for (let side = 0; side < 2; side++) {
        context.scale(-1, 1);
        limb(context, "M40 26l42 6 12 24M36 38l30 14 6 20M42 4Q74 0 76-26M18-14v-26", red, 9);
        shape(context, "M76-18C40-34 54-72 70-76L76-48L92-72C110-54 104-24 76-18Z", red);
      }
      shape(context, "M-60 20C-62-38 62-38 60 20C50 62-50 62-60 20Z", red);
      for (const x of [-19, 19]) eye(context, x, -44, 15);
      line(context, "M-18 16q18 20 36 0");
    },
  },
  octopus: {
    width: 300,
    height: 270,
    paint(context): void {
      const pink = "#e577e0";
      for (let side = 0; side < 2; side++) {
        context.scale(-1, 1);
        limb(
          context,
          "M44 8Q110 50 128-4q2-26-20-22M34 22Q70 104 118 74M14 26Q14 118 56 112",
          pink,
          22,
        );
      }
      const spots = disc(-30, -88, 11) + disc(6, -102, 8) + disc(38, -82, 13);
      body(context, "M-60 14C-116-166 116-166 60 14Q0 56-60 14Z", pink, spots, "#ffc2f5");
      for (const x of [-27, 27]) eye(context, x, -36, 20);
      line(context, "M-16 2q16 16 32 0");
    },
  },
  whale: {
    width: 900,
    height: 460,
    paint(context): void {
      const blue = "#4d86e0";
      shape(
        context,
        "M-330-60Q-440-80-440-190Q-372-180-340-130Q-310-190-240-196Q-232-90-300-60Z",
        blue,
        8,
      );
      const back =
        "M-344-90C-320 190 20 226 250 190C470 160 490-150 250-180C0-210-120 0-220-10Q-280-20-290-90Z";
      body(context, back, blue, "M-340 90Q60 130 450 50V230H-340Z", "#d5ecff");
      line(context, "M20 140Q200 150 370 112M60 172Q200 178 310 152", "#8fb8e8", 6);
      shape(context, "M90 80Q50 206-70 216Q-20 150-20 84Z", "#3a6cc4");
      line(context, "M220 44Q300 104 424 52", INK, 8);
      shape(context, disc(196, 28, 22), "#ff9fc0", 0);
      eye(context, 262, -34, 32);
    },
  },
};

export const STARFISH: Sprite = {
  width: 130,
  height: 130,
  paint(context): void {
    const points = Array.from({ length: 10 }, (_, point) => {
      const radius = point % 2 ? 26 : 52;
      return `${Math.sin(point / 10 * TAU) * radius} ${-Math.cos(point / 10 * TAU) * radius}`;
    });
    const star = `M${points.join("L")}Z`;
    limb(context, star, "#ff9a76", 12);
    shape(context, star, "#ff9a76", 0);
    for (const x of [-12, 12]) eye(context, x, -6, 10);
    line(context, "M-8 14q8 7 16 0", INK, 4);
  },
};

export const DUCK: Sprite = {
  width: 130,
  height: 120,
  paint(context): void {
    shape(context, "M-56-6Q-30 12 4 2H40C66 56-56 74-56-6Z", "#ffd83a");
    shape(context, "M40-30L61-22L40-10Z", "#ff7a2e", 5);
    shape(context, disc(18, -24, 27), "#ffd83a");
    line(context, "M-26 22q16 18 36 2", "#d79a12");
    eye(context, 26, -29, 8);
  },
};

/** A far shoal, which is only scenery. */
export const SHOAL: Sprite = {
  width: 260,
  height: 120,
  paint(context): void {
    for (const [x, y] of [[90, 0], [30, -36], [20, 30], [-40, -4], [-84, 42], [-90, -40]]) {
      shape(context, `M${x - 14} ${y}q22-20 44 0q-22 20-44 0l-14-11v22Z`, "#3a9ac2", 0);
    }
  },
};
