import type { JSX } from "preact";
import { MAX_SEATS_PER_CONNECTION } from "../../../shared/protocol/control/wire.ts";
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
          legend="People at this camera"
          options={PEOPLE}
          value={people}
          onChange={onPeople}
        />
        <Choices<Facing>
          legend="Camera"
          options={[["front", "Front"], ["back", "Back"]]}
          value={preferences.value.facing}
          onChange={(facing) => prefer({ facing })}
        />
      </div>
      <p class="soft small">Anyone else can walk in and raise a hand.</p>
    </>
  );
}
