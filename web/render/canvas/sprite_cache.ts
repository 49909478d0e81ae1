import { type Painting, paintSprite, type Sprite } from "./sprite.ts";

/** Sizes that one sprite is kept at. Any other is scaled from its natural size. */
const MAX_SIZES = 6;
/** A size earns a painting of its own once it is asked for this often, as a growing one never is. */
const USES_TO_PAINT = 6;

interface Size {
  scale: number;
  uses: number;
  painting: Painting | undefined;
}

/**
 * Keeps each sprite painted at the very sizes that it is drawn at. With no GPU, copying pixel for
 * pixel is many times faster than scaling, and it is sharper everywhere.
 */
export class SpriteCache {
  readonly pixelsPerUnit: number;
  /** The first size of each is the natural one. */
  readonly #sizes = new WeakMap<Sprite, Size[]>();

  constructor(pixelsPerUnit: number) {
    this.pixelsPerUnit = pixelsPerUnit;
  }

  natural(sprite: Sprite): Painting {
    return this.#sizesOf(sprite)[0].painting ??= paintSprite(sprite, this.pixelsPerUnit);
  }

  /** The sprite painted at exactly this scale, if that is worth having. */
  exact(sprite: Sprite, scale: number): Painting | undefined {
    if (scale === 1) return this.natural(sprite);
    const sizes = this.#sizesOf(sprite);
    let rarest: Size | undefined;
    for (let index = 1; index < sizes.length; index++) {
      const size = sizes[index];
      if (size.scale === scale) {
        if (++size.uses < USES_TO_PAINT) return undefined;
        return size.painting ??= paintSprite(sprite, this.pixelsPerUnit * scale);
      }
      if (!size.painting && size.uses <= (rarest?.uses ?? Infinity)) rarest = size;
    }
    if (sizes.length < MAX_SIZES) sizes.push({ scale, uses: 1, painting: undefined });
    else if (rarest) {
      rarest.scale = scale;
      rarest.uses = 1;
    }
    return undefined;
  }

  #sizesOf(sprite: Sprite): Size[] {
    let sizes = this.#sizes.get(sprite);
    if (!sizes) this.#sizes.set(sprite, sizes = [{ scale: 1, uses: 0, painting: undefined }]);
    return sizes;
  }
}
