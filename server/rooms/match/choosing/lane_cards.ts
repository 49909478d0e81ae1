import { JOINT } from "../../../../shared/body/skeleton.ts";
import { length } from "../../../../shared/physics/ball.ts";
import type { Point } from "../../../../shared/physics/slide.ts";
import { TICK_MS } from "../../../../shared/physics/tick.ts";
import { type Card, cardsInLane } from "../../../../shared/protocol/cards/menus.ts";
import { CARD_HOLD_MS, placeOf } from "../../../../shared/protocol/cards/places.ts";
import type { LaneCardsView, MenuView } from "../../../../shared/protocol/control/room_view.ts";
import {
  handsOf,
  hasArmsCrossed,
  hasBothHandsUp,
  jointOf,
  type Joints,
} from "../gestures/postures.ts";
import { ticks } from "../waits.ts";

/** Ticks on a card before it starts to fill, so that a hand which passes over sends no news. */
const NOTICE_TICKS = 12;
const HOLD_TICKS = NOTICE_TICKS + Math.round(CARD_HOLD_MS / TICK_MS);
/** Ticks with no hand on a card after which an open menu closes. */
const CLOSE_TICKS = ticks(6);
/** Arm spans by which a hand that is on a card may tremble over its edge. */
const SLACK = 0.04;
/** The cards follow a chest that has been this many arm spans away for this many ticks. */
const FOLLOW = { distance: 0.1, ticks: ticks(0.8) };

/** What a player's cards are when no menu is open, and how large the player is. Units. */
export interface Resting {
  readonly menu: MenuView;
  readonly small: boolean;
  readonly span: number;
}

/** One camera player's cards. They stand about the chest, wherever the person stands or sits. */
export class LaneCards {
  /** The menu that they have opened, if any. */
  opened: MenuView | undefined;
  seenAt: number;
  #chest: Point;
  #nearAt: number;
  #touchedAt = 0;
  #held: { index: number; since: number } | undefined;
  /** A bit for each card that came up under a hand. It counts only once the hand has left it. */
  #blocked = ~0;

  constructor(readonly slot: number, public resting: Resting, body: Joints, tick: number) {
    this.#chest = chestOf(body);
    this.seenAt = this.#nearAt = tick;
  }

  /** Units: the middle that they stand about. */
  get x(): number {
    return this.#chest.x;
  }

  /** Whether a hand of theirs is meant for the cards, and so is not raised to be ready. */
  get isBusy(): boolean {
    return this.opened !== undefined || this.#touchedAt === this.seenAt;
  }

  get view(): LaneCardsView {
    const held = this.#held;
    return {
      slot: this.slot,
      menu: this.opened ?? this.resting.menu,
      small: this.resting.small && !this.opened,
      span: this.resting.span,
      ...this.#chest,
      held: held && this.seenAt - held.since >= NOTICE_TICKS ? held.index : null,
    };
  }

  /** Goes on to a menu, or with none back to rest. A hand that stays on "More" turns another page. */
  show(menu: MenuView | undefined, from: Card): void {
    this.opened = menu;
    this.#blocked = from.kind === "more" && this.#held ? ~(1 << this.#held.index) : ~0;
    this.#held = undefined;
  }

  /** Changes what the cards are at rest, and leaves them where they stand. */
  rest(resting: Resting): void {
    const hasChanged = resting.menu !== this.resting.menu || resting.small !== this.resting.small;
    this.resting = resting;
    if (!hasChanged || this.opened) return;
    this.#blocked = ~0;
    this.#held = undefined;
  }

  /** Gives the card that has just been held for long enough, if one has. */
  look(body: Joints, tick: number): Card | undefined {
    this.seenAt = tick;
    const cards = cardsInLane(this.view);
    const touched = this.#touched(body, cards.length);
    this.#blocked &= touched;
    if (touched !== 0) this.#touchedAt = this.#nearAt = tick;
    else this.#follow(chestOf(body), tick);
    if (this.opened && tick - this.#touchedAt >= CLOSE_TICKS) this.show(undefined, cards[0]);

    const free = touched & ~this.#blocked;
    // With both arms out, nobody is pointing at anything.
    const index = cards.findIndex((_, index) => free === 1 << index);
    if (index !== this.#held?.index) this.#held = index < 0 ? undefined : { index, since: tick };
    return this.#held && tick - this.#held.since >= HOLD_TICKS ? cards[index] : undefined;
  }

  /** A bit for each card that has a hand on it. */
  #touched(body: Joints, count: number): number {
    const { view } = this;
    if (hasBothHandsUp(body) || hasArmsCrossed(body, view.span)) return 0;
    let touched = 0;
    for (const hand of handsOf(body)) {
      const isOn = (index: number, slack = 0): boolean => {
        const { x, y, width, height } = placeOf(view, index);
        return Math.abs(hand.x - x) < width / 2 + slack &&
          Math.abs(hand.y - y) < height / 2 + slack;
      };
      const indices = Array.from({ length: count }, (_, index) => index);
      const isKept = (index: number): boolean =>
        index === this.#held?.index || this.#blocked !== ~0 && (this.#blocked >> index & 1) === 1;
      const index = indices.find((index) => isKept(index) && isOn(index, SLACK * view.span)) ??
        indices.find((index) => isOn(index));
      if (index !== undefined) touched |= 1 << index;
    }
    return touched;
  }

  /** Not at once: someone who leans towards a card would push it away. */
  #follow(chest: Point, tick: number): void {
    const distance = length(chest.x - this.#chest.x, chest.y - this.#chest.y);
    if (distance < FOLLOW.distance * this.resting.span) this.#nearAt = tick;
    if (tick - this.#nearAt < FOLLOW.ticks) return;
    this.#chest = chest;
    this.#nearAt = tick;
    this.#blocked = ~0;
  }
}

function chestOf(body: Joints): Point {
  const { x, y } = jointOf(body, JOINT.spine_shoulder);
  return { x: Math.round(x), y: Math.round(y) };
}
