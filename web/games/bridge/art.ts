import { Footing, PART, readPart } from "../../../shared/games/bridge/footing.ts";
import { doorX, homeX } from "../../../shared/games/bridge/parades.ts";
import type { BridgeState, Walker } from "../../../shared/games/bridge/state.ts";
import { isFalling } from "../../../shared/games/bridge/walker.ts";
import { patienceOf } from "../../../shared/games/bridge/walking.ts";
import { NONE } from "../../../shared/physics/ball.ts";
import { laneAt } from "../../../shared/world/arena.ts";
import type { Frame, GameArt } from "../../render/art/game_art.ts";
import { ALARM, INK, PAPER } from "../../render/canvas/palette.ts";
import { DOOR, drawChick, type Gait, HOME, HOUSE_BASE, strideAt } from "./chicks.ts";
import { drawLedge, drawPlank, drawRiver, paintGorge } from "./gorge.ts";
import { drawHowTo } from "./how_to.ts";
import { react } from "./reactions.ts";
import { tune } from "./tune.ts";

/** Ticks of waiting after which a walker shows how long it will stay. */
const FIDGET_TICKS = 30;

const footing = new Footing();

/** Reads a part of a body as it is drawn, which for a friend is a little in the past. */
function readDrawn({ view, state }: Frame<BridgeState>, slot: number, part: number): boolean {
  const { span } = laneAt(0, view.bodies.length);
  for (const body of view.bodies) {
    if (body.slot === slot) {
      return readPart(footing, body.pose, part, span, state.bearers[slot].hand);
    }
  }
  return false;
}

function gaitOf(walker: Walker, seconds: number): Gait {
  if (isFalling(walker)) return "float";
  if (walker.slip > 6 || walker.unseen > 0) return "flap";
  return walker.waited > 0 ? "stand" : strideAt(seconds + walker.id / 3);
}

function drawWalker(frame: Frame<BridgeState>, walker: Walker): void {
  const { brush, view, seconds, calm } = frame;
  const { slot, part, along, waited } = walker;
  const isRiding = slot !== NONE && readDrawn(frame, slot, part);
  const sway = isFalling(walker) && !calm ? Math.sin(seconds * 3 + walker.id) * 10 : 0;
  const x = (isRiding ? footing.xAt(along) : walker.x) + walker.lagX + sway;
  const y = (isRiding ? footing.topAt(along) : walker.y) + walker.lagY;
  const scale = view.bodies.length > 4 ? 0.9 : 1.1;
  const left = 1 - waited / patienceOf(view.world, walker);
  const isFidgeting = waited > FIDGET_TICKS && !isFalling(walker);
  const isPanicking = isFidgeting && left < 0.4 && Math.floor(seconds * 6) % 2 === 0;
  const gait = view.world.phase === "playing" ? gaitOf(walker, seconds) : gaitOf(walker, 0);
  drawChick(brush, x, y, isPanicking ? "flap" : gait, walker.runs, scale);
  if (!isFidgeting) return;
  brush.disc(x, y - 130 * scale, 25, INK);
  brush.ring(x, y - 130 * scale, 15, 11, left < 0.4 ? ALARM : PAPER, Math.max(0, left));
}

/** Dots show where a bridge is wanted. */
function drawGaps({ brush, state: { ledges } }: Frame<BridgeState>): void {
  brush.context.globalAlpha = 0.45;
  let from = ledges[0];
  for (const to of ledges) {
    if (to === from || to.sunk) continue;
    const dots = Math.round((to.left - from.right) / 44);
    for (let dot = 1; dot < dots; dot++) {
      const x = from.right + (to.left - from.right) * dot / dots;
      brush.disc(x, from.y + (to.y - from.y) * dot / dots + 14, 6, PAPER);
    }
    from = to;
  }
  brush.context.globalAlpha = 1;
}

export const art: GameArt<BridgeState> = {
  tune,
  paintBackdrop: paintGorge,
  drawHowTo,
  react,

  drawBehind(frame): void {
    const { brush, state, seconds, calm } = frame;
    const { ledges } = state;
    for (const { left, right, y } of ledges) drawLedge(brush, left, right, y);
    drawRiver(brush, calm ? 0 : seconds);
    drawGaps(frame);
    brush.sprite(DOOR, doorX(state), ledges[0].y - HOUSE_BASE);
    brush.sprite(HOME, homeX(state), ledges[ledges.length - 1].y - HOUSE_BASE);
  },

  drawInFront(frame): void {
    for (const { slot } of frame.view.bodies) {
      if (!readDrawn(frame, slot, PART.plank)) continue;
      drawPlank(frame.brush, footing.x, footing.y, footing.dx, footing.dy);
    }
    for (const walker of frame.state.walkers) drawWalker(frame, walker);
  },
};
