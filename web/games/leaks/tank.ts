/** The sea, as seen from inside the tank. */
import { ARENA_HEIGHT, ARENA_WIDTH } from "../../../shared/world/arena.ts";
import { scatter, TAU } from "../../render/canvas/easing.ts";
import { type Context, paintGlow } from "../../render/canvas/sprite.ts";

export const SEA = "#0a3a63";
const BRASS = "#b9853a";
const CORALS = ["#b0487c", "#c9683f", "#6a55b8", "#2b9a8f"];

/** Units. */
const FRAME = 22;
const SEABED = 960;

export function paintTank(context: Context): void {
  const depth = context.createLinearGradient(0, 0, 0, ARENA_HEIGHT);
  depth.addColorStop(0, "#0f6390");
  depth.addColorStop(0.45, SEA);
  depth.addColorStop(1, "#081d42");
  context.fillStyle = depth;
  context.fillRect(0, 0, ARENA_WIDTH, ARENA_HEIGHT);
  context.lineCap = context.lineJoin = "round";
  paintGlow(context, 620, -120, 800, "#7fe6ff", 0.3);
  paintSunbeams(context);
  paintBank(context, SEABED - 130, 70, "#0a2a52");
  for (let plant = 0; plant < 22; plant++) paintKelp(context, plant);
  paintBank(context, SEABED, 26, "#274766");
  for (let coral = 0; coral < 13; coral++) {
    context.strokeStyle = CORALS[coral % CORALS.length];
    const x = (coral + scatter(coral + 40) * 0.7) * 150 + 20;
    paintBranch(context, x, SEABED + 60, -TAU / 4, 40 + scatter(coral) * 26, coral * 9);
  }
  paintGlass(context);
}

function paintSunbeams(context: Context): void {
  const light = context.createLinearGradient(0, 0, 0, 860);
  light.addColorStop(0, "#c8f6ff26");
  light.addColorStop(1, "#c8f6ff00");
  context.fillStyle = light;
  for (let beam = 0; beam < 7; beam++) {
    const x = 120 + beam * 220 + scatter(beam) * 90;
    const foot = x + (x - 560) * 0.55;
    const width = 36 + scatter(beam + 9) * 60;
    context.fill(new Path2D(`M${x} 0h${width}L${foot + width * 2.6} 860H${foot}Z`));
  }
}

function paintBank(context: Context, y: number, height: number, colour: string): void {
  context.beginPath();
  context.moveTo(0, ARENA_HEIGHT);
  for (let x = 0; x <= ARENA_WIDTH; x += 20) {
    context.lineTo(x, y + (Math.sin(x / 170 + y) + Math.sin(x / 71) * 0.3) * height);
  }
  context.lineTo(ARENA_WIDTH, ARENA_HEIGHT);
  context.fillStyle = colour;
  context.fill();
}

/** Tall at the sides, and short behind the players. */
function paintKelp(context: Context, plant: number): void {
  const x = (plant + scatter(plant + 70)) / 22 * ARENA_WIDTH;
  const height = 130 + Math.abs(x / ARENA_WIDTH * 2 - 1) ** 3 * 520 + scatter(plant) * 110;
  context.fillStyle = plant % 2 ? "#0e5a5c" : "#0d4a58";
  for (let up = 0, leaf = 0; up < height; up += 30, leaf++) {
    const side = leaf % 2 ? 1 : -1;
    const size = 44 - up / height * 18;
    context.beginPath();
    const stem = x + Math.sin(up / 90 + plant) * 18;
    context.ellipse(stem + side * 14, SEABED - up, size, size * 0.3, -side * 1.0, 0, TAU);
    context.fill();
  }
}

function paintBranch(
  context: Context,
  x: number,
  y: number,
  angle: number,
  length: number,
  seed: number,
): void {
  const [tipX, tipY] = [x + Math.cos(angle) * length, y + Math.sin(angle) * length];
  context.lineWidth = length * 0.36;
  context.stroke(new Path2D(`M${x} ${y}L${tipX} ${tipY}`));
  if (length < 26) return;
  for (const side of [-1, 1]) {
    const turn = side * (0.35 + scatter(seed + side) * 0.35);
    paintBranch(context, tipX, tipY, angle + turn, length * 0.72, seed * 2 + side);
  }
}

/** The pane's shine, and the riveted frame that holds it. */
function paintGlass(context: Context): void {
  context.fillStyle = "#ffffff10";
  context.fill(
    new Path2D("M250 0h130L0 480V316ZM420 0h40L0 580V530ZM1920 420v150L1520 1080h-120Z"),
  );
  const frame = new Path2D(`M0 0H${ARENA_WIDTH}V${ARENA_HEIGHT}H0Z`);
  const pane = new Path2D();
  pane.roundRect(FRAME, FRAME, ARENA_WIDTH - FRAME * 2, ARENA_HEIGHT - FRAME * 3, 90);
  frame.addPath(pane);
  context.fillStyle = "#6e4a22";
  context.fill(frame, "evenodd");
  context.strokeStyle = BRASS;
  context.lineWidth = 9;
  context.stroke(pane);
  context.fillStyle = "#e8c078";
  const rivet = (x: number, y: number, radius = 5): void => {
    context.beginPath();
    context.arc(x, y, radius, 0, TAU);
    context.fill();
  };
  for (let x = 120; x < ARENA_WIDTH - 100; x += 80) for (const y of [9, 1060]) rivet(x, y);
  for (let y = 140; y < ARENA_HEIGHT - 100; y += 80) for (const x of [9, 1911]) rivet(x, y);
  for (const x of [24, 1896]) for (const y of [24, 1040]) rivet(x, y, 11);
}
