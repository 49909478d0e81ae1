/**
 * What would most help a camera to see one player. This name is all that leaves the device.
 * Left and right are the screen's.
 */
export const HINTS = [
  "too-dark",
  // The player is lost in front of a window or a lamp.
  "backlit",
  "too-close",
  "too-far",
  // The player is not in the picture.
  "nobody",
  "face-camera",
  "move-left",
  "move-right",
  // The head is cut off by the top of the picture, or the shoulders by its bottom.
  "tilt-up",
  "tilt-down",
  // The camera or the model has failed, and the device's own screen says why.
  "camera-off",
] as const;

export type Hint = (typeof HINTS)[number];
