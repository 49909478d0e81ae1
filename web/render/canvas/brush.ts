import { TAU } from "./easing.ts";
import { letteringSprite, letteringWidth } from "./lettering.ts";
import { EMBLEM_SIZE, PAPER, PLAYER_STYLES } from "./palette.ts";
import { cached, type Context, paintGlow, type Sprite } from "./sprite.ts";
import { SpriteCache } from "./sprite_cache.ts";

/** A glow has no edge, so its radius is rounded to a power of this, and then never scaled. */
const GLOW_STEP = 1.15;

/** Text is cached at sizes this far apart and scaled down, so that it may grow and shrink. */
const TEXT_SIZE_STEP = 1.5;

/** Units. The arena's width, less a margin at each side. */
export const TEXT_ROOM = 1700;

const glowSprite = cached((colour: string) =>
  cached((step: number): Sprite => ({
    width: GLOW_STEP ** step * 2,
    height: GLOW_STEP ** step * 2,
    paint: (context) => paintGlow(context, 0, 0, GLOW_STEP ** step, colour, 1),
  }))
);

const emblemPath = cached((slot: number) => new Path2D(PLAYER_STYLES[slot].emblem));

/** Units. Emblems are painted at this size, which is the largest that is drawn. */
const PAINTED_EMBLEM = 52;

const emblemSprite = cached((slot: number) =>
  cached((colour: string): Sprite => ({
    width: PAINTED_EMBLEM + 4,
    height: PAINTED_EMBLEM + 4,
    paint: (context) => paintEmblem(context, slot, 0, 0, PAINTED_EMBLEM, colour),
  }))
);

function isNumber(text: string): boolean {
  return /^[\d:/]+$/.test(text);
}

/** Fills a slot's emblem, `size` across and centred on a point. */
export function paintEmblem(
  context: Context,
  slot: number,
  x: number,
  y: number,
  size: number,
  colour: string,
): void {
  context.save();
  context.translate(x - size / 2, y - size / 2);
  context.scale(size / EMBLEM_SIZE, size / EMBLEM_SIZE);
  context.fillStyle = colour;
  context.fill(emblemPath(slot));
  context.restore();
}

/** Draws in arena units, by the means that are cheap enough for every frame. Colours: `#rrggbb`. */
export class Brush {
  /**
   * For anything else. Put back its transform and `globalAlpha`; line ends and joins are round.
   * Image smoothing is off, which makes exact copies faster: turn it on with any new scale.
   */
  readonly context: Context;
  /** The device is struggling: leave out whatever nobody plays by. */
  frugal = false;
  #sprites = new SpriteCache(1);

  constructor(context: Context) {
    this.context = context;
  }

  /** Sprites are painted again, as they are needed, whenever this changes. */
  setResolution(pixelsPerUnit: number): void {
    if (pixelsPerUnit === this.#sprites.pixelsPerUnit) return;
    this.#sprites = new SpriteCache(pixelsPerUnit);
  }

  /**
   * Copies a sprite, centred on a point. `angle` is in radians; a negative `scaleX` mirrors. Upright
   * and at a steady scale, it is copied to whole pixels, which is much the fastest.
   */
  sprite(sprite: Sprite, x: number, y: number, scale = 1, angle = 0, scaleX = scale): void {
    const { context } = this;
    const exact = angle === 0 && scaleX === scale ? this.#sprites.exact(sprite, scale) : undefined;
    if (exact) {
      const { width, height } = exact;
      const pixel = 1 / this.#sprites.pixelsPerUnit;
      const left = Math.round(x / pixel - width / 2) * pixel;
      const top = Math.round(y / pixel - height / 2) * pixel;
      context.drawImage(exact, left, top, width * pixel, height * pixel);
      return;
    }
    const image = this.#sprites.natural(sprite);
    const width = sprite.width * Math.abs(scaleX);
    const height = sprite.height * scale;
    const cos = Math.cos(angle);
    const sin = Math.sin(angle);
    const side = scaleX < 0 ? -1 : 1;
    context.save();
    context.imageSmoothingEnabled = true;
    context.transform(cos * side, sin * side, -sin, cos, x, y);
    context.drawImage(image, -width / 2, -height / 2, width, height);
    context.restore();
  }

  /** A soft light. Its cost grows with its area. */
  glow(x: number, y: number, radius: number, colour: string, opacity = 0.5): void {
    const before = this.context.globalAlpha;
    this.context.globalAlpha = before * opacity;
    const step = Math.round(Math.log(Math.max(radius, 1)) / Math.log(GLOW_STEP));
    this.sprite(glowSprite(colour)(step), x, y);
    this.context.globalAlpha = before;
  }

  disc(x: number, y: number, radius: number, colour: string): void {
    const { context } = this;
    context.fillStyle = colour;
    context.beginPath();
    context.arc(x, y, Math.max(radius, 0), 0, TAU);
    context.fill();
  }

  /** A circle's outline, or `share` of it, clockwise from the top. */
  ring(x: number, y: number, radius: number, width: number, colour: string, share = 1): void {
    const { context } = this;
    context.strokeStyle = colour;
    context.lineWidth = width;
    context.beginPath();
    context.arc(x, y, Math.max(radius, 0), -TAU / 4, TAU * (share - 0.25));
    context.stroke();
  }

  capsule(x1: number, y1: number, x2: number, y2: number, radius: number, colour: string): void {
    const { context } = this;
    context.strokeStyle = colour;
    context.lineWidth = radius * 2;
    context.beginPath();
    context.moveTo(x1, y1);
    // Browsers leave out a line of no length, round ends and all.
    context.lineTo(x2 + 0.01, y2);
    context.stroke();
  }

  /** A filled box with round corners, centred on a point. */
  box(x: number, y: number, width: number, height: number, corner: number, colour: string): void {
    const { context } = this;
    context.fillStyle = colour;
    context.beginPath();
    context.roundRect(x - width / 2, y - height / 2, width, height, corner);
    context.fill();
  }

  emblem(slot: number, x: number, y: number, size: number, colour: string): void {
    this.sprite(emblemSprite(slot)(colour), x, y, size / PAINTED_EMBLEM);
  }

  /** Outlined capitals, `size` high and centred on `y`. Words wider than `room` shrink to fit. */
  text(
    text: string,
    x: number,
    y: number,
    size: number,
    colour: string = PAPER,
    align: "left" | "centre" | "right" = "centre",
    room = TEXT_ROOM,
  ): void {
    if (!isNumber(text)) size = Math.min(size, room / letteringWidth(text, 1));
    if (size < 1) return;
    let cachedSize = 32;
    while (cachedSize < size) cachedSize *= TEXT_SIZE_STEP;
    const spriteOf = letteringSprite(cachedSize)(colour);
    const scale = size / cachedSize;
    const before = align === "centre" ? 0.5 : align === "left" ? 0 : 1;
    if (!isNumber(text)) {
      return this.sprite(spriteOf(text), x + (0.5 - before) * letteringWidth(text, size), y, scale);
    }
    // A score is new several times a second, and painting it would make each of those frames late.
    let width = 0;
    for (let at = 0; at < text.length; at++) width += letteringWidth(text[at], size);
    for (let at = 0, left = x - before * width; at < text.length; at++) {
      const own = letteringWidth(text[at], size);
      this.sprite(spriteOf(text[at]), left + own / 2, y, scale);
      left += own;
    }
  }
}
