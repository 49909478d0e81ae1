import { GRASS_SPEED } from "../../../shared/games/meadow/field.ts";
import { TICKS_PER_SECOND } from "../../../shared/physics/tick.ts";
import { ARENA_HEIGHT, ARENA_WIDTH } from "../../../shared/world/arena.ts";
import type { Frame } from "../../render/art/game_art.ts";
import { roundTime } from "../../render/art/round_time.ts";
import type { Brush } from "../../render/canvas/brush.ts";
import { scatter, TAU } from "../../render/canvas/easing.ts";
import type { Context, Sprite } from "../../render/canvas/sprite.ts";

// No colour here is lighter than lets a grasshopper stand out from it at 3:1 or more.
export const TURF = "#28742f";
const SHADE = "#1b612c";
const BLADES = ["#14582c", "#1b612c", "#0f4a28"];
const EARTH = "#7e5f2d";
const WATER = "#1866a8";

/** Units. The grass repeats after this far, which is more than a screen. */
const PERIOD = ARENA_HEIGHT + 240;
const COLUMNS = 11;
const ROWS = 6;
const BUSHES = 11;

function tuft(seed: number): Sprite {
  return {
    width: 130,
    height: 110,
    paint(context): void {
      for (let blade = 0; blade < 7; blade++) {
        const lean = (blade - 3) * 15 + (scatter(seed + blade) - 0.5) * 20;
        const height = 95 - Math.abs(blade - 3) * 12 - scatter(seed * 3 + blade) * 24;
        const root = (blade - 3) * 6;
        context.fillStyle = BLADES[blade % BLADES.length];
        context.beginPath();
        context.moveTo(root - 6, 50);
        context.quadraticCurveTo(root - 4, 50 - height * 0.7, lean, 50 - height);
        context.quadraticCurveTo(root + 6, 50 - height * 0.5, root + 6, 50);
        context.fill();
      }
    },
  };
}

function cluster(petals: number, size: number, colour: string, heart: string): Sprite {
  return {
    width: 130,
    height: 110,
    paint(context): void {
      for (const [x, y, scale] of [[-28, 14, 1], [30, -18, 0.8], [24, 30, 0.6]]) {
        for (let petal = 0; petal <= petals; petal++) {
          const out = petal < petals ? size * scale : 0;
          const angle = petal / petals * TAU + x;
          context.fillStyle = petal < petals ? colour : heart;
          context.beginPath();
          const radius = size * scale * (petal < petals ? 2.8 / petals : 0.4);
          context.arc(x + Math.cos(angle) * out, y + Math.sin(angle) * out, radius, 0, TAU);
          context.fill();
        }
      }
    },
  };
}

const PLANTS = [
  tuft(1),
  tuft(20),
  cluster(3, 13, "#14582c", TURF),
  cluster(6, 13, "#8c3fbd", EARTH),
  tuft(40),
  tuft(60),
  cluster(5, 13, "#2f5ad4", EARTH),
];

/** The meadow seen from above, mown in stripes. */
export function paintTurf(context: Context): void {
  context.fillStyle = TURF;
  context.fillRect(0, 0, ARENA_WIDTH, ARENA_HEIGHT);
  context.fillStyle = "#236c2e";
  for (let x = 0; x < ARENA_WIDTH; x += 320) context.fillRect(x + 80, 0, 160, ARENA_HEIGHT);
}

function blob(context: Context, [x, y, across, down = across]: number[], colour: string): void {
  context.fillStyle = colour;
  context.beginPath();
  context.ellipse(x, y, across, down, 0, 0, TAU);
  context.fill();
}

/** Units across to the middle of the footpath, which winds once in each period. */
function pathAt(y: number): number {
  return ARENA_WIDTH * 0.42 + Math.sin(y / PERIOD * TAU) * 230;
}

function paintPath(context: Context): void {
  context.beginPath();
  for (let y = -120; y <= PERIOD + 120; y += 20) context.lineTo(pathAt(y), y);
  for (const [width, colour] of [[150, SHADE], [124, EARTH]] as const) {
    context.lineWidth = width;
    context.strokeStyle = colour;
    context.stroke();
  }
  for (let y = 20; y < PERIOD - 10; y += 44) {
    const size = 6 + scatter(y) * 7;
    blob(context, [pathAt(y) + (scatter(y + 1) - 0.5) * 84, y, size, size * 0.7], "#694d26");
  }
}

const POND = { x: 1440, y: 420 };

function paintPond(context: Context): void {
  const { x, y } = POND;
  for (const [bank, colour] of [[18, SHADE], [0, WATER]] as const) {
    blob(context, [x, y, 190 + bank, 110 + bank], colour);
    blob(context, [x + 90, y + 70, 130 + bank, 90 + bank], colour);
  }
  for (const [dx, dy, size] of [[-90, -20, 34], [40, 30, 26], [130, 90, 38]]) {
    blob(context, [x + dx + 3, y + dy + 6, size], "#155c9c");
    context.fillStyle = TURF;
    context.beginPath();
    context.moveTo(x + dx, y + dy);
    context.arc(x + dx, y + dy, size, dx, dx + TAU * 0.88);
    context.fill();
  }
}

/** A hedge down each side. */
function paintHedges(context: Context): void {
  for (const [grown, colour] of [[12, "#0f4a28"], [0, "#14582c"], [-28, SHADE]] as const) {
    for (let bush = -1; bush <= BUSHES; bush++) {
      for (const x of [-10, ARENA_WIDTH + 10]) {
        const size = 70 + scatter(x + (bush + BUSHES) % BUSHES) * 34;
        blob(context, [x, bush * PERIOD / BUSHES + grown / 2, size + grown], colour);
      }
    }
  }
}

/** One period of the ground, which joins up with itself above and below. */
const SWARD: Sprite = {
  width: ARENA_WIDTH,
  height: PERIOD,
  paint(context): void {
    context.translate(-ARENA_WIDTH / 2, -PERIOD / 2);
    paintPath(context);
    paintPond(context);
    for (let plant = 0; plant < COLUMNS * ROWS; plant++) {
      const x = (plant % COLUMNS + scatter(plant)) * ARENA_WIDTH / COLUMNS;
      const y = (Math.floor(plant / COLUMNS) + scatter(plant + 300) * 0.9) * PERIOD / ROWS;
      const isWet = Math.hypot(x - POND.x - 20, (y - POND.y - 20) * 1.4) < 270;
      if (isWet || Math.abs(x - pathAt(y)) < 130) continue;
      const scale = 0.7 + scatter(plant + 600) * 0.3;
      for (const lap of [-1, 0, 1]) {
        context.save();
        context.transform(scale, 0, 0, scale, x, y + lap * PERIOD);
        PLANTS[plant % PLANTS.length].paint(context);
        context.restore();
      }
    }
    paintHedges(context);
  },
};

/** Covers the arena with plants, moved down by `scrolled` units. */
export function drawPlants(brush: Brush, scrolled: number): void {
  const seam = scrolled % PERIOD;
  brush.sprite(SWARD, ARENA_WIDTH / 2, seam + PERIOD / 2);
  brush.sprite(SWARD, ARENA_WIDTH / 2, seam - PERIOD / 2);
}

/** With reduced motion the plants hold still, and only what is in play drifts. */
export function drawGrass({ brush, view, calm }: Frame): void {
  drawPlants(brush, calm ? 0 : roundTime(view) / TICKS_PER_SECOND * GRASS_SPEED);
}
