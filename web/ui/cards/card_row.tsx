import type { Signal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { type Card, cardsOf, HOME } from "../../../shared/protocol/cards/menus.ts";
import type { MenuView } from "../../../shared/protocol/control/room_view.ts";
import { t } from "../../language/messages.ts";
import type { Session } from "../../session/session.ts";
import { CardFace, faceOf, isCurrent } from "./card_face.tsx";
import { useRemote } from "./remote.ts";

interface Props {
  readonly session: Session;
  readonly menu: Signal<MenuView>;
  readonly onPick: (card: Card) => void;
}

/** This page's own cards, for a tap, a click or a remote. */
export function CardRow({ session, menu, onPick }: Props): JSX.Element {
  const room = session.room.value!;
  const row = useRef<HTMLDivElement>(null);
  useRemote(row);
  const { name } = menu.value;
  // OK, pressed twice, must not land on the card that ends the party.
  useEffect(() => {
    if (row.current?.contains(document.activeElement)) row.current.querySelector("button")?.focus();
  }, [name]);

  const hasBack = name !== HOME.name && name !== "confirm";
  const cards: Card[] = [...cardsOf(menu.value), ...hasBack ? [{ kind: "back" } as const] : []];
  // Where the players' own cards are large and show the same, the row comes out only when used.
  const isTucked = name === HOME.name &&
    room.laneCards.some(({ small, menu }) => !small && menu.name === HOME.name) &&
    room.laneCards.every(({ small }) => !small) &&
    !session.handsSeat.value && (session.isTv.value || session.cameraSeats.value.length > 0);
  return (
    <div
      ref={row}
      class={isTucked ? "card-row tucked" : "card-row"}
      role="group"
      aria-label={t("card.label")}
    >
      {cards.map((card, index) => {
        const face = faceOf(card, room.settings, session.art);
        return (
          <button
            key={index}
            type="button"
            class={`choice-card tone-${face.tone}`}
            aria-label={face.name ?? face.label}
            aria-current={isCurrent(card, room.settings)}
            onClick={() => onPick(card)}
          >
            <CardFace card={card} face={face} room={room} />
          </button>
        );
      })}
    </div>
  );
}
