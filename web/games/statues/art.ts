import type { StatuesState } from "../../../shared/games/statues/state.ts";
import { ARENA_HEIGHT, ARENA_WIDTH } from "../../../shared/world/arena.ts";
import { laneOf } from "../../../shared/world/world.ts";
import type { Frame, GameArt } from "../../render/art/game_art.ts";
import { GOLD } from "../../render/canvas/palette.ts";
import { cached } from "../../render/canvas/sprite.ts";
import { MAX_ZOOM, ROW_Y } from "../../render/stage/hud.ts";
import { drawFreeze, drawVerdicts, ICE } from "./freeze.ts";
import { drawGiant, drawSnores, EYE } from "./giant.ts";
import { drawHowTo } from "./how_to.ts";
import { GIANT, paintKitchen } from "./kitchen.ts";
import { react } from "./reactions.ts";
import { drawTableTop, treasureSprite } from "./table_top.ts";
import { tune } from "./tune.ts";

/** Units: half the width of the giant's gaze where it meets the floor, and the arena's lit edge. */
const GAZE_WIDTH = 240;
const EDGE = 16;

const countText = cached((count: number) => `${count}`);

/** He stares at the first whom he has spotted, and otherwise searches from side to side. */
function drawWatcher(frame: Frame<StatuesState>): void {
  const { brush, state, seconds, calm, view: { world } } = frame;
  const { context } = brush;
  const spotted = world.players.find(({ slot }) => state.dancers[slot].caught);
  const searching = ARENA_WIDTH * (0.5 + (calm ? 0 : Math.sin(seconds * 2.2) * 0.4));
  const x = spotted ? laneOf(world, spotted.slot).centre : searching;
  drawGiant(brush, GIANT.x, GIANT.y - 14, spotted ? "spotted" : "awake", (x - GIANT.x) / 1400);
  context.globalAlpha = 0.16;
  context.fillStyle = GOLD;
  context.beginPath();
  context.moveTo(GIANT.x - EYE.x, GIANT.y + EYE.y);
  context.lineTo(GIANT.x + EYE.x, GIANT.y + EYE.y);
  context.lineTo(x + GAZE_WIDTH, ARENA_HEIGHT);
  context.lineTo(x - GAZE_WIDTH, ARENA_HEIGHT);
  context.fill();
  context.globalAlpha = 1;
}

/** With no sound, the edge of the arena says what the music's stopping does. */
function drawEdge({ brush: { context } }: Frame, colour: string): void {
  context.fillStyle = colour;
  context.fillRect(0, 0, EDGE, ARENA_HEIGHT);
  context.fillRect(ARENA_WIDTH - EDGE, 0, EDGE, ARENA_HEIGHT);
  context.fillRect(0, ARENA_HEIGHT - EDGE, ARENA_WIDTH, EDGE);
}

export const art: GameArt<StatuesState> = {
  tuneNow: ({ state }) => (state as StatuesState).phase === "dance" ? tune : null,
  paintBackdrop: paintKitchen,
  drawHowTo,
  react,
  drawInFront: drawVerdicts,

  drawBehind(frame): void {
    const { brush, state: { phase, age, length }, seconds, calm } = frame;
    drawTableTop(frame);
    if (phase === "dance") {
      drawGiant(brush, GIANT.x, GIANT.y + (calm ? 0 : Math.sin(seconds * 2.8) * 7), "asleep", 0);
      return drawSnores(brush, GIANT.x, GIANT.y, calm ? 0.4 : seconds);
    }
    if (phase === "warning") {
      drawGiant(brush, GIANT.x + (calm ? 0 : Math.sin(seconds * 30) * 6), GIANT.y, "stirring", -1);
      brush.ring(GIANT.x - EYE.x, GIANT.y + EYE.y, 64, 16, GOLD, 1 - age / length);
    } else drawWatcher(frame);
    drawEdge(frame, phase === "warning" ? GOLD : ICE);
    drawFreeze(frame);
  },

  /** The treasures that the team has, where other games have their hearts. */
  drawHud({ brush, view: { world: { round } }, zoom }): void {
    if (round.level === 0) return;
    const scale = Math.min(zoom, MAX_ZOOM);
    const x = ARENA_WIDTH / 2 + 225 * scale;
    brush.sprite(treasureSprite(0), x, ROW_Y, 0.45 * scale);
    brush.text(countText(round.level), x + 42 * scale, ROW_Y, 52 * scale, GOLD, "left");
  },
};
