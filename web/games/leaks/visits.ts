/** What swims outside the glass. */
import { type Leak, type LeaksState, WARNING_TICKS } from "../../../shared/games/leaks/state.ts";
import { ARENA_WIDTH, laneAt } from "../../../shared/world/arena.ts";
import type { Frame } from "../../render/art/game_art.ts";
import { roundTime } from "../../render/art/round_time.ts";
import type { Brush } from "../../render/canvas/brush.ts";
import { scatter } from "../../render/canvas/easing.ts";
import { SHOAL, VISITOR_SPRITES } from "./creatures.ts";

/** Ticks for which a visitor lingers by its crack, and in which it then swims off. */
const LINGER_TICKS = 40;
const LEAVE_TICKS = 60;

export function drawSeaLife(frame: Frame<LeaksState>): void {
  const { brush, state, seconds, calm, view } = frame;
  for (let shoal = 0; shoal < (brush.frugal ? 0 : 3); shoal++) {
    const swum = (calm ? 0 : seconds) * (34 + shoal * 15) + shoal * 760 + 400;
    brush.sprite(SHOAL, swum % (ARENA_WIDTH + 300) - 150, 210 + shoal * 95, 1 - shoal * 0.15);
  }
  const now = roundTime(view);
  const size = laneAt(0, view.world.players.length).span / 620;
  for (const leak of state.leaks) {
    drawVisitor(brush, leak, now, leak.visitor === "whale" ? 1 : size);
  }
  brush.context.globalAlpha = 1;
}

/** It comes out of the deep, growing, bumps the glass, and backs off. A crab or a whale stays. */
function drawVisitor(brush: Brush, leak: Leak, now: number, size: number): void {
  const { visitor, cracks, opensAt, closedAt, id } = leak;
  const sprite = VISITOR_SPRITES[visitor];
  const isUpright = visitor === "crab" || visitor === "octopus";
  const leavesAt = Math.min(
    closedAt || Infinity,
    visitor === "crab" || visitor === "whale" ? Infinity : opensAt + LINGER_TICKS,
  );
  const left = Math.max(0, now - leavesAt) / LEAVE_TICKS;
  if (left >= 1) return;
  const early = Math.max(0, opensAt - now) / WARNING_TICKS;
  const away = Math.max(early * (2 - early), left * left);
  const recoil = now > opensAt ? Math.min(1, (now - opensAt) / 12) : 0;

  const crack = cracks[cracks.length >> 1];
  const way = cracks.length > 1 ? (id % 16 < 8 ? 1 : -1) : crack.x < crack.lane ? 1 : -1;
  const scale = size * (1 - away * 0.6);
  const tilt = isUpright ? Math.sin(now / 7) * 0.1 : 0.6 - left * 1.2 + Math.sin(now / 4) * 0.06;
  const angle = visitor === "whale" ? tilt / 3 : tilt;
  const back = isUpright ? 0 : sprite.width / 2 * scale + recoil * 50;
  const run = (early > 0 ? -1 : 1) * away * (260 + scatter(id) * 200);
  const x = crack.x + way * (run - Math.cos(angle) * back);
  const above = isUpright || visitor === "whale" ? sprite.height * 0.45 * scale : 0;
  const y = crack.y - above - Math.sin(Math.max(angle, 0)) * back - away * 380;
  brush.context.globalAlpha = Math.min(1, (1 - Math.max(early, left)) * 4);
  brush.sprite(sprite, x, y, scale, angle * way, scale * way);
}
