/** The holes in a wall, and what joins them. */
import { HAND_REACH } from "../../../shared/body/hands.ts";
import { type Hole, PASS, type Wall } from "../../../shared/games/wall/state.ts";
import type { Point } from "../../../shared/physics/slide.ts";
import type { Brush } from "../../render/canvas/brush.ts";
import { mix } from "../../render/canvas/colour.ts";
import { TAU } from "../../render/canvas/easing.ts";
import { INK, PAPER, PLAYER_STYLES } from "../../render/canvas/palette.ts";
import { cached, type Context } from "../../render/canvas/sprite.ts";

export const FITTED = "#6dff8f";
const HEART = "#ff5d8f";

/** Shares of the arm span: a hole's width at a limb, a shoulder's distance, and an arm's length. */
const WIDTH = 0.135;
const SHOULDER = 0.1;
const ARM = 0.33;

/** Units. Heads are one size in any team. */
const RIM = 11;
const HEAD = 66;
const NECK = 44;

/** Darker than the player, who stands in front of it. */
const fillOf = cached((slot: number) => mix(PLAYER_STYLES[slot].colour, INK, 0.42));

/** By slot, and then by tenths of the fit. */
const tints = cached((slot: number) =>
  cached((tenths: number) => mix(INK, fillOf(slot), tenths / 10))
);

/** Draws a wall's holes at their full size. Each fills from its bottom, as far as its fit. */
export function drawHoles(brush: Brush, wall: Wall, span: number, floor: number): void {
  const { context } = brush;
  const { holes } = wall;
  for (let lane = 0; lane < holes.length; lane++) {
    const hole = holes[lane];
    const isFitted = fitShown(hole) >= PASS;
    if (hole.joined) {
      const isWhole = isFitted && fitShown(holes[lane + 1]) >= PASS;
      strokeJoin(context, hole, holes[lane + 1], span, RIM, isWhole ? FITTED : PAPER);
    }
    strokeHole(context, hole, span, floor, RIM, isFitted ? FITTED : PAPER);
  }
  for (let lane = 0; lane < holes.length; lane++) {
    const hole = holes[lane];
    const next = hole.joined ? holes[lane + 1] : undefined;
    if (next) strokeJoin(context, hole, next, span, 0, INK);
    if (brush.frugal) strokeHole(context, hole, span, floor, 0, tintOf(hole));
    else fillHole(context, hole, span, floor);
    if (wall.kind === "heart" && (next || hole.shape === "rocket")) {
      drawHeart(context, hole, next, span);
    }
  }
}

/** Once the last 300 ms have begun, the best of them is what counts. */
function fitShown({ fit, best }: Hole): number {
  return Math.max(fit, best, 0);
}

/** A hole that brightens with its fit takes one stroke, where one that fills up takes two. */
function tintOf(hole: Hole): string {
  return tints(hole.slot)(Math.round(fitShown(hole) / 10));
}

function fillHole(context: Context, hole: Hole, span: number, floor: number): void {
  const share = fitShown(hole) / 100;
  if (share < 1) strokeHole(context, hole, span, floor, 0, INK);
  if (share === 0) return;
  const { chest, left, right, cut } = hole;
  const highest = Math.min(
    left?.y ?? floor,
    right?.y ?? floor,
    cut === "hands" ? floor : chest.y - 90,
  );
  const top = highest - (cut === "hands" ? HEAD : span * WIDTH / 2);
  const bottom = cut === "hands" ? Math.max(left!.y, right!.y) + HEAD : floor;
  const level = share < 1 ? bottom - (bottom - top) * share : top - HEAD;
  context.save();
  context.beginPath();
  context.rect(chest.x - span, level, span * 2, floor - level);
  context.clip();
  strokeHole(context, hole, span, floor, 0, fillOf(hole.slot));
  context.restore();
}

