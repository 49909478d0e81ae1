import { POINTS } from "../../../shared/games/bridge/scoring.ts";
import { FIRST_STAGE } from "../../../shared/games/bridge/stages.ts";
import { NONE } from "../../../shared/physics/ball.ts";
import type { TickEvent } from "../../../shared/physics/scene.ts";
import { ARENA_WIDTH } from "../../../shared/world/arena.ts";
import { note } from "../../audio/tone.ts";
import type { PlainKey } from "../../language/keys.ts";
import { t } from "../../language/messages.ts";
import type { Frame } from "../../render/art/game_art.ts";
import { ALARM, GOLD, PAPER, PLAYER_STYLES } from "../../render/canvas/palette.ts";

/** What each stage brings, by its number from 0. */
const STAGE_NEWS: readonly PlainKey[] = [
  "bridge.upAndDown",
  "bridge.catch",
  "bridge.rocks",
  "bridge.runners",
  "bridge.parade",
];

/** Players from which neighbours are near enough to link arms. */
const LINKING = 3;

export function react({ effects, sound, view }: Frame, event: TickEvent): void {
  const { kind, slot, x, y, value } = event;
  switch (kind) {
    case "door":
      return sound.play({ pitch: note(13), slideTo: note(15), seconds: 0.08, volume: 0.16, x });
    case "step":
      if (slot !== NONE) effects.ring(x, y, PLAYER_STYLES[slot].colour, 50);
      return sound.play({ pitch: note(10), slideTo: note(12), seconds: 0.07, volume: 0.18, x });
    case "crossing": {
      effects.popText(`+${value}`, x, y - 120, PLAYER_STYLES[slot].colour, 40);
      if (value === POINTS.smooth) effects.sparks(x, y, GOLD, 5, 420);
      // The notes climb as a chick nears home.
      const pitch = note(2 + Math.round(x / ARENA_WIDTH * 8));
      return sound.play({ pitch, seconds: 0.3, wave: "triangle", volume: 0.4, x });
    }
    case "umbrella":
      sound.play({ pitch: 900, seconds: 0.07, wave: "noise", volume: 0.35, x });
      return sound.play({ pitch: note(14), slideTo: note(7), seconds: 0.5, volume: 0.2, x });
    case "catch":
      effects.sparks(x, y, GOLD, 10, 600);
      effects.popText(`+${value}`, x, y - 130, GOLD, 56);
      return sound.melody([7, 10], 0.07, 0.3);
    case "home":
      effects.confetti(10, x, y - 80);
      if (value > 0) effects.popText(`+${value}`, x, y - 260, GOLD, 60);
      return sound.melody([8, 10, 12], 0.06, 0.25);
    case "heart":
      effects.ring(x, y - 60, ALARM, 200);
      return sound.play({ pitch: note(15), seconds: 0.5, volume: 0.2, delay: 0.2, x });
    case "splash":
      effects.sparks(x, y, "#8fd4ff", 14, 700, 0, -1);
      sound.play({ pitch: 1400, slideTo: 300, seconds: 0.3, wave: "noise", volume: 0.5, x });
      if (value === 0) return;
      effects.popText("-1", x, y - 110, ALARM, 64);
      if (view.world.round.lives === 1) effects.callOut(t("cue.lastLife"), ALARM);
      return sound.play({ pitch: note(0), slideTo: note(-5), seconds: 0.4, volume: 0.3, x });
    case "stage": {
      const links = value === FIRST_STAGE.links && view.bodies.length >= LINKING;
      effects.callOut(
        t(links ? "bridge.link" : STAGE_NEWS[value - 1] ?? "bridge.keepGoing"),
        PAPER,
      );
      return sound.melody([3, 5, 8], 0.09, 0.25);
    }
  }
}
