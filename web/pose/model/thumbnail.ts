import { clamp } from "../../../shared/physics/clamp.ts";
import type { Colour } from "../crowd/eyes.ts";
import { createContext2d, fitCanvas } from "./canvas.ts";

/** Pixels each way. A far player's chest still covers several, and reading them back is cheap. */
const SIDE = 96;

/** The sum of red, green and blue above which a pixel is burnt out. A white wall stays below it. */
const BURNT_OUT = 735;

export interface Light {
  /** 0 for a black picture, 1 for a white one. */
  readonly brightness: number;
  /** The share of the picture that is burnt out, as by a window, a lamp or the sky. */
  readonly glare: number;
}

/** A small copy of the frame, for its colours. It is made only when they are asked for. */
export class Thumbnail {
  readonly #context = createContext2d({ willReadFrequently: true });
  #frame: ImageBitmap | null = null;
  #pixels: Uint8ClampedArray = new Uint8ClampedArray();

  #read(frame: ImageBitmap): Uint8ClampedArray {
    if (frame !== this.#frame) {
      fitCanvas(this.#context, SIDE, SIDE);
      this.#context.drawImage(frame, 0, 0, SIDE, SIDE);
      this.#pixels = this.#context.getImageData(0, 0, SIDE, SIDE).data;
      this.#frame = frame;
    }
    return this.#pixels;
  }

  /** At a share of the way across the frame, and down it. */
  colourAt(frame: ImageBitmap, across: number, down: number): Colour {
    const pixels = this.#read(frame);
    const cell = (share: number): number => clamp(Math.floor(share * SIDE), 0, SIDE - 1);
    const at = 4 * (cell(down) * SIDE + cell(across));
    return [pixels[at], pixels[at + 1], pixels[at + 2]];
  }

  light(frame: ImageBitmap): Light {
    const pixels = this.#read(frame);
    let [sum, burnt] = [0, 0];
    for (let at = 0; at < pixels.length; at += 4) {
      const value = pixels[at] + pixels[at + 1] + pixels[at + 2];
      sum += value;
      if (value > BURNT_OUT) burnt++;
    }
    return { brightness: sum / (SIDE * SIDE * 3 * 255), glare: burnt / (SIDE * SIDE) };
  }
}
