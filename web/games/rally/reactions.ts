import { MATCH_POINTS } from "../../../shared/games/rally/levels.ts";
import type { TickEvent } from "../../../shared/physics/scene.ts";
import { byId } from "../../../shared/world/world.ts";
import { note } from "../../audio/tone.ts";
import { t } from "../../language/messages.ts";
import type { Frame } from "../../render/art/game_art.ts";
import { praise } from "../../render/art/praise.ts";
import { ALARM, GOLD, PAPER, PLAYER_STYLES } from "../../render/canvas/palette.ts";
import { RIVAL_COLOUR } from "./backdrop.ts";

/** Every so many returns in one rally earn a cheer. */
const CHEER_EVERY = 3;

/** Answers Rally's own events. Returns true for the computer's hits, which have their own voice. */
export function react(frame: Frame, event: TickEvent): boolean | void {
  const { effects, sound, view } = frame;
  const { kind, other, slot, x, y, nx, ny, value } = event;
  switch (kind) {
    case "bounce":
      if (byId(view.world.colliders, other)?.kind !== "rival") return;
      effects.sparks(x, y, RIVAL_COLOUR, 7, 550, nx, ny);
      sound.play({ pitch: note(-2), seconds: 0.09, wave: "square", volume: 0.14, x });
      return true;
    case "grab":
      return sound.play({ pitch: note(7), slideTo: note(9), seconds: 0.05, volume: 0.08, x });
    case "serve":
      effects.ring(x, y, PAPER, 130);
      return sound.play({ pitch: note(5), slideTo: note(5 - ny * 3), seconds: 0.14, volume: 0.25 });
    case "extra":
      effects.callOut(t("rally.extraBall"), PAPER);
      return sound.melody([3, 5, 8], 0.08, 0.25);
    case "return":
      effects.popText(`+${value}`, x, y - 60, PLAYER_STYLES[slot].colour, 40);
      if (other % CHEER_EVERY === 0) effects.callOut(praise(other / CHEER_EVERY - 1));
      return;
    case "goal":
      return goal(frame, event);
    case "miss":
      effects.sparks(x, y, ALARM, 14, 800, 0, -1);
      if (view.world.round.maxLives === 0) return sound.play({ pitch: 200, seconds: 0.15, x });
      effects.ring(x, y, ALARM, 220);
      effects.shake(8);
      return sound.play({ pitch: 196, slideTo: 65, seconds: 0.4, wave: "square", volume: 0.16, x });
    case "won":
      effects.callOut(value > 0 ? `${t("rally.won")} +${value}` : t("rally.won"));
      effects.confetti(110);
      return sound.melody([5, 8, 10, 13, 15], 0.09);
    case "lost":
      effects.callOut(t("rally.lost"), ALARM);
      return sound.melody([5, 3, 0], 0.14);
  }
}

function goal({ effects, sound, view }: Frame, { x, y, value }: TickEvent): void {
  effects.sparks(x, y, GOLD, 18, 950, 0, 1);
  effects.ring(x, y, GOLD, 240);
  if (value > 0) effects.popText(`+${value}`, x, 260, GOLD, 64);
  if (view.world.round.won === MATCH_POINTS - 1) effects.callOut(t("rally.matchPoint"));
  sound.melody([8, 10, 13], 0.06, 0.3);
}
