import { useSignal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import type { Choice } from "../../session/choice.ts";
import { MAX_SEATS_PER_CONNECTION } from "../../../shared/protocol/control/wire.ts";
import { cleanName, friendlyName } from "../../../shared/protocol/names.ts";
import { cameraObstacle } from "../../pose/problem.ts";
import { prefer, preferences } from "../../session/page/device.ts";
import { keepingLanguage, pathOf, type RoomRoute } from "../../session/page/route.ts";
import type { Session } from "../../session/session.ts";
import { CameraChoices } from "../components/camera_choices.tsx";
import { CameraRemedy, PROBLEMS } from "../components/camera_problem.tsx";
import { Icon } from "../components/icon.tsx";
import { Logo } from "../components/logo.tsx";
import { NameField } from "../components/name_field.tsx";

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
  const offered = useSignal(useMemo(() => friendlyName(Math.random), []));
  useEffect(() => {
    const taken = room?.players.map((player) => player.name) ?? [];
    if (taken.includes(offered.value)) offered.value = friendlyName(Math.random, taken);
  }, [room]);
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
          Room{" "}
          {!room?.settings.codeHidden && <span class="code" translate={false}>{route.code}</span>}
        </h1>
        {children}
      </div>
      <form class="card stack" aria-busy={busy} onSubmit={submit}>
        <NameField
          label="Name"
          value={typed.value}
          fallback={fallback}
          onInput={(text) => typed.value = text}
        />
        {obstacle && (
          <div class="obstacle stack">
            <h2>{PROBLEMS[obstacle.kind].title}</h2>
            <CameraRemedy kind={obstacle.kind} />
          </div>
        )}
        <button type="submit" class={obstacle ? "" : "primary"}>
          <Icon name="camera" />Join with camera
        </button>
        <div class="row even wrap">
          <button type="button" onClick={() => choose("hands")}>
            <Icon name="pointer" />Play without camera
          </button>
          <button type="button" onClick={() => choose("watch")}>
            <Icon name="eye" />Watch
          </button>
        </div>
        {session?.isHost.value && (
          <button type="button" onClick={() => choose("tv")}>
            <Icon name="tv" />Use this screen as the TV
          </button>
        )}
        <p class={trouble ? "error" : "soft"} role="alert">
          {trouble || (busy && "Joining…")}
        </p>
        {!obstacle && <CameraChoices people={people.value} onPeople={(n) => people.value = n} />}
        {others.value.slice(0, people.value - 1).map((name, at) => (
          <NameField
            key={at}
            label={`Person ${at + 2}`}
            value={name}
            fallback="A made-up name"
            onInput={(text) => others.value = others.value.map((old, n) => n === at ? text : old)}
          />
        ))}
      </form>
    </main>
  );
}
