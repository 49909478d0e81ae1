import { signal } from "@preact/signals";

/** Pixels along the longer side, at most. Enough for a message to a friend. */
const MAX_SIDE = 1280;

/** A whole party's rounds: a player who stands two metres away saves nothing until it is over. */
const MAX_PHOTOS = 4;

/** A photo from each of the last rounds. They live in this page's memory, and are sent nowhere. */
export class ActionPhoto {
  /** `blob:` addresses, the newest first. */
  readonly urls = signal<readonly string[]>([]);
  #negative: HTMLCanvasElement | undefined;

  /** Copies the camera's picture, mirrored as the arena is. Encoding waits until play is over. */
  take(picture: HTMLVideoElement | HTMLCanvasElement): HTMLCanvasElement | undefined {
    const [width, height] = picture instanceof HTMLVideoElement
      ? [picture.videoWidth, picture.videoHeight]
      : [picture.width, picture.height];
    if (width === 0) return;
    const scale = Math.min(1, MAX_SIDE / Math.max(width, height));
    const negative = this.#negative ??= document.createElement("canvas");
    negative.width = width * scale;
    negative.height = height * scale;
    const context = negative.getContext("2d")!;
    context.setTransform(-scale, 0, 0, scale, negative.width, 0);
    context.drawImage(picture, 0, 0);
    return negative;
  }

  /** Keeps the round's last picture, if one was taken. */
  develop(): void {
    this.#negative?.toBlob((blob) => {
      if (blob) this.#keep([URL.createObjectURL(blob), ...this.urls.peek()], MAX_PHOTOS);
    }, "image/jpeg");
    this.#negative = undefined;
  }

  discard(): void {
    this.#keep(this.urls.peek(), 0);
  }

  #keep(urls: readonly string[], count: number): void {
    for (const url of urls.slice(count)) URL.revokeObjectURL(url);
    this.urls.value = urls.slice(0, count);
  }
}
