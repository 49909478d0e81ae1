import type { Size } from "../landmarks.ts";
import { type Context2d, createContext2d, fitCanvas } from "../model/canvas.ts";
import { BT601, BT709, halve } from "./halve.ts";

/** One frame of the camera's, upright. */
export interface Shot {
  readonly stampMs: number;
  readonly size: Size;
  /** At half its size, unless that was not to be needed. */
  half(): ImageData | undefined;
  /** For the model, and the caller's to close: at half its size if that is allowed and quicker. */
  bitmap(mayHalve: boolean): Promise<ImageBitmap>;
  close(): void;
}

let context: Context2d | undefined;
let planes = new Uint8Array();

/** Takes over the bitmap. */
export function shotOfBitmap(bitmap: ImageBitmap, stampMs: number): Shot {
  const { width, height } = bitmap;
  return {
    stampMs,
    size: { width, height },
    half(): ImageData {
      context ??= createContext2d({ alpha: false, willReadFrequently: true });
      fitCanvas(context, width + 1 >> 1, height + 1 >> 1);
      context.drawImage(bitmap, 0, 0, width / 2, height / 2);
      return context.getImageData(0, 0, context.canvas.width, context.canvas.height);
    },
    bitmap: () => createImageBitmap(bitmap),
    close: () => bitmap.close(),
  };
}

/** Takes over the frame. Its planes are read only if its half `isNeeded`. One call at a time. */
export async function shotOfFrame(frame: VideoFrame, isNeeded: boolean): Promise<Shot> {
  if (!isNeeded) return shotOfVideo(frame);
  try {
    const shot = isPlain(frame) && await shotOfPlanes(frame).catch(() => undefined);
    return shot || shotOfBitmap(await uprightCopy(frame), frame.timestamp / 1000);
  } finally {
    frame.close();
  }
}

function shotOfVideo(frame: VideoFrame, half?: ImageData): Shot {
  return {
    stampMs: frame.timestamp / 1000,
    size: { width: frame.displayWidth, height: frame.displayHeight },
    half: () => half,
    bitmap: (mayHalve) => mayHalve && half ? createImageBitmap(half) : uprightCopy(frame),
    close: () => frame.close(),
  };
}

async function shotOfPlanes(frame: VideoFrame): Promise<Shot> {
  const { displayWidth: codedWidth, displayHeight: codedHeight, timestamp, colorSpace } = frame;
  const size = frame.allocationSize();
  if (planes.length !== size) planes = new Uint8Array(size);
  const layout = await frame.copyTo(planes);
  const { matrix, fullRange } = colorSpace;
  const mix = { ...matrix === "bt709" ? BT709 : BT601, isFullRange: fullRange === true };
  const half = new ImageData(codedWidth / 2, codedHeight / 2);
  halve(planes, layout, mix, half.data, half.width);
  // A camera has few buffers, and sends nothing while they are held. So the model gets a copy.
  const shape = { format: frame.format!, codedWidth, codedHeight, layout };
  const copy = new VideoFrame(planes, { ...shape, timestamp, colorSpace: colorSpace.toJSON() });
  return shotOfVideo(copy, half);
}

/** With no GPU compositing, Chromium squashes a rotated frame into its size before the rotation. */
function uprightCopy(frame: VideoFrame): Promise<ImageBitmap> {
  const size = { resizeWidth: frame.displayWidth, resizeHeight: frame.displayHeight };
  return createImageBitmap(frame, size);
}

/** Whether a frame is shown just as its planes lie, and they are of a kind that can be halved. */
function isPlain(frame: VideoFrame & { rotation?: number; flip?: boolean }): boolean {
  const { format, rotation, flip, visibleRect, displayWidth, displayHeight } = frame;
  return (format === "I420" || format === "NV12") && !rotation && !flip &&
    visibleRect?.width === displayWidth && visibleRect.height === displayHeight &&
    (displayWidth | displayHeight) % 2 === 0;
}
