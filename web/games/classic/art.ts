import { ARENA_WIDTH } from "../../../shared/world/arena.ts";
import type { GameArt } from "../../render/art/game_art.ts";
import { paintCloud, paintHills, paintSky } from "../../render/art/night_sky.ts";
import { praise } from "../../render/art/praise.ts";
import { TAU } from "../../render/canvas/easing.ts";
import { GOLD, PLAYER_STYLES } from "../../render/canvas/palette.ts";
import { type Context, paintGlow } from "../../render/canvas/sprite.ts";
import { tune } from "./tune.ts";

/** Every so many hits of one ball earn a cheer. */
const CHEER_EVERY = 5;

/** A thin crescent: a full moon would be taken for a ball. */
function paintMoon(context: Context, x: number, y: number): void {
  paintGlow(context, x, y, 340, "#8f9dff", 0.16);
  context.save();
  context.beginPath();
  context.rect(x - 100, y - 100, 200, 200);
  context.arc(x + 30, y - 22, 70, 0, TAU, true);
  context.clip();
  context.fillStyle = "#8f97d8";
  context.beginPath();
  context.arc(x, y, 74, 0, TAU);
  context.fill();
  context.restore();
}

export const art: GameArt = {
  tune,
  paintBackdrop(context): void {
    paintSky(context, "#0a0e2a", "#35236e");
    paintGlow(context, ARENA_WIDTH * 0.42, 1080, 1000, "#c4479b", 0.3);
    paintMoon(context, 1600, 210);
    paintCloud(context, 310, 400, 380, "#8f9dff10");
    paintCloud(context, 1730, 330, 300, "#8f9dff16");
    paintCloud(context, 1090, 560, 260, "#c79dff0e");
    paintHills(context, 860, 70, "#2a1d5e", 1);
    paintHills(context, 945, 50, "#1c174a", 2);
    paintHills(context, 1030, 24, "#111033", 3);
  },

  react({ effects, sound, hitsOf }, { kind, id, slot, x, y }): void {
    const hits = hitsOf(id);
    if (kind !== "hit" || hits < 3) return;
    if (hits % CHEER_EVERY !== 0) {
      return effects.popText(`${hits}`, x, y - 70, PLAYER_STYLES[slot].colour);
    }
    effects.popText(`${hits}`, x, y - 70, GOLD, 64);
    effects.callOut(praise(hits / CHEER_EVERY - 1));
    effects.confetti(24, x, y);
    sound.melody([7, 8, 10], 0.06, 0.25);
  },
};
