import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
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

/** The camera's picture and one large hint. It gets out of the way once the player is seen well. */
export function Guide({ session }: { session: Session }): JSX.Element {
  const { tracker, progress, ready, seesSomeone, hint, problem } = session.camera;
  const frame = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const picture = tracker.value?.picture;
    if (picture) frame.current!.append(picture);
    return () => picture?.remove();
  }, [tracker.value]);

  const read = useSignal(false);
  useEffect(() => {
    if (!hint.value) return;
    read.value = false;
    const timer = setTimeout(() => read.value = true, READING_MS);
    return () => clearTimeout(timer);
  }, [hint.value]);

  const { demo } = session.route;
  const downloading = !ready.value && progress.value < 1;
  const settled = ready.value && !hint.value;
  // Whoever is seen, however badly, is playing, and needs to see the arena.
  const slim = seesSomeone.value && !session.cameraOnly.value &&
    (read.value || session.room.value!.phase === "playing");
  const classes = ["guide", settled && (demo ? "stand-in" : "settled"), slim && "slim"];

  function caption(): string {
    if (downloading) return "Getting the body tracker…";
    if (!ready.value) return demo ? "Waking the demo…" : "Waking the camera…";
    if (hint.value) return HINTS[hint.value];
    return demo ? "Demo camera" : "You’re in!";
  }

  return (
    <div class={classes.filter(Boolean).join(" ")} hidden={problem.value !== null}>
      <div ref={frame} class="guide-picture" aria-hidden="true" />
      <div class="stack">
        <p class="guide-hint" role="status">{caption()}</p>
        {downloading && <progress aria-label="Download" value={progress.value} />}
        {!ready.value && !demo && (
          <p class="soft">
            Allow the camera, prop this up, and step back.
          </p>
        )}
      </div>
    </div>
  );
}
