/** Rings where the hands will have to be, since a far wall's holes are small and elsewhere. */
import { JOINT } from "../../../shared/body/skeleton.ts";
import { handFit, scaleOf } from "../../../shared/games/wall/fit.ts";
import { PASS, type WallState } from "../../../shared/games/wall/state.ts";
import type { Point } from "../../../shared/physics/slide.ts";
import { laneAt } from "../../../shared/world/arena.ts";
import type { Frame } from "../../render/art/game_art.ts";
import { roundTime } from "../../render/art/round_time.ts";
import type { Brush } from "../../render/canvas/brush.ts";
import { TAU } from "../../render/canvas/easing.ts";
import { INK, PLAYER_STYLES } from "../../render/canvas/palette.ts";
import { cached, type Sprite } from "../../render/canvas/sprite.ts";
import { FITTED } from "./cut_outs.ts";

/** A ring's radius, as a share of the arm span. */
const RING_SIZE = 0.08;

/** By its radius and then its colour. */
const ringSprite = cached((radius: number) =>
  cached((colour: string): Sprite => ({
    width: radius * 2 + 26,
    height: radius * 2 + 26,
    paint(context): void {
      const width = colour === FITTED ? 14 : 8;
      context.arc(0, 0, radius, 0, TAU);
      context.strokeStyle = INK;
      context.lineWidth = width + 7;
      context.stroke();
      context.strokeStyle = colour;
      context.lineWidth = width;
      context.stroke();
    },
  }))
);

export function drawGuides({ brush, state: { wall }, view }: Frame<WallState>): void {
  if (!wall || roundTime(view) > wall.arrivesAt) return;
  const radius = laneAt(0, wall.holes.length).span * RING_SIZE;
  for (let lane = 0; lane < wall.holes.length; lane++) {
    const hole = wall.holes[lane];
    const body = view.bodies[lane];
    if (body?.slot !== hole.slot) continue;
    const scale = scaleOf(view.world, hole);
    for (let side = 0; side < 2; side++) {
      const place = side ? hole.right : hole.left;
      const fit = handFit(hole, place, body.pose, side ? JOINT.r_hand : JOINT.l_hand, scale);
      if (place) drawGuide(brush, place, radius, hole.slot, fit * 100 >= PASS);
    }
  }
}

/** It has its player's emblem until their hand is in it, and then turns thick and green. */
export function drawGuide(
  brush: Brush,
  { x, y }: Point,
  radius: number,
  slot: number,
  isIn: boolean,
): void {
  const { colour } = PLAYER_STYLES[slot];
  brush.sprite(ringSprite(Math.round(radius))(isIn ? FITTED : colour), x, y);
  if (!isIn) brush.emblem(slot, x, y, radius * 0.8, colour);
}
