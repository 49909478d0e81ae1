import { tweenAt } from "../../../../shared/body/body.ts";
import { hasJoint, JOINT } from "../../../../shared/body/skeleton.ts";
import { type Card, HOME, menuAfter } from "../../../../shared/protocol/cards/menus.ts";
import { CARDS_EXTENT } from "../../../../shared/protocol/cards/places.ts";
import type { LaneCardsView, MenuView } from "../../../../shared/protocol/control/room_view.ts";
import { MAX_PLAYERS } from "../../../../shared/world/arena.ts";
import { laneOf, type World } from "../../../../shared/world/world.ts";
import type { RoomRecord, SeatRecord } from "../../../store/record.ts";
import { PauseGesture } from "../gestures/pause_gesture.ts";
import type { Joints } from "../gestures/postures.ts";
import type { Rounds } from "../rounds.ts";
import { ticks } from "../waits.ts";
import { LaneCards, type Resting } from "./lane_cards.ts";
import type { Voting } from "./voting.ts";

/** Ticks for which a player's cards outlast the camera's sight of them. A slow phone stalls. */
const UNSEEN_TICKS = ticks(3);

const FOLDED: MenuView = { name: "folded", page: 0 };
const PAUSED: MenuView = { name: "paused", page: 0 };

/** What the host can keep to themselves. */
export type Privilege = "hostPauses" | "hostChooses";

export interface BodyControlsHooks {
  isAllowed(privilege: Privilege, guest: number): boolean;
  viewChanged(): void;
}

/** Lets camera players pause, resume and vote from where they stand. */
export class BodyControls {
  view: LaneCardsView[] = [];
  readonly #gestures = Array.from({ length: MAX_PLAYERS }, () => new PauseGesture());
  /** By the id of the seat. */
  #cards = new Map<number, LaneCards>();

  constructor(
    private readonly record: RoomRecord,
    private readonly world: World,
    private readonly rounds: Rounds,
    private readonly voting: Voting,
    private readonly hooks: BodyControlsHooks,
  ) {}

  look(): void {
    const { world, rounds } = this;
    const shown = new Map<number, LaneCards>();
    for (const seat of this.record.seats) {
      if (seat.input !== "camera" || !(rounds.attending >> seat.slot & 1)) continue;
      const tween = tweenAt(world.bodies[seat.slot], world.tick);
      const body = tween && hasJoint(tween.seen, JOINT.spine_shoulder) ? tween : undefined;
      const { span } = laneOf(world, seat.slot);
      const isCrossed = this.#gestures[seat.slot].look(body, span, world.tick);
      if (isCrossed && this.hooks.isAllowed("hostPauses", seat.guest!)) rounds.pauseFor(seat.name);
      const cards = this.#lookAtCards(seat, body);
      if (cards) shown.set(seat.id, cards);
    }
    this.#cards = shown;

    const all = [...shown.values()];
    rounds.readiness.choosing = all.reduce((bits, c) => c.isBusy ? bits | 1 << c.slot : bits, 0);
    rounds.isChoosing = all.some((cards) => cards.opened);
    const view = all.map((cards) => cards.view);
    if (JSON.stringify(view) !== JSON.stringify(this.view)) this.hooks.viewChanged();
    this.view = view;
  }

  #lookAtCards(seat: SeatRecord, body: Joints | undefined): LaneCards | undefined {
    const { tick } = this.world;
    const resting = this.#restingOf(seat);
    let cards = this.#cards.get(seat.id);
    if (!resting || !cards?.opened && resting.small && this.#isCovered(seat)) return;
    if (cards?.resting.menu !== resting.menu || cards.resting.span !== resting.span) {
      cards = body && new LaneCards(seat.slot, resting, body, tick);
    }
    if (!cards || !body) return cards && tick - cards.seenAt < UNSEEN_TICKS ? cards : undefined;
    const card = cards.look(body, tick);
    if (card) this.#pick(seat, cards, card);
    return cards;
  }

  /** In a narrow lane the cards are folded into one, until that is held. */
  #restingOf({ slot, guest }: SeatRecord): Resting | undefined {
    const { span, width } = laneOf(this.world, slot);
    const small = width < 2 * CARDS_EXTENT * span;
    if (this.record.pause) {
      return this.hooks.isAllowed("hostPauses", guest!) ? { menu: PAUSED, small, span } : undefined;
    }
    const isOffered = this.rounds.isOpenToChoice && this.hooks.isAllowed("hostChooses", guest!);
    return isOffered ? { menu: small ? FOLDED : HOME, small, span } : undefined;
  }

  /** Whether this player's cards, if they were opened, would lie on a neighbour's. */
  #isCovered({ slot }: SeatRecord): boolean {
    const { centre, span } = laneOf(this.world, slot);
    return [...this.#cards.values()].some((other) =>
      other.opened &&
      Math.abs(laneOf(this.world, other.slot).centre - centre) < 2 * CARDS_EXTENT * span
    );
  }

  #pick(seat: SeatRecord, cards: LaneCards, card: Card): void {
    const { rounds, voting, record: { settings } } = this;
    const next = menuAfter(cards.view.menu, card, { settings, isPartyOn: voting.isPartyOn });
    cards.show(next, card);
    rounds.readiness.set(1 << seat.slot, false);
    if (card.kind === "resume") rounds.resume();
    else if (!next && "option" in card) {
      voting.cast({ guest: seat.guest!, seat }, card.option, card.kind === "confirm");
    }
  }
}
