import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { t } from "../language/messages.ts";
import { arriveAt } from "../session/arrival.ts";
import type { Choice } from "../session/choice.ts";
import { loadLanguage } from "../session/page/language.ts";
import type { RoomRoute } from "../session/page/route.ts";
import type { Session } from "../session/session.ts";
import { Message, Waiting } from "./components/message.tsx";
import { Join } from "./entry/join.tsx";
import { loadStyle } from "./load_style.ts";

type RoomModule = typeof import("./room_chunk.ts");

/** The join form shows at once. The connection, the games and the arena load behind it. */
export function RoomScreen(props: { route: RoomRoute }): JSX.Element {
  const loaded = useSignal<{ module: RoomModule; session: Session } | undefined>(undefined);
  const broken = useSignal(false);
  /** Made before the room had answered. */
  const choice = useSignal<Choice | undefined>(undefined);
  const { route, skipsForm } = useMemo(() => arriveAt(props.route), []);

  useEffect(() => {
    const lifetime = new AbortController();
    Promise.all([import("./room_chunk.ts"), loadLanguage("room"), loadStyle("room")]).then(
      ([module]) => {
        if (lifetime.signal.aborted) return;
        const session = new module.Session(route, lifetime.signal);
        if (!route.demo) module.keepListed(session.client, route.code);
        loaded.value = { module, session };
      },
      () => broken.value = true,
    );
    return () => lifetime.abort();
  }, []);

  const { module, session } = loaded.value ?? {};
  const connected = session?.status.value === "connected";
  useEffect(() => {
    if (connected && choice.value) {
      session.choose(choice.value).then(() => choice.value = undefined);
    }
  }, [connected, choice.value]);

  if (broken.value || session?.lacksArt.value) {
    return (
      <Message icon="wifi" title={t("page.failed")} text={t("page.failedRemedy")}>
        <button
          type="button"
          class="primary"
          onClick={() => location.reload()}
        >
          {t("page.tryAgain")}
        </button>
      </Message>
    );
  }
  if (module && session?.refusal.value) return <module.Refused session={session} />;
  const room = session?.room.value;
  if (module && room && session.entered.value) return <module.Arena session={session} />;
  if (!room && skipsForm) {
    return <Waiting trouble={session?.notice.value} />;
  }
  return (
    <Join
      route={route}
      session={session}
      busy={choice.value !== undefined}
      onChoose={(chosen) => choice.value ??= chosen}
    >
      {module && room && <module.JoinPreview session={session} />}
    </Join>
  );
}
