import { kindOf } from "../../../shared/games/keep-up/kinds.ts";
import { MAX_MULTIPLIER } from "../../../shared/games/keep-up/scoring.ts";
import type { TickEvent } from "../../../shared/physics/scene.ts";
import { byId } from "../../../shared/world/world.ts";
import { note } from "../../audio/tone.ts";
import type { PlainKey } from "../../language/keys.ts";
import { t } from "../../language/messages.ts";
import type { Frame } from "../../render/art/game_art.ts";
import { praise } from "../../render/art/praise.ts";
import { ALARM, GOLD, PAPER, PLAYER_STYLES } from "../../render/canvas/palette.ts";
import { KIND_COLOURS } from "./skins.ts";

/** What each wave brings, by its number from 0. */
const WAVE_NEWS: readonly PlainKey[] = ["keep-up.balloons", "keep-up.heavy", "keep-up.splitters"];

/** Answers Keep-Up's own events, and gives a balloon and a heavy ball their voices. */
export function react(frame: Frame, event: TickEvent): void {
  const { effects, sound, view } = frame;
  const { kind, slot, x, y, value } = event;
  switch (kind) {
    case "hit":
      return voice(frame, event);
    case "serve":
      effects.ring(x, y, PAPER, 110);
      return sound.play({ pitch: note(9), slideTo: note(5), seconds: 0.16, volume: 0.14, x });
    case "score":
      return effects.popText(`+${value}`, x, y - 80, PLAYER_STYLES[slot].colour, 40);
    case "pass":
      if (value === 0) return;
      effects.callOut(`${praise(value - 2)} ×${value}`);
      if (value === MAX_MULTIPLIER) effects.confetti(70);
      return sound.melody([value * 2 + 1, value * 2 + 3], 0.07, 0.22);
    case "save":
      effects.popText(t("keep-up.save"), x, y - 160, PAPER, 52);
      return sound.play({ pitch: note(3), slideTo: note(12), seconds: 0.25, volume: 0.25, x });
    case "burst":
      effects.sparks(x, y, GOLD, 16, 900);
      effects.ring(x, y, GOLD, 190);
      effects.confetti(14, x, y);
      effects.popText(`+${value}`, x, y - 80, GOLD, 64);
      sound.play({ pitch: 1800, seconds: 0.08, wave: "noise", volume: 0.5, x });
      return sound.melody([10, 12, 15], 0.05, 0.2);
    case "split":
      effects.sparks(x, y, KIND_COLOURS.splitter, 14, 800);
      effects.popText(`+${value}`, x, y - 80, KIND_COLOURS.splitter, 52);
      return sound.play({
        pitch: 3000,
        slideTo: 700,
        seconds: 0.14,
        wave: "noise",
        volume: 0.6,
        x,
      });
    case "roll":
      return sound.play({ pitch: note(2), slideTo: note(-2), seconds: 0.3, volume: 0.15, x });
    case "drop":
      return drop(frame, event);
    case "wave":
      effects.callOut(
        t("keep-up.wave", { number: value + 1, news: t(WAVE_NEWS[value - 1] ?? "cue.faster") }),
        PAPER,
      );
      if (view.world.round.maxLives > 0) sound.melody([0, 3, 5, 8], 0.09);
      else sound.melody([5, 8, 10], 0.09);
  }
}

function voice({ sound, view }: Frame, { id, x }: TickEvent): void {
  const ball = byId(view.world.balls, id);
  if (!ball || ball.kind === "ball") return;
  const { mass } = kindOf(ball);
  const pitch = 230 / Math.sqrt(mass);
  sound.play({ pitch, slideTo: mass > 1 ? pitch / 2 : pitch * 2, seconds: 0.18, volume: 0.35, x });
}

/** With no lives to lose, a drop is a soft plop and nothing to be sorry for. */
function drop({ effects, sound, view }: Frame, { x, y, value }: TickEvent): void {
  effects.sparks(x, y, ALARM, 14, 800, 0, -1);
  if (view.world.round.maxLives === 0) {
    return sound.play({ pitch: 320, slideTo: 140, seconds: 0.15, volume: 0.25, x });
  }
  effects.ring(x, y, ALARM, 220);
  effects.popText("-1", x, y - 110, ALARM, 64);
  effects.shake(10);
  if (value === 1) effects.callOut(t("cue.lastLife"), ALARM);
  sound.play({ pitch: 220, slideTo: 55, seconds: 0.45, wave: "sawtooth", volume: 0.25, x });
  sound.play({ pitch: 400, seconds: 0.2, wave: "noise", volume: 0.5, x });
}
