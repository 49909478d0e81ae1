import { DANCE_PICTURE, dancerAt } from "../drawn/dance.ts";
import { paintPeople } from "../drawn/paint.ts";
import { drawnJoints } from "../drawn/person.ts";
import { distance, LEFT } from "../landmarks.ts";
import { type Context2d, fitCanvas } from "./canvas.ts";
import type { Landmarker } from "./landmarker.ts";

/** How a delegate did on a drawn figure whose joints are known. */
export interface DelegateProbe {
  /** Milliseconds a frame, once warm. */
  readonly frameMs: number;
  readonly correct: boolean;
}

/** The first frames also compile shaders and search the whole picture, so they are not timed. */
const WARM_UP_FRAMES = 2;
const TIMED_FRAMES = 3;

/** Milliseconds a frame at which a delegate is of no use, and is not tried further. */
const HOPELESS_MS = 400;

/** Arm spans. A working model is several times closer than this. */
const TOLERANCE = 0.1;

/** Times the model and checks its answers, and leaves it following nobody. */
export function probeDelegate(landmarker: Landmarker, context: Context2d): DelegateProbe {
  const window = { x: 0, y: 0, ...DANCE_PICTURE };
  const person = dancerAt(0);
  const { wrist } = drawnJoints(person, "left");
  fitCanvas(context, window.width, window.height);
  paintPeople(context, [person]);
  let frameMs = Infinity;
  let correct = true;
  for (let frame = 0; frame < WARM_UP_FRAMES + TIMED_FRAMES && correct; frame++) {
    const started = performance.now();
    const found = landmarker.find(context.canvas, window, 0);
    correct = found !== null && distance(found[LEFT.wrist], wrist) < TOLERANCE * person.span;
    if (frame < WARM_UP_FRAMES) continue;
    frameMs = Math.min(frameMs, performance.now() - started);
    if (frameMs > HOPELESS_MS) break;
  }
  paintPeople(context, []);
  landmarker.find(context.canvas, window, 0);
  return { frameMs, correct };
}
