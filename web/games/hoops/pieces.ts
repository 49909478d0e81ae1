/** Draws a level's colliders where the view has them. */
import { levelOf } from "../../../shared/games/hoops/court.ts";
import { SWITCH_TICKS } from "../../../shared/games/hoops/pickups.ts";
import type { HoopsState } from "../../../shared/games/hoops/state.ts";
import type { Collider } from "../../../shared/physics/collider.ts";
import { byId } from "../../../shared/world/world.ts";
import type { Frame } from "../../render/art/game_art.ts";
import {
  BRICK_COLOUR,
  bumperSprite,
  COIN_FACINGS,
  coinSprite,
  MAGNET_COLOUR,
  magnetSprite,
  netSprite,
  rimSprite,
  spoutSprite,
  SWITCH_COLOUR,
} from "./props.ts";

/** Ticks over which a level fades in, and out. */
const FADE_TICKS = 14;

/** Nets, and what hangs high enough that no body hides it. */
export function drawPiecesBehind(frame: Frame<HoopsState>): void {
  const { brush, view, state } = frame;
  brush.context.globalAlpha = opacityOf(frame);
  for (const { x: ownerX, y: ownerY, collider } of view.colliders) {
    const { id, kind, radius } = collider;
    const x = ownerX + collider.offsetX;
    const y = ownerY + collider.offsetY;
    if (kind === "goal") brush.sprite(netSprite(collider.halfX), x, y);
    else if (kind === "coin") drawCoin(frame, x, y);
    else if (kind === "bumper") brush.sprite(bumperSprite(radius), x, y);
    else if (kind === "magnet") {
      if (byId(state.magnets, id)) brush.ring(x, y, radius, 8, MAGNET_COLOUR);
      brush.sprite(magnetSprite, x, y);
    }
  }
  brush.context.globalAlpha = 1;
}

/** What a crowd would hide, and what a ball passes behind: a spout, or the near side of a rim. */
export function drawPiecesInFront(frame: Frame<HoopsState>): void {
  const { brush, view, state } = frame;
  brush.context.globalAlpha = opacityOf(frame);
  for (const { x: ownerX, y: ownerY, collider } of view.colliders) {
    const { kind } = collider;
    const x = ownerX + collider.offsetX;
    const y = ownerY + collider.offsetY;
    if (kind === "goal") brush.sprite(rimSprite(collider.halfX), x, y);
    else if (kind === "switch") drawSwitch(frame, collider, x, y);
    else if (kind === "wall" || kind === "gate" || kind === "brick") {
      drawBlock(frame, collider, x, y);
    }
  }
  if (state.rest === 0) {
    const { round, players } = view.world;
    for (const [x, y] of levelOf(round).spouts.slice(0, players.length)) {
      brush.sprite(spoutSprite, x, y);
    }
  }
  brush.context.globalAlpha = 1;
}

function opacityOf({ state: { age, rest }, view }: Frame<HoopsState>): number {
  if (view.world.phase !== "playing") return 1;
  return Math.min(1, (rest > 0 ? rest : age) / FADE_TICKS);
}

function drawCoin({ brush, seconds, calm }: Frame, x: number, y: number): void {
  const facing = calm ? 1 : Math.sqrt(Math.abs(Math.cos(seconds * 2 + x / 260)));
  brush.sprite(coinSprite(Math.round(facing * COIN_FACINGS)), x, y);
}

function drawSwitch(frame: Frame<HoopsState>, { radius }: Collider, x: number, y: number): void {
  const { brush, state: { switchedOn }, seconds, calm } = frame;
  const on = switchedOn > 0;
  const beckon = on || calm ? 0 : Math.sin(seconds * 6) * 4;
  brush.disc(x, y, radius + beckon, on ? "#17705a99" : "#0b1026b0");
  brush.ring(x, y, radius - 5 + beckon, 10, SWITCH_COLOUR, on ? switchedOn / SWITCH_TICKS : 1);
  brush.text(on ? "Open" : "Push", x, y, 28, SWITCH_COLOUR);
}

function drawBlock({ brush }: Frame, { kind, halfX, halfY }: Collider, x: number, y: number): void {
  const colour = kind === "brick" ? BRICK_COLOUR : kind === "gate" ? SWITCH_COLOUR : "#8c96ec";
  const inner = kind === "brick" ? "#a84636" : kind === "gate" ? "#123c3c" : "#434b94";
  brush.box(x, y, halfX * 2, halfY * 2, 8, colour);
  brush.box(x, y + (kind === "brick" ? 2 : 0), halfX * 2 - 12, halfY * 2 - 12, 4, inner);
  if (kind !== "gate") return;
  for (let bar = 24 - halfX; bar < halfX - 12; bar += 28) {
    brush.capsule(x + bar - 6, y + halfY - 6, x + bar + 6, y - halfY + 6, 3, colour);
  }
}
