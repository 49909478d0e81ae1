import { kindOf } from "../../../shared/games/keep-up/kinds.ts";
import { MAX_MULTIPLIER } from "../../../shared/games/keep-up/scoring.ts";
import { HOVER_TICKS } from "../../../shared/games/keep-up/serving.ts";
import type { Flight, KeepUpState } from "../../../shared/games/keep-up/state.ts";
import { clamp } from "../../../shared/physics/clamp.ts";
import { ARENA_HEIGHT, ARENA_WIDTH } from "../../../shared/world/arena.ts";
import { byId } from "../../../shared/world/world.ts";
import type { DrawnBall } from "../../net/view.ts";
import type { Frame, GameArt } from "../../render/art/game_art.ts";
import type { Brush } from "../../render/canvas/brush.ts";
import { ALARM, GOLD, PAPER } from "../../render/canvas/palette.ts";
import { cached, type Sprite } from "../../render/canvas/sprite.ts";
import { MAX_ZOOM } from "../../render/stage/hud.ts";
import { paintFairground } from "./backdrop.ts";
import { drawHowTo } from "./how_to.ts";
import { react } from "./reactions.ts";
import { skinOf } from "./skins.ts";
import { tune } from "./tune.ts";

/** Units above the floor at which a falling ball starts to light it. */
const DANGER_HEIGHT = 480;

/** Units: the multiplier sits under the score. */
const MULTIPLIER_Y = 146;

const multiplierText = cached((multiplier: number) => `×${multiplier}`);

function flightOf({ ball, world }: DrawnBall): Flight | undefined {
  return byId((world.state as KeepUpState).flights ?? [], ball.id);
}

/** A ball that is about to fall swells into view, inside a ring that runs out as it drops. */
function drawHovering({ brush, view }: Frame, { ball, x, y }: DrawnBall, wait: number): void {
  if (wait > HOVER_TICKS || view.world.phase === "countdown") return;
  const left = wait / HOVER_TICKS;
  brush.sprite(skinOf(ball.kind), x, y, clamp(2.2 * (1 - left), 0.2, 1));
  brush.ring(x, y, ball.radius + 16, 6, PAPER, left);
  const tip = y + ball.radius + 62;
  brush.capsule(x - 18, tip - 16, x, tip, 4, PAPER);
  brush.capsule(x + 18, tip - 16, x, tip, 4, PAPER);
}

/** A ring fills with each touch, and the ball bursts when it closes. */
function drawCharge(brush: Brush, { ball, x, y }: DrawnBall, { touches, spent }: Flight): void {
  if (touches === 0 || spent || y < -ball.radius) return;
  const { lasts } = kindOf(ball);
  const ripe = touches === lasts - 1;
  brush.ring(x, y, ball.radius + 12, ripe ? 11 : 6, GOLD, touches / lasts);
}

export const art: GameArt<KeepUpState> = {
  tune,
  paintBackdrop: paintFairground,
  drawHowTo,
  react,

  drawBehind({ brush, view }): void {
    for (const { ball, x, y } of view.balls) {
      const danger = 1 - (ARENA_HEIGHT - y) / DANGER_HEIGHT;
      if (danger > 0 && ball.vy > 0) brush.glow(x, ARENA_HEIGHT, 170, ALARM, Math.min(danger, 1));
    }
  },

  drawHud({ brush, state: { multiplier }, zoom, seconds, calm }): void {
    if (multiplier < 2) return;
    const scale = Math.min(zoom, MAX_ZOOM);
    const throb = multiplier === MAX_MULTIPLIER && !calm ? 1 + 0.06 * Math.sin(seconds * 9) : 1;
    const size = (40 + multiplier * 3) * scale * throb;
    brush.text(multiplierText(multiplier), ARENA_WIDTH / 2, MULTIPLIER_Y * scale, size, GOLD);
  },

  ballSkin(ball, drawn): Sprite | null {
    const flight = flightOf(drawn);
    return flight && flight.wait > 0 ? null : skinOf(ball.kind, flight?.spent);
  },

  drawInFront(frame): void {
    for (const drawn of frame.view.balls) {
      const flight = flightOf(drawn);
      if (!flight) continue;
      if (flight.wait > 0) drawHovering(frame, drawn, flight.wait);
      else drawCharge(frame.brush, drawn, flight);
    }
  },
};
