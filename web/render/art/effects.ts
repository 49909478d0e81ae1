import { clamp } from "../../../shared/physics/clamp.ts";
import { ARENA_HEIGHT, ARENA_WIDTH } from "../../../shared/world/arena.ts";
import type { Brush } from "../canvas/brush.ts";
import { easeOut, easePop, TAU } from "../canvas/easing.ts";
import { letteringWidth } from "../canvas/lettering.ts";
import { GOLD, PAPER, PLAYER_STYLES } from "../canvas/palette.ts";
import { HUD_BOTTOM, TAG_ROW_TOP } from "./reserved_rows.ts";

type Shape = "spark" | "ring" | "flash" | "confetti" | "text";

/** The oldest particle makes way for a new one, so a busy frame costs no more than this. */
const MAX_PARTICLES = 320;
/** Particles in the air that make a flurry. */
const FLURRY = 30;
const CALL_OUT_SECONDS = 1.1;
/** Units. Under the score, and over the heads of all but a jumping player. */
const CALL_OUT_Y = 255;
const SHAKE_SECONDS = 0.3;

class Particle {
  shape: Shape = "spark";
  x = 0;
  y = 0;
  vx = 0;
  vy = 0;
  size = 0;
  age = 0;
  life = 0;
  colour = PAPER;
  text = "";
}

/** Short-lived decoration that never touches the world. Places and sizes are in units. */
export class Effects {
  /** With reduced motion nothing flies or shakes: things appear in place and fade. */
  calm = false;
  /** A struggling device makes fewer sparks and less confetti, and few at all in a flurry. */
  frugal = false;
  #alive = 0;
  readonly #particles = Array.from({ length: MAX_PARTICLES }, () => new Particle());
  readonly #callOut = new Particle();
  #next = 0;
  #shake = 0;
  #shakeLeft = 0;

  /** Sparks that fly out from a point: every way, or in a fan about a unit direction. */
  sparks(x: number, y: number, colour: string, count = 10, speed = 700, dx = 0, dy = 0): void {
    this.#add("flash", x, y, 60 + count * 4, 0.22, colour);
    count = this.#affordable(count);
    for (let index = 0; index < count; index++) {
      const tint = index % 3 === 0 ? PAPER : colour;
      const spark = this.#add("spark", x, y, 5 + Math.random() * 4, 0.35 + Math.random() / 4, tint);
      const angle = (index + Math.random()) / count * TAU;
      const pace = speed * (0.6 + Math.random() * 0.6);
      spark.vx = (Math.cos(angle) + dx * 0.7) * pace;
      spark.vy = (Math.sin(angle) + dy * 0.7) * pace;
      spark.x += spark.vx * 0.05;
      spark.y += spark.vy * 0.05;
    }
  }

  /** A ring that widens to `radius` and fades. */
  ring(x: number, y: number, colour: string, radius = 110): void {
    this.#add("ring", x, y, radius, 0.35, colour);
  }

  /** A word or number, such as "+10", that floats up from where it was earned. */
  popText(text: string, x: number, y: number, colour = GOLD, size = 44, seconds = 0.8): void {
    const label = this.#add("text", x, y, size, seconds, colour);
    label.text = text;
    label.vy = this.calm ? 0 : -260;
  }

