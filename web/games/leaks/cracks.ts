/** What is on the glass: warnings, cracks, fissures, jets and patches. */
import { crackRadius } from "../../../shared/games/leaks/cover.ts";
import {
  type Leak,
  type LeaksState,
  PATCH_TICKS,
  WARNING_TICKS,
} from "../../../shared/games/leaks/state.ts";
import { NONE } from "../../../shared/physics/ball.ts";
import type { Point } from "../../../shared/physics/slide.ts";
import type { Frame } from "../../render/art/game_art.ts";
import { roundTime } from "../../render/art/round_time.ts";
import type { Brush } from "../../render/canvas/brush.ts";
import { easePop, scatter, TAU } from "../../render/canvas/easing.ts";
import { GOLD, INK, PAPER, PLAYER_STYLES } from "../../render/canvas/palette.ts";
import { cached, paintGlow, type Sprite } from "../../render/canvas/sprite.ts";
import { STARFISH } from "./creatures.ts";
import { FOAM } from "./water.ts";

/** Units: the radius of a crack at the size of these sprites. */
const RADIUS = 49;
const DROPS = 9;

const CRACK: Sprite = {
  width: 200,
  height: 200,
  paint(context): void {
    paintGlow(context, 0, 0, 100, "#9ff0ff", 0.6);
    const at = (ray: number, radius: number, bend = 0): string => {
      const angle = (ray % 8 + scatter(ray % 8) * 0.5) / 8 * TAU + bend;
      return `${Math.cos(angle) * radius} ${Math.sin(angle) * radius}`;
    };
    let rays = "";
    let hole = "";
    for (let ray = 0; ray < 8; ray++) {
      rays += `M0 0L${at(ray, 42)}L${at(ray, 56, 0.16)}L${at(ray, 70 + scatter(ray + 8) * 22)}`;
      hole += `${ray ? "L" : "M"}${at(ray, 30)}L${at(ray, 17, 0.4)}`;
    }
    for (const [colour, width] of [[INK, 12], [PAPER, 6]] as const) {
      context.strokeStyle = colour;
      context.lineWidth = width;
      context.stroke(new Path2D(rays));
    }
    context.fillStyle = "#04122e";
    context.fill(new Path2D(`${hole}Z`));
    context.stroke(new Path2D(`${hole}Z`));
  },
};

/** Two sticking plasters, in the colour of whoever sealed the crack. */
const patchSprite = cached((slot: number): Sprite => ({
  width: 140,
  height: 140,
  paint(context): void {
    context.strokeStyle = INK;
    context.lineWidth = 6;
    for (const turn of [TAU / 8, TAU / 4]) {
      context.rotate(turn);
      context.beginPath();
      context.roundRect(-70, -23, 140, 46, 20);
      context.fillStyle = PLAYER_STYLES[slot].colour;
      context.fill();
      context.stroke();
    }
    context.fillStyle = PAPER;
    context.fillRect(-19, -16, 38, 32);
  },
}));

export function drawLeaks({ brush, state, view, calm }: Frame<LeaksState>): void {
  const now = roundTime(view);
  const radius = crackRadius(view.world);
  for (const leak of state.leaks) drawLeak(brush, leak, now, radius, calm);
}

export function drawLeak(
  brush: Brush,
  leak: Leak,
  now: number,
  radius: number,
  calm = false,
): void {
  const { cracks, opensAt, closedAt, seal } = leak;
  const { context } = brush;
  const scale = radius / RADIUS;
  if (closedAt > 0) {
    const age = now - closedAt;
    const size = scale * (calm ? 1 : easePop(0.4 + age / 14));
    context.globalAlpha = Math.max(0, Math.min(1, (PATCH_TICKS - age) / 15));
    for (const { x, y, cover } of cracks) {
      brush.sprite(seal < 1 ? STARFISH : patchSprite(cover), x, y, size);
    }
  } else if (now < opensAt) {
    const early = Math.min(1, (opensAt - now) / WARNING_TICKS);
    context.globalAlpha = Math.min(1, (1 - early) * 4);
    for (const { x, y, slot } of cracks) {
      brush.ring(x, y, radius * (0.8 + early), 15, INK);
      brush.ring(x, y, radius * (0.8 + early), 8, PLAYER_STYLES[slot].colour);
      brush.disc(x, y, 14, INK);
      brush.disc(x, y, 10, PAPER);
    }
  } else {
    const isHeld = cracks.every(({ cover }) => cover !== NONE);
    for (let at = 1; at < cracks.length; at++) {
      drawFissure(brush, cracks[at - 1], cracks[at], isHeld ? GOLD : PAPER);
    }
    for (const { x, y, slot, lane, cover } of cracks) {
      context.globalAlpha = cover === NONE ? 1 : 0.45;
      brush.sprite(CRACK, x, y, scale);
      context.globalAlpha = 1;
      if (cover === NONE) drawJet(brush, x, y, x < lane ? -scale : scale, calm ? 0 : now);
      brush.ring(x, y, radius * 1.15, 17, INK);
      brush.ring(x, y, radius * 1.15, 9, cover === NONE ? PLAYER_STYLES[slot].colour : PAPER);
      if (seal > 0) brush.ring(x, y, radius * 1.15, 19, GOLD, seal);
    }
  }
  context.globalAlpha = 1;
}

/** A zigzag that arches, so that it passes over the faces between its ends. */
function drawFissure({ context }: Brush, from: Point, to: Point, colour: string): void {
  const width = to.x - from.x;
  const steps = Math.max(4, Math.round(Math.abs(width) / 38));
  const arch = Math.abs(width) > 200 ? 150 : 0;
  context.beginPath();
  context.moveTo(from.x, from.y);
  for (let step = 1; step < steps; step++) {
    const share = step / steps;
    const jag = (step % 2 ? 1 : -1) * (6 + scatter(step + from.x) * 12);
    const y = from.y + (to.y - from.y) * share - Math.sin(share * Math.PI) * arch + jag;
    context.lineTo(from.x + width * share, y);
  }
  context.lineTo(to.x, to.y);
  context.strokeStyle = INK;
  context.lineWidth = 13;
  context.stroke();
  context.strokeStyle = colour;
  context.lineWidth = 7;
  context.stroke();
}

/** Water that spouts and falls. A negative `scale` sends it to the left. */
function drawJet({ context }: Brush, x: number, y: number, scale: number, now: number): void {
  const size = Math.abs(scale);
  context.fillStyle = "#6fdcffb0";
  context.beginPath();
  context.moveTo(x, y - 10 * size);
  context.quadraticCurveTo(x + 100 * scale, y - 20 * size, x + 112 * scale, y + 250 * size);
  context.quadraticCurveTo(x + 84 * scale, y + 280 * size, x + 56 * scale, y + 250 * size);
  context.quadraticCurveTo(x + 56 * scale, y + 30 * size, x, y + 12 * size);
  context.fill();
  context.fillStyle = FOAM;
  context.beginPath();
  for (let drop = 0; drop < DROPS; drop++) {
    const share = (now / 38 + drop / DROPS) % 1;
    const dropX = x + Math.sqrt(share) * (60 + scatter(drop) * 70) * scale;
    const dropY = y + share * share * 350 * size;
    context.moveTo(dropX, dropY);
    context.arc(dropX, dropY, (6 + scatter(drop + 20) * 6) * size, 0, TAU);
  }
  context.fill();
}
