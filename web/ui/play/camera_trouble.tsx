import type { JSX } from "preact";
import type { Session } from "../../session/session.ts";
import { CameraRemedy, PROBLEMS } from "../components/camera_problem.tsx";
import { Dialog } from "../components/dialog.tsx";
import { Icon } from "../components/icon.tsx";

/** Why the camera does not work, what mends it, and the way round it. Closing it changes nothing. */
export function CameraTrouble({ session }: { session: Session }): JSX.Element | null {
  const problem = session.camera.problem.value;
  if (!problem || session.dialog.value !== "camera") return null;
  const [first, ...others] = session.seats.value;
  const playWithout = (): void => session.switchTo("hands");
  return (
    <Dialog
      title={PROBLEMS[problem.kind].title}
      onClose={() => session.dialog.value = undefined}
    >
      <div class="stack">
        <CameraRemedy kind={problem.kind} />
        <button type="button" class="primary" data-first onClick={() => session.camera.retry()}>
          Try again
        </button>
        <button type="button" onClick={playWithout}>
          <Icon name="pointer" />Play without camera
        </button>
        {others.length > 0 && (
          <p class="soft small">
            Without it, only <bdi translate={false}>{first.name}</bdi> plays.
          </p>
        )}
        <p class="soft small">{problem.message}</p>
      </div>
    </Dialog>
  );
}
