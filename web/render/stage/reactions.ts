/** The effects and sounds that every game shares. */
import { SPEED_CAP } from "../../../shared/physics/ball.ts";
import type { TickEvent } from "../../../shared/physics/scene.ts";
import { note } from "../../audio/tone.ts";
import type { Frame } from "../art/game_art.ts";
import { PAPER, PLAYER_STYLES } from "../canvas/palette.ts";

/** Units a second. A gentler knock is a ball rolling or resting, and makes no sound. */
const AUDIBLE_SPEED = 150;
/** Steps of the scale that a ball's note may climb, one for each hit: two octaves. */
const MAX_CLIMB = 10;

export function reactToTouch({ effects, sound, hitsOf }: Frame, event: TickEvent): void {
  const { kind, id, slot, x, y, nx, ny, value } = event;
  const force = Math.min(value / SPEED_CAP, 1);
  if (kind === "hit") {
    const { colour } = PLAYER_STYLES[slot];
    effects.sparks(x, y, colour, 7 + Math.round(force * 7), 550 + force * 700, nx, ny);
    effects.ring(x, y, colour, 60 + force * 70);
    const pitch = note(2 + Math.min(hitsOf(id), MAX_CLIMB));
    sound.play({ pitch, seconds: 0.32, wave: "triangle", volume: 0.3 + force * 0.3, x });
    if (force > 0.5) sound.play({ pitch: 190, slideTo: 70, seconds: 0.09, volume: force * 0.6, x });
  } else if ((kind === "bounce" || kind === "collision") && value > AUDIBLE_SPEED) {
    if (force > 0.25) effects.sparks(x, y, PAPER, 3, 400, nx, ny);
    const pitch = kind === "collision" ? 1100 : 240;
    sound.play({ pitch, slideTo: pitch * 0.7, seconds: 0.06, volume: 0.06 + force * 0.25, x });
  }
}
