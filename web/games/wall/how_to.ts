import type { Hole, Wall } from "../../../shared/games/wall/state.ts";
import { clamp } from "../../../shared/physics/clamp.ts";
import { HOW_TO_HEIGHT, HOW_TO_WIDTH } from "../../render/art/game_art.ts";
import { drawPuppet } from "../../render/avatar/puppet.ts";
import type { Brush } from "../../render/canvas/brush.ts";
import { easeOut } from "../../render/canvas/easing.ts";
import { BEAVER_SEAT, beaverSprite } from "./beavers.ts";
import { BRICK_COLOURS, drawBricks } from "./bricks.ts";
import { drawHoles } from "./cut_outs.ts";
import { drawGuide } from "./guides.ts";
import { DUSK } from "./runway.ts";

/** Seconds: when each player takes their shape, and when the wall is there. */
const MOVES = [0.7, 2];
const ARRIVES = 3.4;
const LOOP = 5;

/** The wall is laid out in the arena's units, and drawn at the puppets' scale. */
const SCALE = 0.7;
const SPAN = 560;
const WIDTH = HOW_TO_WIDTH / SCALE;
const TOP = 130;
const CHEST = 420;
const FLOOR = 860;

function holeAt(slot: number, x: number, leftY: number): Hole {
  const [chest, right] = [{ x, y: CHEST }, { x: x + 185, y: 265 }];
  const left = { x: x - (leftY < chest.y ? 185 : 235), y: leftY };
  const progress = { fit: 0, best: 0, found: false };
  return {
    slot,
    shape: "cheer",
    way: 1,
    cut: "standing",
    homeX: x,
    chest,
    left,
    right,
    joined: false,
    ...progress,
  };
}

const wall: Wall = {
  kind: "medley",
  leavesAt: 0,
  arrivesAt: 0,
  holes: [holeAt(0, 440, 265), holeAt(1, 1010, 440)],
  crashed: false,
};

/** A wall comes. One player and then another takes the shape of their hole, which fills. */
export function drawHowTo(brush: Brush, seconds: number): void {
  const { context } = brush;
  const time = seconds % LOOP;
  const taken = (slot: number): number => easeOut((time - MOVES[slot]) / 0.7);
  const size = SCALE * (0.76 + 0.24 * clamp(time / ARRIVES, 0, 1));
  brush.box(HOW_TO_WIDTH / 2, HOW_TO_HEIGHT / 2, HOW_TO_WIDTH, HOW_TO_HEIGHT, 0, DUSK);

  context.save();
  context.translate(HOW_TO_WIDTH / 2, CHEST * SCALE);
  context.scale(size, size);
  context.translate(-WIDTH / 2, -CHEST);
  drawBricks(brush, 0, TOP, WIDTH, FLOOR - TOP, BRICK_COLOURS[0]);
  brush.sprite(
    beaverSprite(time < ARRIVES ? "riding" : "cheering"),
    WIDTH / 2,
    TOP + 8 - BEAVER_SEAT,
    0.9,
  );
  for (const hole of wall.holes) hole.fit = taken(hole.slot) * 100;
  drawHoles(brush, wall, SPAN, FLOOR);
  context.restore();

  for (const { slot, chest, left, right } of wall.holes) {
    const share = taken(slot);
    const [leftHand, rightHand] = [left!, right!].map(({ x, y }) => {
      const hangsAt = chest.x + Math.sign(x - chest.x) * 110;
      const out = Math.sign(x - chest.x) * Math.sin(share * Math.PI) * 90;
      return [
        (hangsAt + (x - hangsAt) * share + out) * SCALE,
        (620 + (y - 620) * share) * SCALE,
      ] as const;
    });
    drawPuppet(brush, {
      slot,
      at: [chest.x * SCALE, chest.y * SCALE],
      left: leftHand,
      right: rightHand,
    });
    for (const { x, y } of time < ARRIVES ? [left!, right!] : []) {
      drawGuide(brush, { x: x * SCALE, y: y * SCALE }, 34, slot, share > 0.9);
    }
  }
}
