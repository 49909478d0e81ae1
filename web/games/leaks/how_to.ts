import type { Crack, Leak } from "../../../shared/games/leaks/state.ts";
import { NONE } from "../../../shared/physics/ball.ts";
import { clamp } from "../../../shared/physics/clamp.ts";
import { HOW_TO_HEIGHT, HOW_TO_WIDTH } from "../../render/art/game_art.ts";
import { drawPuppet } from "../../render/avatar/puppet.ts";
import type { Brush } from "../../render/canvas/brush.ts";
import { easeOut } from "../../render/canvas/easing.ts";
import { drawLeak } from "./cracks.ts";
import { VISITOR_SPRITES } from "./creatures.ts";
import { SEA } from "./tank.ts";
import { drawWater } from "./water.ts";

/** Seconds: when the glass cracks, when each player's hand is on it, and when all is sealed. */
const CRACKS = 0.5;
const COVERS = [1.3, 2.5];
const SEALED = 3.6;
const LOOP = 5;

const cracks: Crack[] = [405, 600].map((x, slot) => ({ slot, lane: 500, x, y: 185, cover: NONE }));
const leak: Leak = {
  id: 0,
  visitor: "clownfish",
  cracks,
  dx: 0,
  dy: 0,
  opensAt: CRACKS * 60,
  plugAt: 0,
  seal: 0,
  closedAt: 0,
};

/** A fish cracks the glass in two places. Two players cover one each, and then it seals. */
export function drawHowTo(brush: Brush, seconds: number): void {
  const time = seconds % LOOP;
  brush.box(HOW_TO_WIDTH / 2, HOW_TO_HEIGHT / 2, HOW_TO_WIDTH, HOW_TO_HEIGHT, 0, SEA);
  const away = time < CRACKS ? 1 - time / CRACKS : easeOut(time - CRACKS) * 0.3;
  brush.sprite(VISITOR_SPRITES.clownfish, 530 - away * 200, 125 - away * 190, 0.8, 0.3);

  const [first, second] = COVERS.map((at) =>
    easeOut((time - at + 0.35) / 0.4) - easeOut((time - SEALED - 0.4) / 0.5)
  );
  const right = [360 + first * 45, 400 - first * 215] as const;
  const left = [645 - second * 45, 400 - second * 215] as const;
  drawPuppet(brush, { slot: 0, at: [275, 290], left: [195, 420], right });
  drawPuppet(brush, { slot: 1, at: [730, 290], left, right: [810, 420] });

  const depth = 40 + (clamp(time, CRACKS, COVERS[1]) - easeOut(time - SEALED) * 2) * 22;
  drawWater(brush, HOW_TO_WIDTH, HOW_TO_HEIGHT - depth, HOW_TO_HEIGHT, seconds, 0.7);
  for (const crack of cracks) crack.cover = time > COVERS[crack.slot] ? crack.slot : NONE;
  leak.seal = clamp((time - COVERS[1]) / (SEALED - COVERS[1]), 0, 1);
  leak.closedAt = time >= SEALED ? SEALED * 60 : 0;
  drawLeak(brush, leak, time * 60, 38);
}
