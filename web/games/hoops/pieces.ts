/** Draws a level's colliders where the view has them. */
import { levelOf, pieceOf } from "../../../shared/games/hoops/court.ts";
import { SWITCH_TICKS } from "../../../shared/games/hoops/pickups.ts";
import { spoutsInUse } from "../../../shared/games/hoops/serving.ts";
import type { HoopsState } from "../../../shared/games/hoops/state.ts";
import type { Collider } from "../../../shared/physics/collider.ts";
import { byId } from "../../../shared/world/world.ts";
import { t } from "../../language/messages.ts";
import type { DrawnCollider } from "../../net/view.ts";
import type { Frame } from "../../render/art/game_art.ts";
import type { Sprite } from "../../render/canvas/sprite.ts";
import { drawBlock } from "./blocks.ts";
import {
  BRICK_COLOUR,
  BUMPER_COLOUR,
  bumperSprite,
  CHANNEL_COLOURS,
  COIN_FACINGS,
  coinSprite,
  MAGNET_COLOUR,
  magnetSprite,
  netSprite,
  rimSprite,
  spoutSprite,
} from "./props.ts";

/** Ticks over which a level fades in, and out. */
const FADE_TICKS = 14;

/** Units from middle to edge at which these pictures are painted. */
const PAINTED = { coin: 24, magnet: 42, spout: 60 };

/** Units. Hoops and bumpers are painted at sizes this far apart, so that a level needs few pictures. */
const HOOP_STEP = 12;
const BUMPER_STEP = 5;
const LARGEST_BUMPER = 120;

/** Nets, and what hangs high enough that no body hides it. */
export function drawPiecesBehind(frame: Frame<HoopsState>): void {
  const { brush, view, state } = frame;
  brush.context.globalAlpha = opacityOf(frame);
  for (const drawn of view.colliders) {
    const { x, y, collider: { id, kind, shape, radius } } = drawn;
    if (kind === "hoop") drawHoop(frame, drawn, netSprite);
    else if (kind === "coin") drawFitted(frame, drawn, coinAt(frame, x), PAINTED.coin);
    else if (kind === "bumper") {
      const size = Math.min(Math.ceil(radius / BUMPER_STEP) * BUMPER_STEP, LARGEST_BUMPER);
      if (shape === "box") drawBlock(brush, drawn, BUMPER_COLOUR, "#34175e");
      else drawFitted(frame, drawn, bumperSprite(size), size);
    } else if (kind === "magnet") {
      if (!byId(state.magnets, id)) drawFitted(frame, drawn, magnetSprite, PAINTED.magnet);
      else {
        brush.ring(x, y, radius, 8, MAGNET_COLOUR);
        brush.sprite(magnetSprite, x, y);
      }
    }
  }
  brush.context.globalAlpha = 1;
}

/** What a crowd would hide, and what a ball passes behind: a spout, or the near side of a rim. */
export function drawPiecesInFront(frame: Frame<HoopsState>): void {
  const { brush, view: { colliders, world } } = frame;
  brush.context.globalAlpha = opacityOf(frame);
  let spouts: Collider[] | undefined;
  for (const drawn of colliders) {
    const { id, kind } = drawn.collider;
    if (kind === "hoop") drawHoop(frame, drawn, rimSprite);
    else if (kind === "switch") drawSwitch(frame, drawn);
    else if (kind === "wall") drawBlock(brush, drawn, "#8c96ec", "#434b94");
    else if (kind === "brick") drawBlock(brush, drawn, BRICK_COLOUR, "#a84636");
    else if (kind === "gate") {
      drawBlock(brush, drawn, CHANNEL_COLOURS[channelOf(frame, drawn) - 1], "#142a3c", true);
    } else if (kind === "spout") {
      spouts ??= spoutsInUse(world);
      const isIdle = spouts.length > 0 && !byId(spouts, id);
      if (!isIdle) drawFitted(frame, drawn, spoutSprite, PAINTED.spout);
    }
  }
  brush.context.globalAlpha = 1;
}

function opacityOf({ state: { age, rest }, view }: Frame<HoopsState>): number {
  if (view.world.phase !== "playing") return 1;
  return Math.min(1, (rest > 0 ? rest : age) / FADE_TICKS);
}

function channelOf({ view }: Frame, { collider }: DrawnCollider): number {
  return pieceOf(levelOf(view.world), collider)?.channel ?? 1;
}

function coinAt({ seconds, calm }: Frame, x: number): Sprite {
  const facing = calm ? 1 : Math.sqrt(Math.abs(Math.cos(seconds * 2 + x / 260)));
  return coinSprite(Math.round(facing * COIN_FACINGS));
}

/** Draws a picture that was painted `half` from middle to edge, at a collider's size and angle. */
function drawFitted({ brush }: Frame, drawn: DrawnCollider, sprite: Sprite, half: number): void {
  const { x, y, collider: { halfX, halfY, radius, cos, sin } } = drawn;
  brush.sprite(
    sprite,
    x,
    y,
    (halfY + radius) / half,
    Math.atan2(sin, cos),
    (halfX + radius) / half,
  );
}

function drawHoop(
  { brush }: Frame,
  drawn: DrawnCollider,
  spriteOf: (half: number) => Sprite,
): void {
  const { x, y, collider: { halfX, cos, sin } } = drawn;
  const half = Math.ceil(halfX / HOOP_STEP) * HOOP_STEP;
  brush.sprite(spriteOf(half), x, y, halfX / half, Math.atan2(sin, cos));
}

function drawSwitch(frame: Frame<HoopsState>, drawn: DrawnCollider): void {
  const { brush, state, seconds, calm } = frame;
  const { x, y, collider: { shape, radius } } = drawn;
  const channel = channelOf(frame, drawn);
  const colour = CHANNEL_COLOURS[channel - 1];
  const left = state.switchedOn[channel - 1];
  const face = left > 0 ? "#17705a99" : "#0b1026b0";
  if (shape === "box") drawBlock(brush, drawn, colour, left > 0 ? "#17705a" : "#0b1026");
  else {
    const beckon = left > 0 || calm ? 0 : Math.sin(seconds * 6) * 4;
    brush.disc(x, y, radius + beckon, face);
    brush.ring(x, y, radius - 5 + beckon, 10, colour, left > 0 ? left / SWITCH_TICKS : 1);
  }
  brush.text(left > 0 ? t("hoops.open") : t("hoops.push"), x, y, 28, colour, "centre", 130);
}
