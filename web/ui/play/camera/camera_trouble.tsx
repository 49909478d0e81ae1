import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { t } from "../../../language/messages.ts";
import type { Problem, ProblemKind } from "../../../pose/problem.ts";
import type { Session } from "../../../session/session.ts";
import { CameraRemedy } from "../../components/camera_problem.tsx";
import { Dialog } from "../../components/dialog.tsx";
import { Icon } from "../../components/icon.tsx";
import { rich } from "../../components/rich.tsx";
import { PhoneCamera } from "./phone_camera.tsx";

/** What another device's camera gets round. */
const FOR_A_PHONE: readonly ProblemKind[] = [
  "camera-busy",
  "no-camera",
  "camera-lost",
  "denied",
  "no-webgl",
  "model",
];

/** Why the camera does not work, what mends it, and the way round it. Closing it changes nothing. */
export function CameraTrouble({ session }: { session: Session }): JSX.Element | null {
  const problem = session.camera.problem.value;
  if (!problem || session.dialog.value !== "camera") return null;
  return <Remedies session={session} problem={problem} />;
}

function Remedies({ session, problem }: { session: Session; problem: Problem }): JSX.Element {
  const offersPhone = FOR_A_PHONE.includes(problem.kind) && !session.route.demo;
  // Only on request: a laptop in a video call may be sharing its screen.
  const showsCode = useSignal(false);
  const isBusy = problem.kind === "camera-busy";
  const phone = offersPhone && !showsCode.value && (
    <button
      type="button"
      class={isBusy ? "primary" : ""}
      data-first
      onClick={() => showsCode.value = true}
    >
      <Icon name="camera" />
      {t("camera.usePhone")}
    </button>
  );
  const [first, ...others] = session.seats.value;
  const playWithout = (): void => session.switchTo("hands");
  return (
    <Dialog
      title={t(`problem.${problem.kind}`)}
      onClose={() => session.dialog.value = undefined}
    >
      <div class="stack">
        {showsCode.value ? <PhoneCamera session={session} /> : <CameraRemedy kind={problem.kind} />}
        {isBusy && phone}
        <button
          type="button"
          class={isBusy ? "" : "primary"}
          data-first
          onClick={() => session.camera.retry()}
        >
          {t("page.tryAgain")}
        </button>
        {!isBusy && phone}
        <button type="button" onClick={playWithout}>
          <Icon name="pointer" />
          {t("join.hands")}
        </button>
        {others.length > 0 && (
          <p class="soft small">
            {rich("camera.onlyOne", { name: first.name })}
          </p>
        )}
        <p class="soft small" lang="en">{problem.message}</p>
      </div>
    </Dialog>
  );
}
