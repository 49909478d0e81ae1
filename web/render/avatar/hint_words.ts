import type { Hint } from "../../../shared/body/hints.ts";

/** What each hint says, in a lane and on the camera's own screen. */
export const HINT_WORDS: Record<Hint, string> = {
  "too-dark": "Too dark: turn on a light",
  "backlit": "The light is behind you",
  "too-close": "Too close: step back",
  "too-far": "Too far: come closer",
  "nobody": "Step into the picture",
  "face-camera": "Face the camera",
  "move-left": "Move left",
  "move-right": "Move right",
  "tilt-up": "Tilt the camera up",
  "tilt-down": "Tilt the camera down",
  "camera-off": "Check your camera",
};
