import { ARENA_WIDTH } from "../../../shared/world/arena.ts";
import { laneOf } from "../../../shared/world/world.ts";
import { t } from "../../language/messages.ts";
import type { Frame } from "../art/game_art.ts";
import { GOLD, INK, PLAYER_STYLES } from "../canvas/palette.ts";
import { MAX_ZOOM, ROW_Y } from "./hud.ts";

/** Units. Each player's mark stands over their name tag. */
const MARK_Y = 925;
const MARK_RADIUS = 44;

/** Stands in for the clock and score: an empty ring in each lane, ticked once its player has tried. */
export function drawPractice(
  { brush, view: { world }, zoom }: Frame,
  tried: number,
): void {
  brush.text(t("cue.practice"), ARENA_WIDTH / 2, ROW_Y, 76 * Math.min(zoom, MAX_ZOOM), GOLD);
  for (const { slot, input } of world.players) {
    if (input === "bot") continue;
    const x = laneOf(world, slot).centre;
    const { colour } = PLAYER_STYLES[slot];
    const isDone = (tried >> slot & 1) === 1;
    brush.disc(x, MARK_Y, MARK_RADIUS + 8, INK);
    brush.ring(x, MARK_Y, MARK_RADIUS - 4, 8, colour);
    if (!isDone) continue;
    brush.disc(x, MARK_Y, MARK_RADIUS, colour);
    brush.capsule(x - 20, MARK_Y + 2, x - 6, MARK_Y + 17, 7, INK);
    brush.capsule(x - 6, MARK_Y + 17, x + 21, MARK_Y - 16, 7, INK);
  }
}