function strokeHole(
  context: Context,
  hole: Hole,
  span: number,
  floor: number,
  rim: number,
  colour: string,
): void {
  const { chest: { x, y }, homeX, left, right, cut } = hole;
  context.strokeStyle = context.fillStyle = colour;
  context.beginPath();
  if (cut === "hands") {
    for (let side = 0; side < 2; side++) {
      const hand = side ? right! : left!;
      context.moveTo(hand.x - HAND_REACH * 0.7, hand.y + 12);
      context.lineTo(hand.x + HAND_REACH * 0.7, hand.y + 12);
    }
    context.lineWidth = (HEAD + rim) * 2;
    return context.stroke();
  }
  const hips = y + span * 0.3;
  const foot = floor - span * WIDTH / 2;
  // Knees go out by as much as the hips have come down.
  const knee = cut === "seated" ? 0.06 * span : 0.085 * span + (span * 0.54 - (floor - hips));
  for (let side = -1; side <= 1; side += 2) {
    traceArm(context, x + side * SHOULDER * span, y, side < 0 ? left : right, side, span);
    context.lineTo(x + side * span * 0.04, y);
    context.lineTo((x + homeX) / 2 + side * span * 0.045, hips);
    context.lineTo(homeX + side * knee, (hips + foot) / 2);
    context.lineTo(homeX + side * span * (cut === "seated" ? 0.06 : 0.12), foot);
  }
  context.lineWidth = span * WIDTH + rim * 2;
  context.stroke();
  context.beginPath();
  context.arc(x, y - span * 0.05 - NECK, HEAD + rim, 0, TAU);
  context.fill();
}

/** From the hand to the shoulder, with the elbow out. An arm that is not asked for hangs. */
function traceArm(
  context: Context,
  x: number,
  y: number,
  hand: Point | null,
  side: number,
  span: number,
): void {
  const dx = hand ? hand.x - x : side * span * 0.07;
  const dy = hand ? hand.y - y : span * ARM;
  const distance = Math.max(1, Math.hypot(dx, dy));
  const bend = side * Math.sqrt(Math.max(0, (span * ARM) ** 2 - distance ** 2)) / distance * 0.3;
  context.moveTo(x + dx, y + dy);
  context.lineTo(x + dx / 2 - dy * bend, y + dy / 2 + dx * bend);
  context.lineTo(x, y);
}

/** The slot between two neighbours' hands: curved up for an arch, and down under a heart. */
function strokeJoin(
  context: Context,
  hole: Hole,
  next: Hole,
  span: number,
  rim: number,
  colour: string,
): void {
  const from = hole.right ?? hole.chest;
  const to = next.left ?? next.chest;
  const bow = (to.x - from.x) * (hole.shape === "arch" ? -0.5 : 0.2);
  context.beginPath();
  context.moveTo(from.x, from.y);
  context.quadraticCurveTo((from.x + to.x) / 2, (from.y + to.y) / 2 + bow, to.x, to.y);
  context.strokeStyle = colour;
  context.lineWidth = span * WIDTH * 0.7 + rim * 2;
  context.stroke();
}

let heartPath: Path2D | undefined;

/** Between two partners, or over the head of a player who has none. It lights up when it is made. */
function drawHeart(context: Context, hole: Hole, next: Hole | undefined, span: number): void {
  const size = next ? Math.min(next.chest.x - hole.chest.x, 700) * 0.5 : span * 0.2;
  const x = next ? (hole.chest.x + next.chest.x) / 2 : hole.chest.x;
  const y = hole.chest.y - (next ? Math.max(size * 0.36, 330 - size * 1.3) : span * 0.2 + 90);
  context.save();
  context.translate(x, y);
  context.scale(size / 100, size / 100);
  heartPath ??= new Path2D("M0 44C-84-8-40-72 0-28C40-72 84-8 0 44Z");
  context.fillStyle = Math.min(fitShown(hole), fitShown(next ?? hole)) >= PASS ? HEART : INK;
  context.fill(heartPath);
  context.strokeStyle = PAPER;
  context.lineWidth = RIM * 100 / size;
  context.stroke(heartPath);
  context.restore();
}
