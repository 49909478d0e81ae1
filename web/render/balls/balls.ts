import { NONE } from "../../../shared/physics/ball.ts";
import { clamp } from "../../../shared/physics/clamp.ts";
import type { TickEvent } from "../../../shared/physics/scene.ts";
import { ARENA_WIDTH } from "../../../shared/world/arena.ts";
import type { DrawnBall } from "../../net/view.ts";
import type { Frame, GameArt } from "../art/game_art.ts";
import type { Brush } from "../canvas/brush.ts";
import { PLAYER_STYLES } from "../canvas/palette.ts";
import type { Sprite } from "../canvas/sprite.ts";
import { BALL_COLOUR, ballSprite } from "./ball_sprite.ts";
import { Trail } from "./trail.ts";

/** Ticks that a ball wobbles for after a bounce. */
const SQUASH_TICKS = 14;
/** A ball that is out of round by a smaller share is drawn round, which is many times cheaper. */
const LEAST_SQUASH = 0.06;

/** What is remembered of a ball between frames. */
class Memory {
  readonly trail = new Trail();
  placedAt = 0;
  hits = 0;
  squash = 0;
  squashAngle = 0;
  squashedAt = -Infinity;
  /** The number of the last frame that had this ball. */
  seenIn = 0;
}

/** Draws the balls with their trails and squash, and counts each one's hits. */
export class Balls {
  readonly #memories = new Map<number, Memory>();
  readonly #spare: Memory[] = [];
  #frameNumber = 0;

  readonly #forgetIfGone = (memory: Memory, id: number): void => {
    if (memory.seenIn === this.#frameNumber) return;
    this.#memories.delete(id);
    this.#spare.push(memory);
  };

  clear(): void {
    this.#memories.clear();
  }

  hitsOf(id: number): number {
    return this.#memories.get(id)?.hits ?? 0;
  }

  /** Call once a frame, before its events. */
  follow(balls: readonly DrawnBall[], time: number): void {
    this.#frameNumber++;
    for (const { ball, x, y } of balls) {
      let memory = this.#memories.get(ball.id);
      if (!memory || memory.placedAt !== ball.placedAt) {
        this.#memories.set(ball.id, memory ??= this.#spare.pop() ?? new Memory());
        memory.trail.clear();
        memory.placedAt = ball.placedAt;
        memory.hits = memory.squash = 0;
      }
      memory.seenIn = this.#frameNumber;
      memory.trail.extend(x, y, time);
    }
    if (this.#memories.size > balls.length) this.#memories.forEach(this.#forgetIfGone);
  }

  notice({ kind, id, nx, ny, value }: TickEvent, time: number): void {
    const memory = this.#memories.get(id);
    if (!memory || (kind !== "hit" && kind !== "bounce" && kind !== "collision")) return;
    if (kind === "hit") memory.hits++;
    memory.squash = clamp(value / 3500, 0, 0.34);
    memory.squashAngle = Math.atan2(ny, nx);
    memory.squashedAt = time;
  }

  draw(frame: Frame, art: GameArt): void {
    const { brush, view, calm } = frame;
    for (const drawn of view.balls) {
      const { ball, x, y } = drawn;
      const skin = art.ballSkin?.(ball, drawn);
      if (skin === null) continue;
      const colour = ball.lastSlot === NONE ? BALL_COLOUR : PLAYER_STYLES[ball.lastSlot].colour;
      const sprite = skin ?? ballSprite(colour)(Math.round(ball.radius));
      const memory = this.#memories.get(ball.id)!;
      if (!calm) memory.trail.draw(brush, ball.radius * 0.95, colour);
      if (y < 0) drawMarker(brush, x, -y, colour, frame.zoom);
      if (calm) brush.sprite(sprite, x, y);
      else drawSquashed(brush, sprite, drawn, memory, view.time);
    }
  }
}

function drawSquashed(
  brush: Brush,
  sprite: Sprite,
  { x, y }: DrawnBall,
  { squash, squashAngle, squashedAt }: Memory,
  time: number,
): void {
  const age = (time - squashedAt) / SQUASH_TICKS;
  const amount = age >= 0 && age < 1 ? squash * (1 - age) * Math.cos(age * 8) : 0;
  if (Math.abs(amount) < LEAST_SQUASH) return brush.sprite(sprite, x, y);
  // Flattens along the normal and bulges across it, with the skin left upright.
  const along = amount * Math.cos(squashAngle * 2);
  const shear = amount * Math.sin(squashAngle * 2);
  brush.context.save();
  brush.context.imageSmoothingEnabled = true;
  brush.context.transform(1 - along, -shear, -shear, 1 + along, x, y);
  brush.sprite(sprite, 0, 0);
  brush.context.restore();
}

/** Points at a ball that is `height` units above the arena, and grows as it comes back. */
function drawMarker(brush: Brush, x: number, height: number, colour: string, zoom: number): void {
  const size = zoom * (24 - clamp(height / 60, 0, 10));
  const inside = clamp(x, 40, ARENA_WIDTH - 40);
  brush.capsule(inside - size, 16 + size, inside, 16, 6 * zoom, colour);
  brush.capsule(inside + size, 16 + size, inside, 16, 6 * zoom, colour);
}
