import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { type Card, HOME, menuAfter } from "../../../shared/protocol/cards/menus.ts";
import type { Session } from "../../session/session.ts";
import { atStake } from "../host/at_stake.ts";
import { CardRow } from "./card_row.tsx";
import { LaneCards } from "./lane_cards.tsx";

/** The cards that lie in the arena while nothing is being played. */
export function Cards({ session }: { session: Session }): JSX.Element {
  const room = session.room.value!;
  const { settings, laneCards, isOpenToChoice } = room;
  const menu = useSignal(HOME);
  useEffect(() => void (menu.value = HOME), [isOpenToChoice]);
  const mayChoose = isOpenToChoice && (!settings.hostChooses || session.isHost.value);

  function pick(card: Card): void {
    const next = menuAfter(menu.value, card, { settings, isPartyOn: atStake(room) === "party" });
    menu.value = next ?? HOME;
    if (card.kind === "resume") session.client.command({ type: "pause", paused: false });
    else if (!next && "option" in card) {
      const sure = card.kind === "confirm";
      session.client.command({ type: "vote", option: card.option.id, sure });
    }
  }

  // Someone who plays by touch drags their hands across other people's cards.
  const takesTaps = (mayChoose || room.pause) && !session.handsSeat.value;
  return (
    <div class="cards">
      {laneCards.map((lane) => (
        <LaneCards
          key={lane.slot}
          session={session}
          lane={lane}
          onPick={takesTaps ? pick : undefined}
        />
      ))}
      {mayChoose && <CardRow session={session} menu={menu} onPick={pick} />}
    </div>
  );
}
