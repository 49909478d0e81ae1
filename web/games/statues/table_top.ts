/** The team's way along the table: a little figure for each player, and the treasure. */
import type { StatuesState } from "../../../shared/games/statues/state.ts";
import type { Frame } from "../../render/art/game_art.ts";
import { GOLD, INK, PAPER, PLAYER_STYLES } from "../../render/canvas/palette.ts";
import { cached, type Context, paintGlow, type Sprite } from "../../render/canvas/sprite.ts";
import { TABLE_Y } from "./kitchen.ts";
import { line, oval, shape } from "./shapes.ts";

/** Units. The leader walks from `START_X` up to the treasure, and the rest follow. */
export const TREASURE = { x: 1300, y: TABLE_Y - 66 };
const START_X = 170;
const END_X = TREASURE.x - 90;
const FOLLOWING = 44;
const COINS = 12;

const DEEP_GOLD = "#e09a1c";

/** A chest, a crown, a golden egg, a harp and a gem, each standing on y = 60. */
const TREASURES: readonly ((context: Context) => void)[] = [
  (context) => {
    shape(context, "M-62 0l8-52h108l8 52z", "#6d3a22");
    for (let coin = -2; coin <= 2; coin++) {
      oval(context, coin * 21, coin * coin * 4 - 14, 20, 20, GOLD);
    }
    shape(context, "M-66 0H66L60 60H-60z", "#a85a2c");
    line(context, "M-64 2H64M-38 4V56M38 4V56", 10, DEEP_GOLD);
    oval(context, 0, 22, 12, 14, GOLD);
  },
  (context) => {
    shape(context, "M-52 60L-68-30-30 6 0-48 30 6 68-30 52 60z", GOLD);
    line(context, "M-50 52H50", 14, DEEP_GOLD);
    for (const x of [-32, 0, 32]) oval(context, x, 26, 9, 11, x ? "#38c8ff" : "#ff4d7d");
  },
  (context) => {
    shape(context, "M0-60C56-56 76 60 0 60S-56-56 0-60z", GOLD);
    line(context, "M-44 14l15-12 15 12 14-12 14 12 15-12 15 12", 7, DEEP_GOLD);
    oval(context, -16, -26, 8, 13, PAPER);
  },
  (context) => {
    line(context, "M-18-30V48M0-30V50M18-30V48", 4, PAPER);
    line(context, "M-52-52C-10-40-80 52 0 52S10-40 52-52M-36-30H36", 14, GOLD);
  },
  (context) => {
    shape(context, "M-66-10L-36-46H36L66-10 0 60z", "#5ce1ff");
    line(context, "M-62-10H62M-20-44l-8 34L0 54 28-10l-8-34", 4, PAPER);
  },
];

export const treasureSprite = cached((level: number): Sprite => ({
  width: 240,
  height: 240,
  paint(context): void {
    paintGlow(context, 0, 0, 120, GOLD, 0.55);
    TREASURES[level % TREASURES.length](context);
  },
}));

const sneakerSprite = cached((colour: string): Sprite => ({
  width: 70,
  height: 100,
  paint(context): void {
    line(context, "M-4 22l-12 22M4 22l12 8 2 14M4 2l22-8", 9, colour);
    oval(context, -20, 0, 14, 17, "#c9a36b");
    line(context, "M0 0V20", 24, colour);
    oval(context, 3, -26, 21, 21, colour);
    line(context, "M-14-28H20", 14, INK);
    for (const x of [2, 15]) oval(context, x, -28, 4.5, 4.5, PAPER);
  },
}));

export function drawTableTop({ brush, state, view, seconds, calm }: Frame<StatuesState>): void {
  const { players, round } = view.world;
  const start = START_X + Math.max(players.length - 1, 0) * FOLLOWING;
  const x = start + (END_X - start) * state.progress;
  for (let coin = 1; coin <= COINS; coin++) {
    const at = start + (END_X - start) * coin / COINS;
    if (at > x + 20) brush.disc(at, TABLE_Y - 24, 8, GOLD);
  }
  brush.sprite(treasureSprite(round.level), TREASURE.x, TREASURE.y);
  const isDancing = state.phase === "dance" && !calm && view.world.phase === "playing";
  for (let lane = 0; lane < players.length; lane++) {
    const { slot } = players[lane];
    const hops = isDancing && state.dancers[slot].danced > 0;
    const y = TABLE_Y - 54 - (hops ? Math.abs(Math.sin(seconds * 7 + lane)) * 16 : 0);
    const behind = (players.length - 1 - lane) * FOLLOWING;
    brush.sprite(sneakerSprite(PLAYER_STYLES[slot].colour), x - behind, y);
  }
}
