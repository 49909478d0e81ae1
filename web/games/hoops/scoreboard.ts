import { basketsNeeded, levelTicks } from "../../../shared/games/hoops/court.ts";
import type { HoopsState } from "../../../shared/games/hoops/state.ts";
import type { Deadline, Frame } from "../../render/art/game_art.ts";
import { PAPER } from "../../render/canvas/palette.ts";
import { MAX_ZOOM, ROW_Y } from "../../render/stage/hud.ts";
import { netSprite, rimSprite } from "./props.ts";

/** Units from the left edge to the icon's middle. At full zoom, "10/12" still clears the clock. */
const ICON_X = 62;

/** Units: half the width of the hoop that is shrunk into an icon. */
const ICON_HALF = 80;

/** The baskets made and needed. */
export function drawScoreboard(frame: Frame<HoopsState>): void {
  const { brush, state, view: { world } } = frame;
  if (state.rest > 0) return;
  const zoom = Math.min(frame.zoom, MAX_ZOOM);
  const needed = basketsNeeded(world, world.players.length);
  for (const part of [netSprite, rimSprite]) {
    brush.sprite(part(ICON_HALF), ICON_X, ROW_Y - 18 * zoom, 0.45 * zoom);
  }
  brush.text(`${world.round.won}/${needed}`, ICON_X + 52 * zoom, ROW_Y, 52, PAPER, "left");
}

/** The time left for this level's baskets, or between levels, the whole of the next one's. */
export function levelDeadline({ state, view: { world } }: Frame<HoopsState>): Deadline {
  const length = levelTicks(world.round);
  return { left: state.rest > 0 ? length : length - state.age, length };
}
