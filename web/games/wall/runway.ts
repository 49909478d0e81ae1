/** A castle at dusk, and the chequered runway down which its walls come. */
import { ARENA_HEIGHT, ARENA_WIDTH } from "../../../shared/world/arena.ts";
import { scatter, TAU } from "../../render/canvas/easing.ts";
import { GOLD, PLAYER_STYLES } from "../../render/canvas/palette.ts";
import { type Context, paintGlow } from "../../render/canvas/sprite.ts";

/** Units: where the runway's lines meet. It is high, so that a far wall shows over the players. */
export const VANISHING = { x: ARENA_WIDTH / 2, y: 110 };

/** A wall's size when it leaves, as a share of its size at the players. */
export const FAR_SCALE = 0.36;

export const DUSK = "#2a1c52";
const STONE = "#3b2d6b";

/** Where a point at the players' feet is, at a distance at which things have this scale. */
function onFloor(x: number, scale: number): [number, number] {
  return [
    VANISHING.x + (x - VANISHING.x) * scale,
    VANISHING.y + (ARENA_HEIGHT - VANISHING.y) * scale,
  ];
}

export function paintRunway(context: Context): void {
  const [, horizon] = onFloor(0, FAR_SCALE);
  const sky = context.createLinearGradient(0, 0, 0, horizon);
  sky.addColorStop(0, "#130f36");
  sky.addColorStop(0.6, "#46246b");
  sky.addColorStop(1, "#b04f6c");
  context.fillStyle = sky;
  context.fillRect(0, 0, ARENA_WIDTH, horizon);
  context.fillStyle = "#ffffffa0";
  for (let star = 0; star < 60; star++) {
    context.fillRect(scatter(star) * ARENA_WIDTH, scatter(star + 99) * 260, 3, 3);
  }
  paintCastle(context, horizon);
  const lawn = context.createLinearGradient(0, horizon, 0, ARENA_HEIGHT);
  lawn.addColorStop(0, "#1c4450");
  lawn.addColorStop(1, "#0e2136");
  context.fillStyle = lawn;
  context.fillRect(0, horizon, ARENA_WIDTH, ARENA_HEIGHT);
  paintTiles(context);
  for (const side of [-1, 1]) paintBunting(context, side);
}

function paintCastle(context: Context, ground: number): void {
  const middle = ARENA_WIDTH / 2;
  context.fillStyle = "#2c2259";
  context.fillRect(0, ground - 90, ARENA_WIDTH, 90);
  for (let x = 0; x < ARENA_WIDTH; x += 56) context.fillRect(x, ground - 112, 32, 24);
  context.fillStyle = STONE;
  context.fillRect(middle - 400, ground - 240, 800, 240);
  for (let x = -388; x < 400; x += 62) context.fillRect(middle + x, ground - 266, 36, 28);
  context.fillStyle = "#150f33";
  context.fill(new Path2D(`M${middle - 340} ${ground}v-130q340-150 680 0v130Z`));
  paintGlow(context, middle, ground, 260, "#ffb35c", 0.45);
  for (const [aside, height] of [[-440, 250], [440, 250], [-760, 180], [760, 180]]) {
    const [x, top] = [middle + aside, ground - height];
    context.fillStyle = "#46367e";
    context.fillRect(x - 48, top, 96, height);
    context.fillStyle = "#8a3d72";
    context.fill(new Path2D(`M${x - 64} ${top}h128l-64-84Z`));
    context.fillStyle = GOLD;
    context.fill(new Path2D(`M${x - 11} ${top + 76}v-28q11-22 22 0v28Z`));
    paintGlow(context, x, top + 58, 60, GOLD, 0.3);
  }
}

function paintTiles(context: Context): void {
  const [rows, columns] = [9, 10];
  const scaleAt = (row: number): number => 1 / (1 + (1 / FAR_SCALE - 1) * row / rows);
  const width = ARENA_WIDTH / columns;
  for (let row = 0; row < rows; row++) {
    const [near, far] = [scaleAt(row), scaleAt(row + 1)];
    for (let x = 0, column = 0; column < columns; x += width, column++) {
      const corners = [[x, near], [x + width, near], [x + width, far], [x, far]];
      context.fillStyle = (row + column) % 2 ? DUSK : "#382868";
      context.fill(new Path2D(`M${corners.map(([x, scale]) => onFloor(x, scale)).join("L")}Z`));
    }
    for (const edge of [0, ARENA_WIDTH]) {
      const [x, y] = onFloor(edge, far);
      paintGlow(context, x, y, 90 * far, GOLD, 0.5);
      context.fillStyle = "#ffe9a8";
      context.beginPath();
      context.arc(x, y, 14 * far, 0, TAU);
      context.fill();
    }
  }
}

/** Flags from the gate's towers to the top corners. */
function paintBunting(context: Context, side: number): void {
  const at = (share: number): [number, number] => [
    ARENA_WIDTH / 2 + side * (490 + share * 480),
    220 - share * 150 + Math.sin(share * Math.PI) * 50,
  ];
  for (let flag = 0; flag < 9; flag++) {
    const [from, to] = [at(flag / 9), at((flag + 1) / 9)];
    context.fillStyle = `${PLAYER_STYLES[flag % PLAYER_STYLES.length].colour}b0`;
    context.fill(new Path2D(`M${from}L${to}L${(from[0] + to[0]) / 2} ${from[1] + 36 + flag * 3}Z`));
  }
}
