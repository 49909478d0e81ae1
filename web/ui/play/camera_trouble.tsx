import type { JSX } from "preact";
import type { Session } from "../../session/session.ts";
import { CameraRemedy, PROBLEMS } from "../components/camera_problem.tsx";
import { Dialog } from "../components/dialog.tsx";
import { Icon } from "../components/icon.tsx";

/** Why the camera does not work, what mends it, and the way round it. */
export function CameraTrouble({ session }: { session: Session }): JSX.Element | null {
  const problem = session.camera.problem.value;
  if (!problem) return null;
  const playWithout = (): void => session.switchTo("hands");
  return (
    <Dialog title={PROBLEMS[problem.kind].title} onClose={playWithout}>
      <div class="stack">
        <CameraRemedy kind={problem.kind} />
        <button type="button" class="primary" data-first onClick={() => session.camera.retry()}>
          Try again
        </button>
        <button type="button" onClick={playWithout}>
          <Icon name="pointer" />Play without camera
        </button>
        <p class="soft small">{problem.message}</p>
      </div>
    </Dialog>
  );
}
