import type { MeadowState } from "../../../shared/games/meadow/field.ts";
import { LONGEST_CHAIN } from "../../../shared/games/meadow/flower.ts";
import { SWAT_POINTS } from "../../../shared/games/meadow/meadow.ts";
import type { TickEvent } from "../../../shared/physics/scene.ts";
import { ARENA_WIDTH } from "../../../shared/world/arena.ts";
import { note } from "../../audio/tone.ts";
import { t } from "../../language/messages.ts";
import type { Frame } from "../../render/art/game_art.ts";
import { praise } from "../../render/art/praise.ts";
import { ALARM, GOLD, PLAYER_STYLES } from "../../render/canvas/palette.ts";
import { petalColour } from "./actors.ts";
import { LIME, PELLET_COLOUR } from "./creatures.ts";

/** Meadow's effects and sounds. The stage adds the spark and note of each hit. */
export function react({ effects, sound, state }: Frame<MeadowState>, event: TickEvent): void {
  const { kind, other, slot, x, y, nx, ny, value } = event;
  switch (kind) {
    case "fire":
      effects.ring(x, y, PELLET_COLOUR, 44);
      return sound.play({ pitch: 760, slideTo: 320, seconds: 0.08, volume: 0.12, x });
    case "jump":
      effects.ring(x, y, LIME, 90);
      return sound.play({
        pitch: 170,
        slideTo: 680,
        seconds: 0.24,
        wave: "triangle",
        volume: 0.3,
        x,
      });
    case "deflect":
      return effects.popText(`+${value}`, x, y - 50, PLAYER_STYLES[slot].colour, 34);
    case "swat": {
      const smashed = value > SWAT_POINTS;
      effects.sparks(x, y, LIME, smashed ? 16 : 8, 900, nx, ny);
      effects.popText(`+${value}`, x, y - 60, PLAYER_STYLES[slot].colour, smashed ? 60 : 44);
      sound.play({ pitch: 1800, slideTo: 500, seconds: 0.12, wave: "noise", volume: 0.6, x });
      return sound.play({ pitch: 900, slideTo: 200, seconds: 0.4, volume: 0.18, delay: 0.05, x });
    }
    case "flower": {
      const step = 5 + Math.min(state.chain, LONGEST_CHAIN);
      effects.sparks(x, y, petalColour(other), 14, 600);
      effects.ring(x, y, GOLD, 140);
      effects.popText(`+${value}`, x, y - 90, GOLD, 56);
      if (state.chain > 0 && state.chain % LONGEST_CHAIN === 0) {
        effects.callOut(praise(state.chain / LONGEST_CHAIN));
        effects.confetti(30, x, y);
      }
      return sound.melody([step, step + 2], 0.07, 0.3);
    }
    case "ouch":
      effects.sparks(x, y, ALARM, 16, 800);
      effects.popText(t("meadow.ouch"), x, y - 100, ALARM, 60);
      effects.shake(14);
      return sound.play({
        pitch: 330,
        slideTo: 90,
        seconds: 0.5,
        wave: "sawtooth",
        volume: 0.3,
        x,
      });
    case "mend":
      effects.callOut(t("meadow.heart"), ALARM);
      return sound.melody([5, 7, 8, 10], 0.09);
    case "swarm":
      effects.popText(t("cue.faster"), ARENA_WIDTH / 2, 240, LIME, 56);
      for (let chirp = 0; chirp < 3; chirp++) {
        sound.play({
          pitch: note(16),
          seconds: 0.05,
          wave: "square",
          volume: 0.05,
          delay: chirp * 0.08,
        });
      }
  }
}
