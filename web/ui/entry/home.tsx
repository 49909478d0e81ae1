import type { JSX } from "preact";
import { EDITOR_PATH } from "../../../shared/protocol/editor_link.ts";
import { t } from "../../language/messages.ts";
import { BASE_PATH } from "../../net/transport/base_path.ts";
import { keepingLanguage, triedCode } from "../../session/page/route.ts";
import { LanguageChoice } from "../components/language_choice.tsx";
import { Logo } from "../components/logo.tsx";
import { Message } from "../components/message.tsx";
import { CodeForm } from "./code_form.tsx";
import { Hero } from "./hero.tsx";
import { HostButton } from "./host_button.tsx";
import { MyRooms } from "./my_rooms.tsx";

export function Home(): JSX.Element {
  const tried = triedCode(location);
  if (tried) return <BrokenLink tried={tried} />;
  return (
    <main class="entrance">
      <div class="welcome">
        <h1>
          <Logo />
        </h1>
        <p class="tagline">{t("home.tagline")}</p>
        <Hero />
      </div>
      <div class="card stack">
        <HostButton />
        <MyRooms />
        <CodeForm />
        <div class="row even wrap">
          <HostButton demo />
          <a class="button quiet" href={keepingLanguage(BASE_PATH + EDITOR_PATH)}>
            {t("home.makeLevel")}
          </a>
        </div>
        <p class="soft small centred">
          {t("home.promise")}
        </p>
        <LanguageChoice />
      </div>
    </main>
  );
}

function BrokenLink({ tried }: { tried: string }): JSX.Element {
  const text = t("home.brokenLinkRemedy");
  return (
    <Message icon="alert" title={t("home.brokenLink")} text={text}>
      <CodeForm tried={tried} />
      <HostButton />
    </Message>
  );
}
