import type { JSX } from "preact";
import { type Card, cardsInLane } from "../../../shared/protocol/cards/menus.ts";
import { CARD_HOLD_MS, placeOf } from "../../../shared/protocol/cards/places.ts";
import type { LaneCardsView } from "../../../shared/protocol/control/room_view.ts";
import { PLAYER_STYLES } from "../../render/canvas/palette.ts";
import type { Session } from "../../session/session.ts";
import { CardFace, faceOf } from "./card_face.tsx";

interface Props {
  readonly session: Session;
  readonly lane: LaneCardsView;
  /** For a tap on one, where that is to do anything. */
  readonly onPick: ((card: Card) => void) | undefined;
}

const units = (length: number): string => `calc(${Math.round(length)} * var(--unit))`;

/** The cards about one camera player. A screen reader has the row of cards instead. */
export function LaneCards({ session, lane, onPick }: Props): JSX.Element {
  const room = session.room.value!;
  const style = {
    "--colour": PLAYER_STYLES[lane.slot].colour,
    "--hold": `${CARD_HOLD_MS}ms`,
    "fontSize": units(lane.span * 0.05),
  };
  return (
    <div class={onPick ? "lane-cards takes-taps" : "lane-cards"} aria-hidden="true" style={style}>
      {cardsInLane(lane).map((card, index) => {
        const { x, y, width, height } = placeOf(lane, index);
        const face = faceOf(card, room.settings, session.art);
        return (
          <div
            key={`${lane.menu.name} ${lane.menu.page} ${index}`}
            class={`choice-card tone-${face.tone}${lane.held === index ? " held" : ""}`}
            style={{
              left: units(x - width / 2),
              top: units(y - height / 2),
              width: units(width),
              height: units(height),
            }}
            onClick={() => onPick?.(card)}
          >
            <CardFace card={card} face={face} room={room} />
          </div>
        );
      })}
    </div>
  );
}
