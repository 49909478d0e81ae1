import { basketsNeeded, levelTicks } from "../../../shared/games/hoops/court.ts";
import type { HoopsState } from "../../../shared/games/hoops/state.ts";
import { TICKS_PER_SECOND } from "../../../shared/physics/tick.ts";
import { ARENA_WIDTH } from "../../../shared/world/arena.ts";
import type { Frame } from "../../render/art/game_art.ts";
import { ALARM, GOLD, INK, PAPER } from "../../render/canvas/palette.ts";
import { MAX_ZOOM, ROW_Y } from "../../render/stage/hud.ts";
import { netSprite, rimSprite } from "./props.ts";

/** Units from a side to the end of the row. */
const MARGIN = 120;

/** Units: half the width of the hoop that is shrunk into an icon. */
const ICON_HALF = 80;

/** Seconds left of a level at which its clock turns red. */
const HURRY_SECONDS = 5;

/** The baskets made and needed in one corner, and the level's clock in the other. */
export function drawScoreboard(frame: Frame<HoopsState>): void {
  const { brush, state, view: { world } } = frame;
  if (state.rest > 0) return;
  const zoom = Math.min(frame.zoom, MAX_ZOOM);
  const y = ROW_Y * zoom;
  const needed = basketsNeeded(world.round, world.players.length);
  for (const part of [netSprite, rimSprite]) {
    brush.sprite(part(ICON_HALF), MARGIN - 10, y - 18 * zoom, 0.45 * zoom);
  }
  brush.text(`${world.round.won}/${needed}`, MARGIN + 44 * zoom, y, 52 * zoom, PAPER, "left");

  const ticks = levelTicks(world.round);
  const seconds = Math.ceil((ticks - state.age) / TICKS_PER_SECOND);
  const colour = seconds <= HURRY_SECONDS ? ALARM : GOLD;
  const x = ARENA_WIDTH - MARGIN - 70;
  brush.disc(x, y, 50 * zoom, INK);
  brush.ring(x, y, 42 * zoom, 9 * zoom, colour, 1 - state.age / ticks);
  brush.text(`${seconds}`, x, y, 38 * zoom, colour);
}
