import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import type { Hint } from "../../pose/hints.ts";
import type { Session } from "../../session/session.ts";

const HINTS: Record<Hint, string> = {
  "too-dark": "Too dark: turn on a light",
  "too-close": "Too close: step back",
  "too-far": "Too far: come closer",
  "nobody": "Step into the picture",
  "someone-missing": "Everyone into the picture",
  "move-left": "← Move left",
  "move-right": "Move right →",
  "tilt-up": "Tilt the camera up",
  "tilt-down": "Tilt the camera down",
};

/** Milliseconds for which a hint is large. */
const READING_MS = 4000;

export interface FramingHint {
  /** What the player should do to be seen well, if anything. */
  readonly text: string | undefined;
  /** It belongs in the caption. Whoever is seen, however badly, needs to see the arena. */
  readonly aside: boolean;
}

export function useFramingHint({ camera, cameraOnly, room }: Session): FramingHint {
  const hint = camera.hint.value;
  const read = useSignal(false);
  useEffect(() => {
    if (!hint) return;
    read.value = false;
    const timer = setTimeout(() => read.value = true, READING_MS);
    return () => clearTimeout(timer);
  }, [hint]);
  const inRound = room.value!.phase === "playing" || room.value!.phase === "countdown";
  return {
    text: hint ? HINTS[hint] : undefined,
    aside: camera.seesSomeone.value && !cameraOnly.value && (read.value || inRound),
  };
}
