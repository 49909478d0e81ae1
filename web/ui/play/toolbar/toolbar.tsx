import type { Signal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { isForPage } from "../../../input/listen.ts";
import { t } from "../../../language/messages.ts";
import { toggleFullScreen } from "../../../session/page/full_screen.ts";
import type { Session } from "../../../session/session.ts";
import { Icon, type IconName } from "../../components/icon.tsx";
import { CheerButton } from "./cheer_button.tsx";
import { isPaused, mayPause, togglePause } from "../pausing.ts";

interface Props {
  readonly session: Session;
  /** Whether the invitation is open, while it can be closed. */
  readonly inviting: Signal<boolean> | undefined;
}

export function Toolbar({ session, inviting }: Props): JSX.Element {
  const { showsPicture, showsDebug, dialog, muted } = session;
  const togglePicture = (): void => void (showsPicture.value = !showsPicture.value);
  const toggleDebug = (): void => void (showsDebug.value = !showsDebug.value);
  const askToLeave = (): void => void (dialog.value = "leave");
  const pause = (): void => togglePause(session);
  useShortcuts({
    v: togglePicture,
    g: toggleDebug,
    q: askToLeave,
    p: pause,
    mediaplaypause: pause,
  });

  const paused = isPaused(session.room.value!);
  const drawn = !session.cameraOnly.value;
  return (
    <nav class="toolbar" aria-label={t("tool.label")}>
      {mayPause(session) && (
        <Tool
          icon={paused ? "play" : "pause"}
          label={paused ? t("tool.resume") : t("tool.pause")}
          shortcut="P"
          run={pause}
        />
      )}
      {session.seats.value.length === 0 && !session.isTv.value && <CheerButton session={session} />}
      {inviting && (
        <Tool
          icon="invite"
          label={t("tool.invite")}
          on={inviting.value}
          run={() => inviting.value = !inviting.value}
        />
      )}
      {session.isHost.value && (
        <Tool
          icon="crown"
          label={t("host.controls")}
          run={() => dialog.value = "host"}
        />
      )}
      <Tool icon="options" label={t("options.title")} run={() => dialog.value = "options"} />
      {drawn && session.cameraSeats.value.length > 0 && (
        <Tool
          icon="camera"
          label={t("tool.picture")}
          shortcut="V"
          on={showsPicture.value}
          run={togglePicture}
        />
      )}
      {drawn && (
        <>
          <Tool
            icon={muted.value ? "muted" : "sound"}
            label={t("tool.mute")}
            on={muted.value}
            run={() => session.toggleSound()}
          />
          <Tool
            icon="debug"
            label={t("tool.debug")}
            shortcut="G"
            on={showsDebug.value}
            run={toggleDebug}
          />
        </>
      )}
      {session.isTv.value && document.fullscreenEnabled && (
        <Tool icon="expand" label={t("options.fullScreen")} run={toggleFullScreen} />
      )}
      <Tool icon="leave" label={t("leave.leave")} shortcut="Q" run={askToLeave} />
    </nav>
  );
}

interface ToolProps {
  readonly icon: IconName;
  readonly label: string;
  readonly shortcut?: string;
  readonly on?: boolean;
  readonly run: () => void;
}

function Tool({ icon, label, shortcut, on, run }: ToolProps): JSX.Element {
  return (
    <button
      type="button"
      class={`round tool-${icon}`}
      aria-label={label}
      aria-pressed={on}
      aria-keyshortcuts={shortcut}
      title={shortcut ? `${label} (${shortcut})` : label}
      onClick={(event) => {
        // After a mouse click, the space bar is for batting, not for pressing this again.
        if (event.detail > 0) event.currentTarget.closest("main")?.querySelector("h1")?.focus();
        run();
      }}
    >
      <Icon name={icon} />
    </button>
  );
}

function useShortcuts(actions: Record<string, () => void>): void {
  useEffect(() => {
    function press(event: KeyboardEvent): void {
      // A key that moves the hands is taken already: on a French keyboard, "left" is marked Q.
      if (event.repeat || event.defaultPrevented || isForPage(event)) return;
      const letter = /^[a-z]$/i.test(event.key) ? event.key : event.code.replace("Key", "");
      // A TV's remote names its keys, and may give them no code.
      (actions[letter.toLowerCase()] ?? actions[event.key.toLowerCase()])?.();
    }
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  }, []);
}
