/** The pages of cards. The room walks them for a held hand, and a page for a tap or a remote. */
import type { LaneCardsView, MenuView, RoomSettings } from "../control/room_view.ts";
import { isChosen, type Option, optionOf, OPTIONS, OWN_LIST } from "./options.ts";

/** Two at each side of a player are all that an arm reaches from a chair. */
export const CARDS_PER_PAGE = 4;

export type Card =
  | { readonly kind: "open"; readonly menu: "home" | keyof typeof OPTIONS }
  | { readonly kind: "vote"; readonly option: Option }
  /** A vote that ends the party under way, and the way back from it. */
  | { readonly kind: "confirm"; readonly option: Option }
  | { readonly kind: "cancel" | "more" | "back" | "resume" };

export const HOME: MenuView = { name: "home", page: 0 };

export function cardsOf({ name, page, option, hasOwnList }: MenuView): Card[] {
  switch (name) {
    case "folded":
      return [{ kind: "open", menu: "home" }];
    case "home":
      return (["parties", "games", "difficulties", "lengths"] as const)
        .map((menu) => ({ kind: "open", menu }));
    case "paused":
      // One for each hand.
      return [{ kind: "resume" }, { kind: "resume" }];
    case "confirm":
      return [{ kind: "cancel" }, { kind: "confirm", option: optionOf(option)! }];
    case "parties":
      return pageOf([...hasOwnList ? [OWN_LIST] : [], ...OPTIONS.parties], page);
    default:
      return pageOf(OPTIONS[name], page);
  }
}

/** The cards that stand about a player. */
export function cardsInLane({ menu, small }: LaneCardsView): Card[] {
  return cardsOf(menu).slice(0, small ? 1 : CARDS_PER_PAGE);
}

/** The menu that a card leads to, or nothing if it is the end of the way and is to be acted on. */
export function menuAfter(
  menu: MenuView,
  card: Card,
  room: { readonly settings: Readonly<RoomSettings>; readonly isPartyOn: boolean },
): MenuView | undefined {
  if (card.kind === "open") {
    return { name: card.menu, page: 0, hasOwnList: Array.isArray(room.settings.playlist) };
  }
  if (card.kind === "more") return { ...menu, page: menu.page + 1 };
  if (card.kind !== "vote" || !room.isPartyOn || !endsParty(card.option, room.settings)) return;
  return { name: "confirm", page: 0, option: card.option.id };
}

/** Whether a player has a hand on a card, or a menu open. */
export function isInUse({ held, menu }: LaneCardsView): boolean {
  return held !== null || menu.name !== "home" && menu.name !== "folded";
}

/** Whether choosing this would end a party that is under way. */
export function endsParty(option: Option, settings: Readonly<RoomSettings>): boolean {
  return option.topic === "game" && !isChosen(option, settings);
}

/** Every page is full and "More" keeps its place, so a hand left on it turns page after page. */
function pageOf(options: readonly Option[], page: number): Card[] {
  const votes = options.map((option): Card => ({ kind: "vote", option }));
  if (votes.length <= CARDS_PER_PAGE) return votes;
  const count = CARDS_PER_PAGE - 1;
  const first = page % Math.ceil(votes.length / count) * count;
  return [...[...votes, ...votes].slice(first, first + count), { kind: "more" }];
}
