/**
 * A camera's own brightness and colour planes, made into a picture of half the size. A browser turns
 * the whole frame into RGB before it scales it, which with no GPU takes longer.
 */

/** Where a plane starts among a frame's bytes, and the bytes from one of its rows to the next. */
export interface Plane {
  readonly offset: number;
  readonly stride: number;
}

/** How the planes mix into red, green and blue. */
export interface Mix {
  /** The shares of red and of blue in the brightness. */
  readonly red: number;
  readonly blue: number;
  /** Whether values run from 0 to 255, and not from 16 to 235 or 240. */
  readonly isFullRange: boolean;
}

export const BT601 = { red: 0.299, blue: 0.114 };
export const BT709 = { red: 0.2126, blue: 0.0722 };

/** The sums below are in whole numbers, with this many bits of fraction. */
const BITS = 12;

/**
 * Fills `pixels`, which are RGBA and `width` across, from a frame of twice the size. Its planes are
 * Y, U and V as in I420, or Y and then U and V in pairs as in NV12.
 */
export function halve(
  bytes: Uint8Array,
  [luma, first, second]: readonly Plane[],
  { red, blue, isFullRange }: Mix,
  pixels: Uint8ClampedArray,
  width: number,
): void {
  const black = isFullRange ? 0 : 4 * 16;
  const light = (1 << BITS) / 4 * (isFullRange ? 1 : 255 / 219) | 0;
  const colour = (2 << BITS) * (isFullRange ? 1 : 255 / 224);
  const redOfV = colour * (1 - red) | 0;
  const blueOfU = colour * (1 - blue) | 0;
  const greenOfV = redOfV * red / (1 - red - blue) | 0;
  const greenOfU = blueOfU * blue / (1 - red - blue) | 0;
  const step = second ? 1 : 2;
  const { stride } = luma;
  for (let row = 0, at = 0; at < pixels.length; row++) {
    let y = luma.offset + 2 * row * stride;
    let u = first.offset + row * first.stride;
    let v = second ? second.offset + row * second.stride : u + 1;
    for (const end = at + width * 4; at < end; at += 4, y += 2, u += step, v += step) {
      const sum = bytes[y] + bytes[y + 1] + bytes[y + stride] + bytes[y + stride + 1];
      const grey = Math.imul(sum - black, light) + (1 << BITS - 1);
      const bluer = bytes[u] - 128;
      const redder = bytes[v] - 128;
      pixels[at] = grey + Math.imul(redder, redOfV) >> BITS;
      pixels[at + 1] = grey - Math.imul(redder, greenOfV) - Math.imul(bluer, greenOfU) >> BITS;
      pixels[at + 2] = grey + Math.imul(bluer, blueOfU) >> BITS;
      pixels[at + 3] = 255;
    }
  }
}
