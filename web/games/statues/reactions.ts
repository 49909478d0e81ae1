import { POINTS } from "../../../shared/games/statues/dancing.ts";
import { turnOf } from "../../../shared/games/statues/giant.ts";
import type { PoseName } from "../../../shared/games/statues/poses.ts";
import type { TickEvent } from "../../../shared/physics/scene.ts";
import { note } from "../../audio/tone.ts";
import type { PlainKey } from "../../language/keys.ts";
import { t } from "../../language/messages.ts";
import type { Frame } from "../../render/art/game_art.ts";
import { ALARM, GOLD, PAPER, PLAYER_STYLES } from "../../render/canvas/palette.ts";
import { ICE } from "./freeze.ts";
import { GIANT } from "./kitchen.ts";
import { TREASURE } from "./table_top.ts";

const POSE_CALLS: Readonly<Record<PoseName, PlainKey>> = {
  up: "statues.up",
  wide: "statues.wide",
  joined: "statues.joined",
  disco: "statues.disco",
};

export function react({ effects, sound, view }: Frame, event: TickEvent): void {
  const { kind, slot, x, y, value } = event;
  const crowd = Math.sqrt(Math.max(view.world.players.length, 1));
  switch (kind) {
    case "step": {
      effects.sparks(x, y - 40, PLAYER_STYLES[slot].colour, 5, 900);
      const pitch = note(3 + slot % 3 + Math.min(Math.floor(value / 5), 9));
      return sound.play({ pitch, seconds: 0.2, wave: "triangle", volume: 0.3 / crowd, x });
    }
    case "warning": {
      const { pose } = turnOf({ turn: value });
      const isAlone = pose === "joined" && view.world.players.length < 2;
      effects.callOut(t(pose ? POSE_CALLS[isAlone ? "wide" : pose] : "statues.waking"), GOLD);
      const voice = { wave: "sawtooth", volume: 0.3, x: GIANT.x } as const;
      return sound.play({ ...voice, pitch: 90, slideTo: 240, attack: 0.25, seconds: 0.8 });
    }
    case "grace":
      effects.callOut(t("statues.freeze"), ICE);
      return sound.melody([17, 15, 13], 0.04, 0.25);
    case "look":
      if (turnOf({ turn: value }).twist === "stare") effects.callOut(t("statues.hold"), ICE);
      return;
    case "heartbeat":
      sound.play({ pitch: 130, slideTo: 60, seconds: 0.2, wave: "triangle", volume: 0.5 });
      return sound.play({ pitch: 110, slideTo: 55, seconds: 0.2, volume: 0.35, delay: 0.16 });
    case "caught":
      effects.ring(x, y, ALARM, 240);
      effects.sparks(x, y, ICE, 14, 900);
      effects.shake(8);
      return sound.play({
        pitch: note(0),
        slideTo: note(-5),
        seconds: 0.6,
        wave: "sawtooth",
        volume: 0.35 / crowd,
        x,
      });
    case "statue":
      effects.sparks(x, y, ICE, 8, 800);
      effects.popText(`+${value}`, x, y - 190, value > POINTS.statue ? GOLD : PAPER, 52);
      return sound.play({ pitch: note(8 + slot), seconds: 0.4, volume: 0.3 / crowd, x });
    case "bluff":
    case "dance":
      effects.callOut(kind === "bluff" ? t("statues.snore") : t("statues.dance"), PAPER);
      return sound.play({ pitch: 320, slideTo: 130, attack: 0.3, seconds: 0.7, wave: "noise" });
    case "treasure":
      effects.confetti(70, TREASURE.x, TREASURE.y);
      effects.ring(TREASURE.x, TREASURE.y, GOLD, 260);
      effects.popText(t("statues.treasure"), TREASURE.x, TREASURE.y - 40, GOLD, 72);
      sound.melody([5, 8, 10, 12, 15], 0.08, 0.3);
  }
}
