/** What a freeze looks like round each player: the pose to strike, the ice, and being spotted. */
import { JOINT } from "../../../shared/body/skeleton.ts";
import { turnOf } from "../../../shared/games/statues/giant.ts";
import { armsFor, partnerOf, placeOf } from "../../../shared/games/statues/poses.ts";
import type { StatuesState } from "../../../shared/games/statues/state.ts";
import { isOnlyHands, usualChest } from "../../../shared/kit/reach.ts";
import { ARENA_HEIGHT } from "../../../shared/world/arena.ts";
import { laneOf } from "../../../shared/world/world.ts";
import type { DrawnBody } from "../../net/view.ts";
import type { Frame } from "../../render/art/game_art.ts";
import type { Brush } from "../../render/canvas/brush.ts";
import { ALARM, GOLD, PAPER } from "../../render/canvas/palette.ts";
import { cached, type Sprite } from "../../render/canvas/sprite.ts";
import { line, oval } from "./shapes.ts";

export const ICE = "#a8e8ff";

const handSprite = cached((colour: string): Sprite => ({
  width: 100,
  height: 100,
  paint(context): void {
    oval(context, 0, 0, 48, 48, colour);
    oval(context, 0, 0, 41, 41, "#11142b");
    oval(context, 1, 12, 18, 17, colour);
    line(context, "M-12 8L-16-18M-3 4L-5-27M6 4L7-26M14 8L18-16M-12 18L-27 6", 8, colour);
  },
}));

export const snowflakeSprite: Sprite = {
  width: 100,
  height: 100,
  paint(context): void {
    for (let arm = 0; arm < 6; arm++) {
      line(context, "M0 0V-44M-12-37L0-25 12-37", 7, ICE);
      context.rotate(Math.PI / 3);
    }
  },
};

/** A block of ice, centred on `x`, from `top` down to `bottom`. */
export function drawIce(brush: Brush, x: number, top: number, bottom: number, width: number): void {
  const { context } = brush;
  context.globalAlpha = 0.2;
  brush.box(x, (top + bottom) / 2, width, bottom - top, 36, ICE);
  context.globalAlpha = 0.7;
  context.strokeStyle = ICE;
  context.lineWidth = 5;
  context.stroke();
  brush.capsule(x - width / 2 + 22, top + 70, x - width / 2 + 62, top + 24, 4, PAPER);
  context.globalAlpha = 1;
}

/** Units: the middle of a player's ice, and its top, bottom and width. A pair of hands gets less. */
function blockOf(
  { state, view: { world } }: Frame<StatuesState>,
  { slot, pose: { joints } }: DrawnBody,
): { x: number; top: number; bottom: number; width: number } {
  if (isOnlyHands(state.reaches[slot])) {
    const [left, right] = [JOINT.l_hand * 2, JOINT.r_hand * 2];
    return {
      x: (joints[left] + joints[right]) / 2,
      top: Math.min(joints[left + 1], joints[right + 1]) - 100,
      bottom: Math.max(joints[left + 1], joints[right + 1]) + 90,
      width: Math.abs(joints[left] - joints[right]) + 190,
    };
  }
  const { span, width } = laneOf(world, slot);
  const { x, y } = usualChest(world, state.reaches, slot);
  const top = y - 0.2 * span - 70;
  return { x, top, bottom: ARENA_HEIGHT + 40, width: Math.min(span * 0.9, width - 16) };
}

/** Behind the bodies: the ice of those who are still, and faint arms in the pose that is wanted. */
export function drawFreeze(frame: Frame<StatuesState>): void {
  const { brush, state, view: { world, bodies } } = frame;
  if (state.phase === "dance") return;
  const { pose } = turnOf(state);
  for (const body of bodies) {
    const { slot, pose: { seen } } = body;
    const { caught, posed } = state.dancers[slot];
    if (seen === 0 || caught) continue;
    const { span } = laneOf(world, slot);
    const chest = usualChest(world, state.reaches, slot);
    if (state.phase !== "warning") {
      const { x, top, bottom, width } = blockOf(frame, body);
      drawIce(brush, x, top, bottom, width);
    }
    if (!pose) continue;
    const colour = posed ? GOLD : PAPER;
    const partner = pose === "joined" ? partnerOf(world, slot, state.turn) : -1;
    for (const arm of armsFor(world, state, slot, pose)) {
      const { x, y } = placeOf(world, state, slot, arm);
      if (!isOnlyHands(state.reaches[slot])) {
        brush.context.globalAlpha = 0.35;
        brush.capsule(chest.x + arm.side * 0.11 * span, chest.y, x, y, 18, colour);
        brush.context.globalAlpha = 1;
      }
      if (partner >= 0) {
        const between = (chest.x + usualChest(world, state.reaches, partner).x) / 2;
        brush.capsule(x, y, between, laneOf(world, slot).shoulderY, 9, colour);
      }
      brush.sprite(handSprite(colour), x, y, span / 600);
    }
  }
}

/** Over each player's head: a snowflake while they are still, and a mark once they are spotted. */
export function drawVerdicts(frame: Frame<StatuesState>): void {
  const { brush, state, view } = frame;
  if (state.phase !== "grace" && state.phase !== "look") return;
  for (const body of view.bodies) {
    if (body.pose.seen === 0) continue;
    const { x, top } = blockOf(frame, body);
    if (state.dancers[body.slot].caught) {
      brush.disc(x, top, 44, ALARM);
      brush.text("!", x, top, 58, PAPER);
    } else brush.sprite(snowflakeSprite, x, top, 0.8);
  }
}
