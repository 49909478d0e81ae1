import { t } from "../../language/messages.ts";
import { drawPuppet } from "../../render/avatar/puppet.ts";
import type { Brush } from "../../render/canvas/brush.ts";
import { easeOut } from "../../render/canvas/easing.ts";
import { GOLD, PAPER } from "../../render/canvas/palette.ts";
import {
  basketballSprite,
  bubbleSprite,
  COIN_FACINGS,
  coinSprite,
  netSprite,
  rimSprite,
} from "./props.ts";

/** Seconds: the whole picture, the wait for the swing, and the flight to the hoop. */
const LOOP = 2.5;
const SWING_AT = 0.6;
const FLIGHT = 1.1;

const HOOP = { x: 800, y: 270, half: 90 };

/** The ball's place at a share of its flight. Past 1 it drops through the net. */
function flight(share: number): [x: number, y: number] {
  const along = Math.min(share, 1);
  return [310 + (HOOP.x - 310) * along, 250 + 20 * share - 760 * share * (1 - share)];
}

/** A player bats a bubble, and the ball flies through coins into a hoop. */
export function drawHowTo(brush: Brush, seconds: number): void {
  const time = seconds % LOOP;
  const share = Math.max(0, time - SWING_AT) / FLIGHT;
  const swing = easeOut((time - SWING_AT + 0.12) / 0.35) - easeOut((time - 1.6) / 0.8);
  const right = [270 + swing * 40, 380 - swing * 150] as const;
  drawPuppet(brush, { slot: 0, at: [170, 330], left: [90, 420], right });

  for (let dot = 1; dot < 24; dot++) brush.disc(...flight(dot / 24), 4, "#6f79cf");
  for (const at of [0.3, 0.5, 0.7]) {
    const [x, y] = flight(at);
    if (share < at) brush.sprite(coinSprite(COIN_FACINGS), x, y);
    else if (share < at + 0.4) brush.text("+10", x, y + 50, 32, GOLD);
  }
  brush.sprite(netSprite(HOOP.half), HOOP.x, HOOP.y);
  brush.sprite(share > 0 ? basketballSprite : bubbleSprite, ...flight(share), 1, share * 5);
  brush.sprite(rimSprite(HOOP.half), HOOP.x, HOOP.y);
  if (share > 1) brush.text("+50", HOOP.x + 70, 190 - share * 20, 56, GOLD);
  brush.text(t("hoops.howTo"), 30, 48, 46, PAPER, "left");
}
