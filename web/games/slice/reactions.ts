import type { SliceState } from "../../../shared/games/slice/state.ts";
import type { TickEvent } from "../../../shared/physics/scene.ts";
import { byId } from "../../../shared/world/world.ts";
import { note } from "../../audio/tone.ts";
import type { PlainKey } from "../../language/keys.ts";
import { t } from "../../language/messages.ts";
import type { Frame } from "../../render/art/game_art.ts";
import { ALARM, GOLD, PAPER, PLAYER_STYLES } from "../../render/canvas/palette.ts";
import { LOOKS } from "./fruits.ts";

/** What each stage brings, by its number from 0. */
const STAGE_NEWS: readonly PlainKey[] = [
  "slice.melons",
  "slice.bombs",
  "slice.bunches",
  "slice.wind",
  "slice.stars",
];

export function react(frame: Frame<SliceState>, event: TickEvent): void {
  const { effects, sound, state, view } = frame;
  const { kind, other, slot, x, y, nx, ny, value } = event;
  switch (kind) {
    case "cut": {
      const { flesh } = LOOKS[byId(state.fruits, other)?.kind ?? "orange"];
      effects.sparks(x, y, flesh, 9, 650, nx, ny);
      const { cuts } = state.swings[slot];
      if (value === 10) effects.popText("+10", x, y - 70, PLAYER_STYLES[slot].colour, 40);
      else if (cuts < 2) effects.popText(`+${value}`, x, y - 70, GOLD, 52);
      sound.play({ pitch: 5000, slideTo: 1200, seconds: 0.09, wave: "noise", volume: 0.4, x });
      const pitch = note(4 + Math.min(cuts, 5) + slot % 3);
      return sound.play({ pitch, seconds: 0.25, wave: "triangle", volume: 0.3, x });
    }
    case "combo":
      // In a crowd, everybody's figures would bury the fruit.
      if (view.bodies.length > 2 && value !== 3 && !isMine(frame, slot)) return;
      return effects.popText(
        `×${Math.min(value, 5)}`,
        x + (value % 2 ? 90 : -90),
        y - 40,
        GOLD,
        40 + value * 5,
      );
    case "notch":
      effects.sparks(x, y, LOOKS.giant.flesh, 6, 600, nx, ny);
      return sound.play({ pitch: note(-2), slideTo: note(0), seconds: 0.2, volume: 0.45, x });
    case "giant":
      effects.sparks(x, y, LOOKS.giant.flesh, 22, 1200);
      effects.ring(x, y, GOLD, 280);
      effects.popText(`+${value}`, x, y - 130, GOLD, 76);
      sound.play({ pitch: 2400, slideTo: 300, seconds: 0.25, wave: "noise", volume: 0.5, x });
      return sound.melody([5, 7, 8, 10], 0.06, 0.22);
    case "boom":
      effects.sparks(x, y, ALARM, 20, 1200);
      effects.shake(14);
      if (view.world.round.maxLives > 0) effects.popText("-1", x, y - 110, ALARM, 72);
      if (value === 1) effects.callOut(t("cue.lastLife"), ALARM);
      sound.play({ pitch: 150, slideTo: 40, seconds: 0.5, wave: "sawtooth", volume: 0.3, x });
      return sound.play({ pitch: 500, slideTo: 90, seconds: 0.5, wave: "noise", volume: 0.7, x });
    case "splat":
      effects.sparks(x, y, "#ff7a59", 4, 400, 0, -1);
      return sound.play({ pitch: 260, slideTo: 120, seconds: 0.1, volume: 0.12, x });
    case "volley": {
      const from = value ? -5 : 0;
      return sound.play({ pitch: note(from), slideTo: note(from + 5), seconds: 0.2, volume: 0.15 });
    }
    case "frenzy":
      effects.callOut(t("slice.frenzy"));
      effects.confetti(60);
      return sound.melody([5, 7, 8, 10, 12], 0.07, 0.28);
    case "stage":
      effects.callOut(t(STAGE_NEWS[value - 1] ?? "cue.faster"), PAPER);
      return sound.melody([3, 5, 8], 0.09, 0.25);
  }
}

function isMine({ view }: Frame, slot: number): boolean {
  return view.bodies.some((body) => body.mine && body.slot === slot);
}
