import type { JSX } from "preact";
import { MAX_SEATS_PER_CONNECTION } from "../../../shared/protocol/control/wire.ts";
import { t } from "../../language/messages.ts";
import type { Facing } from "../../pose/tracker_options.ts";
import { prefer, preferences } from "../../session/page/device.ts";
import { Choices } from "./fields.tsx";

const PEOPLE = Array.from(
  { length: MAX_SEATS_PER_CONNECTION },
  (_, index) => [index + 1, `${index + 1}`] as const,
);

interface Props {
  readonly people: number;
  readonly onPeople: (people: number) => void;
}

export function CameraChoices({ people, onPeople }: Props): JSX.Element {
  return (
    <>
      <div class="row even wrap">
        <Choices
          legend={t("join.people")}
          options={PEOPLE}
          value={people}
          onChange={onPeople}
        />
        <Choices<Facing>
          legend={t("join.facing")}
          options={[["front", t("join.front")], ["back", t("join.back")]]}
          value={preferences.value.facing}
          onChange={(facing) => prefer({ facing })}
        />
      </div>
      <p class="soft small">{t("join.walkIn")}</p>
    </>
  );
}
