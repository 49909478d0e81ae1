import { GRASS_SPEED } from "../../../shared/games/meadow/field.ts";
import { TICKS_PER_SECOND } from "../../../shared/physics/tick.ts";
import { ARENA_HEIGHT, ARENA_WIDTH } from "../../../shared/world/arena.ts";
import type { Frame } from "../../render/art/game_art.ts";
import type { Brush } from "../../render/canvas/brush.ts";
import { scatter, TAU } from "../../render/canvas/easing.ts";
import { type Context, paintGlow, type Sprite } from "../../render/canvas/sprite.ts";

// No green here is lighter than lets a grasshopper stand out from it at 3:1 or more.
export const TURF = "#185532";
const BLADES = ["#0f4429", "#1c6238", "#124b2d"];

/** Units. The grass repeats after this far, which is more than a screen. */
const PERIOD = ARENA_HEIGHT + 240;
const COLUMNS = 11;
const ROWS = 6;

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
  cluster(3, 13, "#10472b", "#1c6238"),
  tuft(40),
  tuft(60),
  cluster(5, 9, "#35558f", "#5c5430"),
  tuft(80),
];

/** The meadow seen from above, in a pool of afternoon sun. */
export function paintTurf(context: Context): void {
  context.fillStyle = "#134a35";
  context.fillRect(0, 0, ARENA_WIDTH, ARENA_HEIGHT);
  paintGlow(context, ARENA_WIDTH / 2, ARENA_HEIGHT * 0.55, 1400, "#1d6130", 0.9);
  paintGlow(context, 200, 0, 900, "#3d5c1e", 0.6);
  paintGlow(context, 1800, 1080, 800, "#11564f", 0.4);
}

/** One period of the plants, which joins up with itself above and below. */
const SWARD: Sprite = {
  width: ARENA_WIDTH,
  height: PERIOD,
  paint(context): void {
    for (let plant = 0; plant < COLUMNS * ROWS; plant++) {
      const x = (plant % COLUMNS + scatter(plant)) * ARENA_WIDTH / COLUMNS;
      const y = (Math.floor(plant / COLUMNS) + scatter(plant + 300) * 0.9) * PERIOD / ROWS;
      const scale = 0.7 + scatter(plant + 600) * 0.3;
      for (const lap of [-1, 0, 1]) {
        context.save();
        context.transform(scale, 0, 0, scale, x - ARENA_WIDTH / 2, y + (lap - 0.5) * PERIOD);
        PLANTS[plant % PLANTS.length].paint(context);
        context.restore();
      }
    }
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
  const { phase, round, tick } = view.world;
  const ticks = round.elapsed + (phase === "playing" ? view.time - tick : 0);
  const scrolled = calm ? 0 : ticks / TICKS_PER_SECOND * GRASS_SPEED;
  drawPlants(brush, scrolled);
}
