import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";

import { hintText } from "../../../language/phrases.ts";
import type { Session } from "../../../session/session.ts";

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
    text: hint ? hintText(hint) : undefined,
    aside: camera.seesSomeone.value && !cameraOnly.value && (read.value || inRound),
  };
}
