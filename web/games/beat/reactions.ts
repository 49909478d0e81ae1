import { MAX_MULTIPLIER } from "../../../shared/games/beat/audience.ts";
import { type Section, sectionOf } from "../../../shared/games/beat/chart.ts";
import type { TickEvent } from "../../../shared/physics/scene.ts";
import { TICK_SECONDS } from "../../../shared/physics/tick.ts";
import { note } from "../../audio/tone.ts";
import type { PlainKey } from "../../language/keys.ts";
import { t } from "../../language/messages.ts";
import type { Frame } from "../../render/art/game_art.ts";
import { roundTime } from "../../render/art/round_time.ts";
import { praise } from "../../render/art/praise.ts";
import { ALARM, GOLD, PAPER, PLAYER_STYLES } from "../../render/canvas/palette.ts";
import { AUDIENCE_X } from "./bandstand.ts";
import { toneOf } from "./instruments.ts";

const NEWS: Readonly<Record<Section, PlainKey>> = {
  plain: "beat.plain",
  held: "beat.held",
  shared: "beat.shared",
  wave: "beat.wave",
  both: "beat.both",
  quick: "beat.quick",
};

export function react(frame: Frame, event: TickEvent): void {
  const { effects, sound } = frame;
  const { kind, slot, x, y, value } = event;
  switch (kind) {
    case "touched":
      return playInstrument(frame, event, value);
    case "perfect":
      effects.sparks(x, y, PLAYER_STYLES[slot].colour, 9, 700);
      effects.ring(x, y, GOLD, 130);
      return showPoints(frame, event, GOLD);
    case "played":
      effects.ring(x, y, PLAYER_STYLES[slot].colour, 100);
      return showPoints(frame, event, PAPER);
    case "sustained":
      effects.sparks(x, y, GOLD, 4, 500);
      return playInstrument(frame, event, roundTime(frame.view), 0.6);
    case "held":
      return effects.confetti(12, x, y);
    case "duet":
      effects.confetti(16, x, y);
      effects.popText(`+${value}`, x, y - 140, "#ff9fdc", 60);
      return sound.play({ pitch: 2400, seconds: 0.1, wave: "noise", volume: 0.35, x });
    case "streak":
      return effects.popText(
        t("beat.streak", { count: value }),
        x,
        y - 150,
        PLAYER_STYLES[slot].colour,
        30,
      );
    case "missed":
      return effects.ring(x, y, "#6a5a9c", 50);
    case "cheer":
      if (value > 0) effects.popText(praise(value - 2), AUDIENCE_X, 330, GOLD, 44);
      if (value === MAX_MULTIPLIER) effects.confetti(80);
      return sound.play({ pitch: 1500, attack: 0.15, seconds: 0.9, wave: "noise", volume: 0.2 });
    case "yawn":
      effects.callOut(value === 1 ? t("beat.wake") : t("beat.yawn"), ALARM);
      return sound.play({ pitch: note(4), slideTo: note(-3), attack: 0.1, seconds: 0.7 });
    case "section":
      effects.callOut(t(NEWS[sectionOf(value)]), PAPER);
      sound.play({
        pitch: 900,
        slideTo: 7000,
        attack: 1,
        seconds: 0.3,
        wave: "noise",
        volume: 0.1,
      });
  }
}

/** In a crowd, a figure for every note would hide the next notes. */
function showPoints({ effects, view }: Frame, { x, y, value }: TickEvent, colour: string): void {
  if (view.world.players.length <= 4) effects.popText(`+${value}`, x, y - 70, colour, 40);
}

/** Sounds a player's note so that it is heard at a tick of the round, or at once if that is past. */
function playInstrument(frame: Frame, { slot, x }: TickEvent, tick: number, strength = 1): void {
  const { sound, view: { world } } = frame;
  const tone = toneOf(slot, world.seed, Math.max(tick, 0), Math.max(world.players.length, 1));
  const delay = Math.max(0, (tick - roundTime(frame.view)) * TICK_SECONDS - sound.latency);
  sound.play({ ...tone, volume: tone.volume! * strength, delay, x });
}
