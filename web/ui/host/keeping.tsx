/** The host's say in how long the room lasts, whom it remembers, and whose it is. */
import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { KEPT_DAYS } from "../../../shared/protocol/room_lifetime.ts";
import type { Session } from "../../session/session.ts";
import { Icon } from "../components/icon.tsx";
import { PlayerChip } from "../components/player_chip.tsx";
import { Confirm } from "./confirm.tsx";
import { MoveRole } from "./move_role.tsx";

export function Keeping({ session }: { session: Session }): JSX.Element {
  const { client } = session;
  const { kept } = session.room.value!;
  const { isOwner } = session.guests.value;
  const asking = useSignal<"let-go" | "delete" | undefined>(undefined);
  const close = (): void => asking.value = undefined;
  return (
    <section class="stack" aria-label="This room">
      {!kept && (
        <button type="button" onClick={() => client.command({ type: "keep", kept: true })}>
          <Icon name="save" />Keep this room
        </button>
      )}
      <p class={kept ? "kept" : "soft small"} role="status">
        {kept
          ? `This room is kept. Its link, names and bests last for ${KEPT_DAYS} days after each visit.`
          : `A room goes two hours after the last person leaves. A kept one lasts ${KEPT_DAYS} days.`}
      </p>
      {isOwner && <Regulars session={session} />}
      {isOwner && <MoveRole session={session} />}
      {isOwner && (
        <div class="row even wrap">
          {kept && (
            <button type="button" onClick={() => asking.value = "let-go"}>Stop keeping it</button>
          )}
          <button type="button" onClick={() => asking.value = "delete"}>Delete the room</button>
        </div>
      )}
      {asking.value === "let-go" && (
        <Confirm
          yes="Let it go"
          onYes={() => client.command({ type: "keep", kept: false })}
          onClose={close}
        >
          The room, with its names and bests, goes two hours after the last person leaves.
        </Confirm>
      )}
      {asking.value === "delete" && (
        <Confirm
          yes="Delete for good"
          onYes={() => client.command({ type: "delete-room" })}
          onClose={close}
        >
          Everyone is put out, the link stops working, and the names, bests and badges are lost.
        </Confirm>
      )}
    </section>
  );
}

function Regulars({ session }: { session: Session }): JSX.Element | null {
  const { regulars = [] } = session.guests.value;
  const asking = useSignal<number | undefined>(undefined);
  if (regulars.length === 0) return null;
  return (
    <div>
      <h3 class="label small">Remembered, and not playing now</h3>
      <ul class="people">
        {regulars.map((regular) => (
          <li key={regular.id}>
            <div class="row away">
              <PlayerChip player={regular} />
              <button
                type="button"
                aria-label={`Forget ${regular.name}`}
                onClick={() => asking.value = regular.id}
              >
                Forget
              </button>
            </div>
            {asking.value === regular.id && (
              <Confirm
                yes="Forget them"
                onYes={() => session.client.command({ type: "forget", person: regular.id })}
                onClose={() => asking.value = undefined}
              >
                The room forgets the name and colour of <bdi translate={false}>{regular.name}</bdi>.
              </Confirm>
            )}
          </li>
        ))}
      </ul>
    </div>
  );
}
