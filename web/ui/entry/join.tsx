import { useSignal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { language, t } from "../../language/messages.ts";
import type { Choice } from "../../session/choice.ts";
import { MAX_SEATS_PER_CONNECTION } from "../../../shared/protocol/control/wire.ts";
import { cleanName, friendlyName } from "../../../shared/protocol/names.ts";
import { cameraObstacle } from "../../pose/problem.ts";
import { prefer, preferences } from "../../session/page/device.ts";
import { keepingLanguage, pathOf, type RoomRoute } from "../../session/page/route.ts";
import type { Session } from "../../session/session.ts";
import { offeredNames } from "../../session/words/names.ts";
import { CameraChoices } from "../components/camera_choices.tsx";
import { CameraRemedy } from "../components/camera_problem.tsx";
import { Icon } from "../components/icon.tsx";
import { Logo } from "../components/logo.tsx";
import { NameField } from "../components/name_field.tsx";
import { rich } from "../components/rich.tsx";

interface Props {
  readonly route: RoomRoute;
  /** Missing until the room's code has loaded. */
  readonly session: Session | undefined;
  readonly busy: boolean;
  readonly onChoose: (choice: Choice) => void;
  /** Who is in, and for the host the invitation. */
  readonly children: ComponentChildren;
}

export function Join({ route, session, busy, onChoose, children }: Props): JSX.Element {
  const typed = useSignal(preferences.value.name);
  const people = useSignal(1);
  const others = useSignal<readonly string[]>(Array(MAX_SEATS_PER_CONNECTION - 1).fill(""));
  const obstacle = useMemo(cameraObstacle, []);
  const room = session?.room.value;
  // While a choice is on its way to the room, the answer to the last one is old news.
  const trouble = busy && room ? "" : session?.notice.value;
  const offered = useSignal(useMemo(() => friendlyName(Math.random, [], offeredNames()), []));
  useEffect(() => {
    const taken = room?.players.map((player) => player.name) ?? [];
    const names = offeredNames();
    if (taken.includes(offered.value) || !names.includes(offered.value)) {
      offered.value = friendlyName(Math.random, taken, names);
    }
  }, [room, language.value]);
  const fallback = session?.name.value || offered.value;

  function choose(way: Choice["way"]): void {
    const name = cleanName(typed.value);
    prefer({ name });
    onChoose({ way, name: name || fallback, people: people.value, others: others.value });
  }

  function submit(event: Event): void {
    event.preventDefault();
    choose("camera");
  }

  return (
    <main class="entrance join">
      <div class="welcome">
        <a href={keepingLanguage(pathOf())}>
          <Logo />
        </a>
        <h1>
          {rich("join.room", { code: room?.settings.codeHidden ? "" : route.code })}
        </h1>
        {children}
      </div>
      <form class="card stack" aria-busy={busy} onSubmit={submit}>
        <NameField
          label={t("join.name")}
          value={typed.value}
          fallback={fallback}
          onInput={(text) => typed.value = text}
        />
        {obstacle && (
          <div class="obstacle stack">
            <h2>{t(`problem.${obstacle.kind}`)}</h2>
            <CameraRemedy kind={obstacle.kind} />
          </div>
        )}
        <button type="submit" class={obstacle ? "" : "primary"}>
          <Icon name="camera" />
          {t("join.camera")}
        </button>
        <div class="row even wrap">
          <button type="button" onClick={() => choose("hands")}>
            <Icon name="pointer" />
            {t("join.hands")}
          </button>
          <button type="button" onClick={() => choose("watch")}>
            <Icon name="eye" />
            {t("join.watch")}
          </button>
        </div>
        {session?.isHost.value && (
          <button type="button" onClick={() => choose("tv")}>
            <Icon name="tv" />
            {t("join.tv")}
          </button>
        )}
        <p class={trouble ? "error" : "soft"} role="alert">
          {trouble || (busy && t("join.joining"))}
        </p>
        {!obstacle && <CameraChoices people={people.value} onPeople={(n) => people.value = n} />}
        {others.value.slice(0, people.value - 1).map((name, at) => (
          <NameField
            key={at}
            label={t("join.person", { number: at + 2 })}
            value={name}
            fallback={t("join.madeUpName")}
            onInput={(text) => others.value = others.value.map((old, n) => n === at ? text : old)}
          />
        ))}
      </form>
    </main>
  );
}
