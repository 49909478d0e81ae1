import type { JSX } from "preact";
import { t } from "../../../language/messages.ts";
import type { Choice } from "../../../session/choice.ts";
import { toggleFullScreen } from "../../../session/page/full_screen.ts";
import type { Session } from "../../../session/session.ts";
import { CameraChoices } from "../../components/camera_choices.tsx";
import { Dialog } from "../../components/dialog.tsx";
import { Switch } from "../../components/fields.tsx";
import { Icon } from "../../components/icon.tsx";
import { LanguageChoice } from "../../components/language_choice.tsx";
import { rich } from "../../components/rich.tsx";
import { PhotoSwitch } from "../../lobby/photo_switch.tsx";
import { Scrapbook } from "../../lobby/scrapbook.tsx";
import { HelpingHandSwitches } from "./helping_hand.tsx";
import { Rename } from "./rename.tsx";
import { SpeechSwitch } from "./speech_switch.tsx";
import { VolumeControls } from "./volume_controls.tsx";

/** This device's own choices: how it plays, and what it shows. */
export function Options({ session }: { session: Session }): JSX.Element {
  const { dialog, savesBattery } = session;
  const people = session.route.demo ? 0 : session.cameraSeats.value.length;
  const problem = session.camera.problem.value;
  const close = (): void => dialog.value = undefined;
  function switchTo(way: Choice["way"]): void {
    session.switchTo(way);
    close();
  }
  return (
    <Dialog title={t("options.title")} onClose={close}>
      <div class="stack">
        {problem && (
          <button type="button" class="primary" onClick={() => dialog.value = "camera"}>
            <Icon name="alert" />
            {t("options.mendCamera")}
          </button>
        )}
        {!session.isTv.value && !session.route.demo && <Rename session={session} />}
        {!session.route.demo && <HelpingHandSwitches session={session} />}
        {people > 0 && (
          <>
            <CameraChoices people={people} onPeople={(n) => session.switchTo("camera", n)} />
            <div>
              <PhotoSwitch />
              <Switch on={savesBattery.value} onChange={(on) => savesBattery.value = on}>
                {t("options.cameraOnly")}
              </Switch>
            </div>
          </>
        )}
        {!session.isTv.value && (
          <div class="row even wrap">
            {people === 0 && (
              <button type="button" onClick={() => switchTo("camera")}>
                <Icon name="camera" />
                {t("join.camera")}
              </button>
            )}
            {!session.handsSeat.value && (
              <button type="button" onClick={() => switchTo("hands")}>
                <Icon name="pointer" />
                {t("join.hands")}
              </button>
            )}
            {session.seats.value.length > 0 && (
              <button
                type="button"
                onClick={() => switchTo("watch")}
              >
                <Icon name="eye" />
                {t("join.watch")}
              </button>
            )}
          </div>
        )}
        <div class="row even wrap">
          {session.isTv.value
            ? (
              <button type="button" onClick={() => session.stopBeingTv()}>
                {t("options.playHere")}
              </button>
            )
            : (
              <button type="button" onClick={() => session.useAsTv()}>
                <Icon name="tv" />
                {t("join.tv")}
              </button>
            )}
          {document.fullscreenEnabled && (
            <button type="button" onClick={toggleFullScreen}>
              <Icon name="expand" />
              {t("options.fullScreen")}
            </button>
          )}
        </div>
        {!session.cameraOnly.value && <VolumeControls />}
        {!session.cameraOnly.value && <SpeechSwitch />}
        <LanguageChoice />
        <Scrapbook session={session} />
        <p class="soft small">
          {rich("options.keys")}
        </p>
      </div>
      <p class="dialog-notice" role="alert">{session.notice.value}</p>
    </Dialog>
  );
}
