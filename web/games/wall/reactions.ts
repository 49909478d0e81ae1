import type { WallKind } from "../../../shared/games/wall/shapes.ts";
import type { WallState } from "../../../shared/games/wall/state.ts";
import type { TickEvent } from "../../../shared/physics/scene.ts";
import { note } from "../../audio/tone.ts";
import type { PlainKey } from "../../language/keys.ts";
import { t } from "../../language/messages.ts";
import type { Frame } from "../../render/art/game_art.ts";
import { praise } from "../../render/art/praise.ts";
import { ALARM, GOLD, PAPER, PLAYER_STYLES } from "../../render/canvas/palette.ts";
import { FITTED } from "./cut_outs.ts";

const RUBBLE = "#e08a5a";

/** For walls that a team makes together. */
const TEAM_CALLS: Partial<Record<WallKind, PlainKey>> = {
  chain: "wall.chain",
  arch: "wall.arch",
  heart: "wall.heart",
};

export function react({ effects, sound, state, view }: Frame<WallState>, event: TickEvent): void {
  const { kind, slot, x, y, value } = event;
  const { players } = view.world;
  // A whole team arrives in one tick, so each voice is quieter in a larger one.
  const volume = 0.4 / Math.sqrt(players.length || 1);
  switch (kind) {
    case "launch": {
      const call = players.length > 1 && state.wall && TEAM_CALLS[state.wall.kind];
      if (call) effects.callOut(t(call), PAPER);
      return sound.play({
        pitch: 160,
        slideTo: 520,
        seconds: 0.9,
        wave: "noise",
        attack: 0.3,
        volume: 0.4,
      });
    }
    case "found":
      return sound.play({ pitch: note(5 + slot), seconds: 0.2, volume: volume * 0.8, x });
    case "turn":
      effects.callOut(t("wall.switch"), PAPER);
      return sound.play({
        pitch: note(10),
        slideTo: note(3),
        seconds: 0.3,
        wave: "triangle",
        volume: 0.35,
      });
    case "through":
    case "perfect": {
      const isPerfect = kind === "perfect";
      effects.ring(x, y, isPerfect ? GOLD : FITTED, 220);
      if (isPerfect) effects.sparks(x, y, GOLD, 12, 900);
      effects.popText(`+${value}`, x, y + 120, isPerfect ? GOLD : PLAYER_STYLES[slot].colour, 44);
      const pitch = note((isPerfect ? 7 : 4) + slot);
      return sound.play({ pitch, seconds: 0.5, wave: "triangle", volume, delay: slot * 0.03, x });
    }
    case "crash":
      effects.sparks(x, y, RUBBLE, 20, 1100);
      effects.popText(value > 0 ? t("wall.close") : t("wall.bonk"), x, y + 120, ALARM, 44);
      return sound.play({
        pitch: 190,
        slideTo: 60,
        seconds: 0.25,
        wave: "square",
        volume: volume / 2,
        x,
      });
    case "smash":
      effects.shake(16);
      return sound.play({ pitch: 700, slideTo: 120, seconds: 0.6, wave: "noise", volume: 0.7 });
    case "clear":
      effects.callOut(praise(value - 1));
      return effects.confetti(Math.min(value, 4) * 16);
  }
}
