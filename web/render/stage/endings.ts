/** What the arena says once play has stopped: why a round was lost, and a party's total. */
import { ARENA_WIDTH } from "../../../shared/world/arena.ts";
import { formatNumber, t } from "../../language/messages.ts";
import { defeatText } from "../../language/phrases.ts";
import type { Frame } from "../art/game_art.ts";
import { cachedPerFont } from "../canvas/font.ts";
import { GOLD, PAPER } from "../canvas/palette.ts";

const MIDDLE = ARENA_WIDTH / 2;

const defeatOf = cachedPerFont(defeatText);
const totalText = cachedPerFont(formatNumber, 1);

export function drawDefeat({ brush, view }: Frame): void {
  brush.text(defeatOf(view.game.id), MIDDLE, 220, 76, PAPER);
}

export function drawFinale({ brush, seconds, calm }: Frame, total: number): void {
  const beat = calm ? 1 : 1 + 0.04 * Math.sin(seconds * 4);
  brush.text(t("cue.finale"), MIDDLE, 70, 80, PAPER);
  brush.text(totalText(total), MIDDLE, 205, 150 * beat, GOLD);
}
