import { HOW_TO_HEIGHT, HOW_TO_WIDTH } from "../../render/art/game_art.ts";
import { drawPuppet } from "../../render/avatar/puppet.ts";
import type { Brush } from "../../render/canvas/brush.ts";
import { easeOut } from "../../render/canvas/easing.ts";
import { GOLD, PLAYER_STYLES } from "../../render/canvas/palette.ts";
import { birdSprite } from "./birds.ts";
import { drawNote, signSprite } from "./notes.ts";

/** Seconds from one note to the next, and the share of them after which it is played. */
const TURN_SECONDS = 1.15;
const PLAYED_AT = 0.72;

/** Units: where each friend stands from the middle, and where a note and a resting hand are. */
const BODY = { x: 150, y: 250 };
const NOTE = { x: 135, y: -105, radius: 46 };
const REST = { x: 70, y: 135 };

/** Two friends put a hand on each note as its ring closes, and their birds sing it. */
export function drawHowTo(brush: Brush, seconds: number): void {
  const turn = Math.floor(seconds / TURN_SECONDS);
  const age = seconds / TURN_SECONDS - turn;
  const side = turn % 2 ? 1 : -1;
  const reached = easeOut((age - 0.2) * 2.6) - easeOut((age - 0.85) / 0.15);
  const burst = (age - PLAYED_AT) / (1 - PLAYED_AT);
  brush.box(HOW_TO_WIDTH / 2, HOW_TO_HEIGHT / 2, HOW_TO_WIDTH, HOW_TO_HEIGHT, 0, "#2c1257");

  for (let slot = 0; slot < 2; slot++) {
    const out = slot * 2 - 1;
    const { colour } = PLAYER_STYLES[slot];
    const x = HOW_TO_WIDTH / 2 + out * BODY.x;
    const hand = (own: number): [number, number] => {
      const share = own === side ? reached : 0;
      const across = REST.x + (NOTE.x - REST.x) * share;
      return [x + own * across, BODY.y + REST.y + (NOTE.y - REST.y) * share];
    };
    drawPuppet(brush, { slot, at: [x, BODY.y], left: hand(-1), right: hand(1) });
    const note = { slot, x: x + side * NOTE.x, y: BODY.y + NOTE.y, covered: reached > 0.85 };
    const bird = birdSprite(colour)(burst < 0 ? "listening" : "singing");
    brush.sprite(bird, HOW_TO_WIDTH / 2 + out * 420, 350);
    if (burst < 0) {
      drawNote(brush, note, "plain", NOTE.radius, 0.8 * (1 - age / PLAYED_AT));
      continue;
    }
    brush.ring(note.x, note.y, NOTE.radius + burst * 50, 16 * (1 - burst), GOLD);
    brush.sprite(signSprite(GOLD), note.x, note.y - 50 - burst * 60, 1.2);
  }
}
