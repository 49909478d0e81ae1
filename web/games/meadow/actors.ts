/** Draws the bee, the grasshoppers, their pellets and the flowers where the view has them. */
import { hasJoint } from "../../../shared/body/skeleton.ts";
import { GRASS_SPEED, ID_BLOCK, type MeadowState } from "../../../shared/games/meadow/field.ts";
import { NECTAR_FOR_HEART } from "../../../shared/games/meadow/flower.ts";
import {
  BAND_FAR,
  GRASSHOPPER_RADIUS,
  wingFrame,
} from "../../../shared/games/meadow/grasshopper.ts";
import { jointOf } from "../../../shared/games/meadow/mark.ts";
import { PELLET_RADIUS } from "../../../shared/games/meadow/pellet.ts";
import { NONE } from "../../../shared/physics/ball.ts";
import { clamp } from "../../../shared/physics/clamp.ts";
import { TICKS_PER_SECOND } from "../../../shared/physics/tick.ts";
import { ARENA_WIDTH } from "../../../shared/world/arena.ts";
import { byId } from "../../../shared/world/world.ts";
import type { DrawnBall, DrawnCollider } from "../../net/view.ts";
import type { Frame } from "../../render/art/game_art.ts";
import { HUD_BOTTOM, TAG_ROW_TOP } from "../../render/art/reserved_rows.ts";
import type { Brush } from "../../render/canvas/brush.ts";
import { ALARM, GOLD, INK, PLAYER_STYLES } from "../../render/canvas/palette.ts";
import {
  beeSprite,
  flowerSprite,
  grasshopperSprite,
  LIME,
  PELLET_COLOUR,
  pelletSprite,
  PETAL_COLOURS,
} from "./creatures.ts";

/** Blinks a second. More than three is a hazard to people with photosensitive epilepsy. */
const BLINK_RATE = 3;
const BLINK_OPACITY = 0.3;

/** Units. A grasshopper this far outside its band is marked, about 0.8 s before it jumps. */
const WARNING_DISTANCE = GRASS_SPEED * 0.8;

/** Units a second. The bee turns round only for a real change of course. */
const TURN_SPEED = 40;

/** Units: the ring round the marked hand, and the gap between the dots that lead from it. */
const MARK_RADIUS = 58;
const DOT_GAP = 34;

export function petalColour(flowerId: number): string {
  return PETAL_COLOURS[Math.floor(flowerId / ID_BLOCK) % PETAL_COLOURS.length];
}

function drawFlowers({ brush, view, seconds, calm }: Frame<MeadowState>): void {
  for (const { x, y, collider: { id, kind } } of view.colliders) {
    if (kind === "flower") {
      brush.sprite(flowerSprite(petalColour(id)), x, y, 1, calm ? 0 : seconds / 2);
    }
  }
}

/** All goes over the bodies, which would else hide it in a crowd. */
export function drawActors(frame: Frame<MeadowState>): void {
  drawFlowers(frame);
  for (const drawn of frame.view.colliders) {
    if (drawn.collider.kind === "bee") drawBee(frame, drawn);
  }
  for (const drawn of frame.view.balls) {
    if (drawn.ball.kind === "pellet") drawPellet(frame, drawn);
    else if (drawn.ball.kind === "grasshopper") drawGrasshopper(frame, drawn);
  }
  frame.brush.context.globalAlpha = 1;
}

/** Draws a grasshopper heading along (`dx`, `dy`), and never upside down. */
export function drawHeading(
  brush: Brush,
  wings: number | undefined,
  [x, y, dx, dy]: readonly number[],
  size: number,
): void {
  const side = dx < 0 ? -1 : 1;
  const tilt = Math.atan2(dy, Math.abs(dx));
  const angle = side * (wings === undefined ? tilt * 0.45 : tilt);
  brush.sprite(grasshopperSprite(wings), x, y, size, angle, side * size);
}

function blinkOpacity(ticks: number): number {
  return ticks / TICKS_PER_SECOND * BLINK_RATE % 1 < 0.5 ? 1 : BLINK_OPACITY;
}

