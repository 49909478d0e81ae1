import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { t } from "../../../language/messages.ts";
import type { Session } from "../../../session/session.ts";
import { NameField } from "../../components/name_field.tsx";

/** The names of those at this device, or of the one who watches on it. */
export function Rename({ session }: { session: Session }): JSX.Element {
  const seats = session.seats.value;
  const names = seats.length > 0 ? seats.map(({ name }) => name) : [session.name.value];
  /** By person, what has been typed and is not yet the room's. */
  const drafts = useSignal<Record<number, string>>({});

  async function submit(event: Event): Promise<void> {
    event.preventDefault();
    const sent = drafts.value;
    const refusal = await session.rename(names.map((name, person) => sent[person] ?? name));
    if (!refusal && drafts.value === sent) drafts.value = {};
  }

  return (
    <form class="stack" onSubmit={submit}>
      {names.map((name, person) => (
        <NameField
          key={person}
          label={labelFor(seats[person]?.person ?? 0)}
          value={drafts.value[person] ?? name}
          fallback={name}
          onInput={(typed) => drafts.value = { ...drafts.value, [person]: typed }}
        />
      ))}
      {Object.keys(drafts.value).length > 0 && <button type="submit">{t("options.rename")}</button>}
    </form>
  );
}

function labelFor(person: number): string {
  return person === 0 ? t("options.yourName") : t("options.nameOf", { number: person + 1 });
}
