import type { SliceState } from "../../../shared/games/slice/state.ts";
import { ARENA_WIDTH } from "../../../shared/world/arena.ts";
import type { GameArt } from "../../render/art/game_art.ts";
import { roundTime } from "../../render/art/round_time.ts";
import { drawFruit } from "./flying.ts";
import { drawHowTo } from "./how_to.ts";
import { drawJug, monkeySprite, type Mood, paintBeach } from "./juice_bar.ts";
import { react } from "./reactions.ts";
import { drawSwishes } from "./swishes.ts";
import { tune } from "./tune.ts";

function moodOf({ fruits, frenzy }: SliceState): Mood {
  let mood: Mood = frenzy > 0 ? "cheering" : "watching";
  for (const { kind, parted } of fruits) {
    if (parted && kind === "bomb") return "hiding";
    if (parted && kind === "giant") mood = "cheering";
  }
  return mood;
}

export const art: GameArt<SliceState> = {
  tune,
  paintBackdrop: paintBeach,
  drawHowTo,
  react,

  drawBehind({ brush, state, seconds, calm }): void {
    const bob = calm ? 0 : Math.sin(seconds * (state.frenzy > 0 ? 12 : 2)) * 6;
    brush.sprite(monkeySprite(moodOf(state)), ARENA_WIDTH - 250, 250 + bob);
    drawJug(brush, 230, 250, state.juice);
  },

  drawInFront(frame): void {
    const { brush, state, calm, view } = frame;
    const now = roundTime(view);
    drawSwishes(frame);
    for (const fruit of state.fruits) drawFruit(brush, fruit, now, calm || brush.frugal);
  },
};
