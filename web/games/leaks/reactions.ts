import { CRACK_POINTS } from "../../../shared/games/leaks/sealing.ts";
import type { LeaksState } from "../../../shared/games/leaks/state.ts";
import type { TickEvent } from "../../../shared/physics/scene.ts";
import { note } from "../../audio/tone.ts";
import type { PlainKey } from "../../language/keys.ts";
import { t } from "../../language/messages.ts";
import type { Frame } from "../../render/art/game_art.ts";
import { ALARM, GOLD, PLAYER_STYLES } from "../../render/canvas/palette.ts";
import { FOAM } from "./water.ts";

/** By level. The whale announces itself. */
const NEWS: readonly PlainKey[] = [
  "leaks.swordfish",
  "leaks.sharks",
  "leaks.crabs",
  "leaks.octopus",
];

export function react({ effects, sound }: Frame<LeaksState>, event: TickEvent): void {
  const { kind, slot, x, y, value } = event;
  switch (kind) {
    case "crack": {
      // The cracks of one fissure open together, and share one crack's loudness.
      const volume = 0.4 / value;
      effects.sparks(x, y, FOAM, 8, 600);
      sound.play({ pitch: 150, slideTo: 60, seconds: 0.14, volume, x });
      return sound.play({ pitch: 5200, slideTo: 1500, seconds: 0.3, wave: "noise", volume, x });
    }
    case "seal": {
      const { colour } = PLAYER_STYLES[slot];
      const pitch = note(4 + value / CRACK_POINTS + slot % 3);
      effects.ring(x, y, GOLD, 120);
      effects.sparks(x, y, colour, 8, 600);
      effects.popText(`+${value}`, x, y - 80, colour, value > CRACK_POINTS * 2 ? 56 : 44);
      sound.play({ pitch: pitch / 2, slideTo: pitch, seconds: 0.07, volume: 0.2, x });
      return sound.play({ pitch, seconds: 0.35, wave: "triangle", volume: 0.26, delay: 0.06, x });
    }
    case "plug":
      return sound.play({ pitch: 320, slideTo: 130, seconds: 0.18, volume: 0.25, x });
    case "level":
      if (!NEWS[value - 1]) return;
      effects.callOut(t(NEWS[value - 1]), FOAM);
      return sound.melody([2, 4, 7], 0.1, 0.25);
    case "whale":
      effects.callOut(t("leaks.whale"), FOAM);
      return sound.play({
        pitch: note(-5),
        slideTo: note(2),
        seconds: 1.2,
        attack: 0.4,
        volume: 0.4,
      });
    case "whale-sealed":
      effects.callOut(t("leaks.watertight"));
      effects.confetti(70);
      return sound.melody([5, 7, 8, 10], 0.09);
    case "flood":
      effects.shake(8);
      if (value === 1) effects.callOut(t("leaks.nearlyFull"), ALARM);
      for (let glug = 0; glug < 3; glug++) {
        const pitch = 210 - glug * 35;
        sound.play({ pitch, slideTo: pitch * 1.8, seconds: 0.12, volume: 0.3, delay: glug * 0.13 });
      }
  }
}
