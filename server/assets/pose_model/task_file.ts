import { createRequire } from "node:module";
import { unzipSync, zipSync } from "fflate";
import { withInputMetadata } from "./input_metadata.ts";
import { type Cut, prune } from "./prune.ts";

/** A `.task` file is a zip of these two networks. */
const DETECTOR = "pose_detector.tflite";
const LANDMARKER = "pose_landmarks_detector.tflite";

/** A fixed date gives every server the same bytes, and so browsers one address to cache. */
const ZIP_DATE = new Date(2020, 0, 1);

/**
 * The landmark network also paints a mask of the person, 256 pixels each way, whether or not one is
 * asked for. No landmark depends on it. MediaPipe counts the outputs, so a small one takes its place.
 */
const MASK: Cut = { output: 282, standIn: 266 };

function readWeights(name: string): Promise<Uint8Array> {
  return Deno.readFile(createRequire(import.meta.url).resolve(`@mediapipe/pose/${name}`));
}

/**
 * tasks-vision ships no model, so one is made from the weights in Google's older package.
 * `withMask` leaves the networks as Google has them, for comparison.
 */
export async function assembleTask({ withMask = false } = {}): Promise<Uint8Array<ArrayBuffer>> {
  const detector = await readWeights("pose_solution_packed_assets.data");
  const whole = await readWeights("pose_landmark_lite.tflite");
  const landmarker = withMask ? whole : prune(whole, MASK);
  const networks = {
    [DETECTOR]: withInputMetadata(detector, { mean: 127.5, deviation: 127.5 }),
    [LANDMARKER]: withInputMetadata(landmarker, { mean: 0, deviation: 255 }),
  };
  return new Uint8Array(zipSync(networks, { level: 0, mtime: ZIP_DATE }));
}

function isNetwork(bytes: Uint8Array): boolean {
  return new TextDecoder().decode(bytes.subarray(4, 8)) === "TFL3";
}

function readNetworks(zip: Uint8Array): Record<string, Uint8Array> | null {
  try {
    return unzipSync(zip, { filter: ({ name }) => name === DETECTOR || name === LANDMARKER });
  } catch {
    return null;
  }
}

/** Why these bytes are not a Pose Landmarker's `.task` file, or null if they are one. */
export function taskFault(bytes: Uint8Array): string | null {
  if (isNetwork(bytes)) return "it is a single .tflite network";
  // Google's files start with zeros, which align the networks. A zip's offsets may or may not count them.
  const files = readNetworks(bytes) ?? readNetworks(bytes.subarray(bytes.findIndex(Boolean)));
  if (files === null) return "it is not a whole zip archive";
  for (const name of [DETECTOR, LANDMARKER]) {
    if (!(name in files)) return `it holds no ${name}`;
    if (!isNetwork(files[name])) return `its ${name} is not a TensorFlow Lite network`;
  }
  return null;
}
