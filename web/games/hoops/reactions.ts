import { levelOf } from "../../../shared/games/hoops/court.ts";
import type { HoopsState } from "../../../shared/games/hoops/state.ts";
import type { TickEvent } from "../../../shared/physics/scene.ts";
import { ARENA_WIDTH } from "../../../shared/world/arena.ts";
import { byId } from "../../../shared/world/world.ts";
import { note } from "../../audio/tone.ts";
import { t } from "../../language/messages.ts";
import type { Frame } from "../../render/art/game_art.ts";
import { ALARM, GOLD, PLAYER_STYLES } from "../../render/canvas/palette.ts";
import { BRICK_COLOUR, BUBBLE_COLOUR, BUMPER_COLOUR, SWITCH_COLOUR } from "./props.ts";

/** Steps of the scale that coins climb as more are taken, before they start again. */
const COIN_CLIMB = 7;

/** Hoops' effects and sounds. The stage adds the spark and note of each hit, and each knock. */
export function react({ effects, sound, state, view }: Frame<HoopsState>, event: TickEvent): void {
  const { kind, other, slot, x, y, value } = event;
  switch (kind) {
    case "serve":
      effects.ring(x, y, BUBBLE_COLOUR, 60);
      return sound.play({ pitch: 420, slideTo: 840, seconds: 0.07, volume: 0.08, x });
    case "pop":
      return effects.ring(x, y, BUBBLE_COLOUR, 70);
    case "bounce":
      if (byId(view.world.colliders, other)?.kind !== "bumper") return;
      effects.ring(x, y, BUMPER_COLOUR, 100);
      return sound.play({
        pitch: 300,
        slideTo: 900,
        seconds: 0.14,
        wave: "square",
        volume: 0.1,
        x,
      });
    case "coin": {
      const pitch = note(9 + state.taken.length % COIN_CLIMB);
      effects.sparks(x, y, GOLD, 5, 420);
      effects.popText(`+${value}`, x, y, GOLD, 32);
      return sound.play({ pitch, seconds: 0.22, wave: "triangle", volume: 0.22, x });
    }
    case "brick":
      effects.sparks(x, y, BRICK_COLOUR, 12, 600);
      return sound.play({ pitch: 700, slideTo: 200, seconds: 0.18, wave: "noise", volume: 0.7, x });
    case "magnet":
      return sound.play({
        pitch: 110,
        slideTo: 880,
        seconds: 0.6,
        wave: "sawtooth",
        volume: 0.14,
        x,
      });
    case "switch-on":
      effects.ring(x, y, SWITCH_COLOUR, 170);
      return sound.melody([3, 8], 0.08, 0.3);
    case "switch-off":
      return sound.melody([5, 0], 0.08, 0.25);
    case "basket":
    case "team-basket": {
      const step = 4 + Math.min(view.world.round.won, 8);
      const text = kind === "basket" ? `+${value}` : t("hoops.teamwork", { points: value });
      effects.sparks(x, y, PLAYER_STYLES[slot].colour, 16, 700, 0, 1);
      effects.confetti(14, x, y);
      effects.popText(text, x, y - 90, GOLD, 52);
      sound.play({ pitch: 5200, slideTo: 1500, seconds: 0.28, wave: "noise", volume: 0.5, x });
      return sound.melody([step, step + 3], 0.08, 0.3);
    }
    case "cleared":
      effects.callOut(t("hoops.clear"));
      effects.popText(`+${value}`, ARENA_WIDTH / 2, 470, GOLD, 72);
      effects.confetti(70);
      return sound.melody([5, 7, 8, 10, 12], 0.08);
    case "time-up":
      effects.callOut(t("hoops.outOfTime"), ALARM);
      effects.shake();
      return sound.melody([4, 2, 0], 0.14);
    case "level": {
      const { name } = levelOf(view.world);
      if (name && view.world.round.elapsed > 30) effects.callOut(name);
    }
  }
}