  /** A few large words for everybody. They replace the last ones. */
  callOut(text: string, colour = GOLD): void {
    Object.assign(this.#callOut, { text, colour, age: 0, life: CALL_OUT_SECONDS });
  }

  /** Confetti thrown up from a point, or with no point from both bottom corners. */
  confetti(count = 120, x?: number, y = ARENA_HEIGHT): void {
    count = this.#affordable(count);
    for (let index = 0; index < count; index++) {
      const { colour } = PLAYER_STYLES[index % PLAYER_STYLES.length];
      const side = Math.random() < 0.5 ? 1 : -1;
      const fromX = x ?? (side > 0 ? 0 : ARENA_WIDTH);
      const size = 7 + Math.random() * 5;
      const piece = this.#add("confetti", fromX, y, size, 1.6 + Math.random() * 1.4, colour);
      const power = x === undefined ? 2900 : 900;
      piece.vx = side * power * Math.random();
      piece.vy = -power * (0.3 + Math.random() * 0.75);
    }
  }

  /** Jolts the arena by up to `units`. For a loss; never for a hit, which must stay easy to aim. */
  shake(units = 10): void {
    if (this.calm) return;
    this.#shake = units;
    this.#shakeLeft = SHAKE_SECONDS;
  }

  /** Units by which the arena is jolted sideways just now. */
  get jolt(): number {
    return this.#shake * this.#shakeLeft / SHAKE_SECONDS * Math.sin(this.#shakeLeft * 70);
  }

  clear(): void {
    for (const particle of this.#particles) particle.life = 0;
    this.#callOut.life = this.#shakeLeft = 0;
  }

  advance(seconds: number): void {
    this.#shakeLeft = Math.max(0, this.#shakeLeft - seconds);
    this.#callOut.age += seconds;
    const sparkDrag = Math.exp(-6 * seconds);
    const airDrag = Math.exp(-2.2 * seconds);
    this.#alive = 0;
    for (let index = 0; index < MAX_PARTICLES; index++) {
      const particle = this.#particles[index];
      if (particle.age >= particle.life) continue;
      this.#alive++;
      const drag = particle.shape === "spark" ? sparkDrag : airDrag;
      particle.age += seconds;
      particle.vx *= drag;
      particle.vy = particle.vy * drag + (particle.shape === "confetti" ? 640 * seconds : 0);
      particle.x += particle.vx * seconds;
      particle.y += particle.vy * seconds;
    }
  }

  /** `zoom` enlarges text, for a small screen. */
  draw(brush: Brush, zoom: number): void {
    for (let index = 0; index < MAX_PARTICLES; index++) {
      const particle = this.#particles[index];
      if (particle.age < particle.life) this.#drawParticle(brush, particle, zoom);
    }
    brush.context.globalAlpha = 1;
  }

  /** Apart from the rest, so that it can go behind the balls. */
  drawCallOut(brush: Brush): void {
    const { text, colour, age, life } = this.#callOut;
    if (age < life) {
      brush.context.globalAlpha = Math.min(1, (life - age) * 5);
      brush.text(text, ARENA_WIDTH / 2, CALL_OUT_Y, 104 * this.#pop(age), colour);
    }
    brush.context.globalAlpha = 1;
  }

  #drawParticle(brush: Brush, particle: Particle, zoom: number): void {
    const { x, y, vx, vy, size, age, life, colour } = particle;
    const left = 1 - age / life;
    brush.context.globalAlpha = Math.min(1, left * 3);
    switch (particle.shape) {
      case "spark":
        return brush.capsule(x, y, x - vx * 0.035, y - vy * 0.035, size * left + 1, colour);
      case "flash":
        return brush.glow(x, y, size, colour, left * 0.8);
      case "ring": {
        const spread = this.calm ? 0.7 : 0.3 + 0.7 * easeOut(1 - left);
        brush.context.globalAlpha = left;
        return brush.ring(x, y, size * spread, 4 + 12 * left, colour);
      }
      case "text":
        return this.#drawLabel(brush, particle, size * zoom * this.#pop(age));
      case "confetti": {
        const turn = age * size + life * 100;
        const dx = Math.cos(turn) * size;
        const dy = Math.sin(turn * 0.7) * size;
        return brush.capsule(x - dx, y - dy, x + dx, y + dy, size * 0.55, colour);
      }
    }
  }

  /** It stays inside the arena, and off the score and the name tags. */
  #drawLabel(brush: Brush, { text, x, y, colour }: Particle, size: number): void {
    const margin = letteringWidth(text, size) / 2 + size / 4;
    const inX = clamp(x, margin, ARENA_WIDTH - margin);
    const inY = clamp(y, HUD_BOTTOM + size * 0.6, TAG_ROW_TOP - size * 0.6);
    brush.text(text, inX, inY, size, colour);
  }

  #affordable(count: number): number {
    if (this.calm) return 0;
    return this.frugal ? Math.ceil(count / (this.#alive > FLURRY ? 8 : 3)) : count;
  }

  #pop(age: number): number {
    return this.calm ? 1 : easePop(0.25 + age * 4);
  }

  #add(shape: Shape, x: number, y: number, size: number, life: number, colour: string): Particle {
    const particle = this.#particles[this.#next];
    this.#next = (this.#next + 1) % MAX_PARTICLES;
    particle.shape = shape;
    particle.x = x;
    particle.y = y;
    particle.size = size;
    particle.life = life;
    particle.colour = colour;
    particle.vx = particle.vy = particle.age = 0;
    return particle;
  }
}