function drawBee(frame: Frame<MeadowState>, { x, y, collider: { vx } }: DrawnCollider): void {
  const { brush, state, seconds, calm } = frame;
  drawMarkedHand(frame, x, y);
  const bob = calm ? 0 : Math.sin(seconds * 7) * 4;
  const sprite = beeSprite(calm || seconds * 24 % 2 < 1);
  brush.context.globalAlpha = blinkOpacity(state.blink);
  brush.sprite(sprite, x, y + bob, 1, clamp(vx / 1600, -0.3, 0.3), vx < -TURN_SPEED ? -1 : 1);
  brush.context.globalAlpha = 1;

  const { lives, maxLives } = frame.view.world.round;
  if (lives === maxLives) return;
  for (let drop = 0; drop < NECTAR_FOR_HEART; drop++) {
    const dropX = x + (drop - (NECTAR_FOR_HEART - 1) / 2) * 24;
    brush.disc(dropX, y + 66, 11, INK);
    brush.disc(dropX, y + 66, 8, drop < state.nectar ? GOLD : "#4a5578");
  }
}

/** A golden ring round the hand at (`x`, `y`), and dots that run from it to the bee. */
export function drawMark(brush: Brush, [x, y, beeX, beeY]: readonly number[], size = 1): void {
  const radius = MARK_RADIUS * size;
  brush.glow(x, y, radius * 2.2, GOLD, 0.55);
  brush.ring(x, y, radius, 20 * size, INK);
  brush.ring(x, y, radius, 12 * size, GOLD);
  const distance = Math.hypot(beeX - x, beeY - y);
  for (let along = radius + DOT_GAP * size; along < distance; along += DOT_GAP * size) {
    const share = along / distance;
    brush.disc(x + (beeX - x) * share, y + (beeY - y) * share, 8 * size, GOLD);
  }
}

function drawMarkedHand({ brush, view, state }: Frame<MeadowState>, x: number, y: number): void {
  const pose = view.bodies.find(({ slot }) => slot === state.mark.slot)?.pose;
  const hand = jointOf(state.mark);
  if (!pose || !hasJoint(pose.seen, hand)) return;
  drawMark(brush, [pose.joints[hand * 2], pose.joints[hand * 2 + 1], x, y]);
}

function drawPellet({ brush, calm }: Frame, { x, y, time, ball }: DrawnBall): void {
  const { vx, vy, ghost, lastSlot, touchedAt, placedAt } = ball;
  const opacity = ghost ? blinkOpacity(time - touchedAt[lastSlot]) : 1;
  const tail = clamp(time - placedAt, 0, 7) / TICKS_PER_SECOND;
  const colour = lastSlot === NONE ? PELLET_COLOUR : PLAYER_STYLES[lastSlot].colour;
  brush.context.globalAlpha = opacity * 0.35;
  if (!calm) brush.capsule(x, y, x - vx * tail, y - vy * tail, PELLET_RADIUS * 0.6, colour);
  brush.context.globalAlpha = opacity;
  brush.sprite(pelletSprite, x, y);
}

function drawGrasshopper({ brush, calm, zoom }: Frame, { x, y, ball, world }: DrawnBall): void {
  const grasshopper = byId((world.state as MeadowState).grasshoppers, ball.id);
  if (!grasshopper) return;
  const { mood, moodAge, blink, toBeeX, toBeeY } = grasshopper;
  const size = ball.radius / GRASSHOPPER_RADIUS;
  const { vx, vy } = ball;
  if (mood === "jump" && !calm) {
    brush.context.globalAlpha = 0.2;
    brush.capsule(x, y, x - vx * 0.12, y - vy * 0.12, 20, LIME);
  }
  brush.context.globalAlpha = blinkOpacity(blink);
  // In its first ticks it still moves with the grass, which is not the way that it is going.
  const underWay = mood === "jump" && moodAge > 3;
  const heading = underWay ? [x, y, vx, vy] : [x, y, toBeeX, toBeeY];
  drawHeading(brush, wingFrame(grasshopper), heading, size);
  brush.context.globalAlpha = 1;

  const outside = Math.hypot(toBeeX, toBeeY) - BAND_FAR;
  const closing = mood === "sit" && toBeeY > 0 && Math.abs(toBeeX) < BAND_FAR;
  if (closing && outside > 0 && outside < WARNING_DISTANCE) {
    const size = 56 * Math.min(zoom, 1.4);
    const besideX = clamp(x + (toBeeX < 0 ? 76 : -76), size / 2, ARENA_WIDTH - size / 2);
    const besideY = clamp(y - 26, HUD_BOTTOM + size / 2, TAG_ROW_TOP - size / 2);
    brush.text("!", besideX, besideY, size, ALARM);
  }
}
