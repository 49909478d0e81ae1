import { tweenAt } from "../../../../shared/body/body.ts";
import { hasJoint, JOINT } from "../../../../shared/body/skeleton.ts";
import { type Card, HOME, menuAfter } from "../../../../shared/protocol/cards/menus.ts";
import { CARDS_EXTENT } from "../../../../shared/protocol/cards/places.ts";
import type { LaneCardsView, MenuView } from "../../../../shared/protocol/control/room_view.ts";
import { MAX_PLAYERS } from "../../../../shared/world/arena.ts";
import { laneOf, type World } from "../../../../shared/world/world.ts";
import type { RoomRecord, SeatRecord } from "../../../store/record.ts";
import { PauseGesture } from "../gestures/pause_gesture.ts";
import { jointOf, type Joints } from "../gestures/postures.ts";
import type { Rounds } from "../rounds.ts";
import { ticks } from "../waits.ts";
import { LaneCards } from "./lane_cards.ts";
import type { Voting } from "./voting.ts";

/** Ticks for which a player's cards outlast the camera's sight of them. A slow phone stalls. */
const UNSEEN_TICKS = ticks(3);

/** Arm spans between two players at which half of one's inner cards would lie on the other's. */
const CROWDED = 1.1;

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
    const { world, world: { tick } } = this;
    let cards = this.#cards.get(seat.id);
    const x = cards?.x ?? (body && jointOf(body, JOINT.spine_shoulder).x);
    if (x === undefined) return;
    const { span, width } = laneOf(world, seat.slot);
    const near = [...this.#cards.values()].filter((other) =>
      other !== cards && Math.abs(other.x - x) < 2 * CARDS_EXTENT * span
    );
    const small = width < 2 * CARDS_EXTENT * span ||
      near.some((other) => Math.abs(other.x - x) < CROWDED * span);
    const menu = this.#restingMenu(seat, small);
    // Neighbours take turns, since one's open cards lie on the other's.
    if (!menu || small && !cards?.opened && near.some(({ opened }) => opened)) return;
    if (cards?.resting.span !== span || (cards.resting.menu === PAUSED) !== (menu === PAUSED)) {
      cards = body && new LaneCards(seat.slot, { menu, small, span }, body, tick);
    }
    cards?.rest({ menu, small, span });
    if (!cards || !body) return cards && tick - cards.seenAt < UNSEEN_TICKS ? cards : undefined;
    const card = cards.look(body, tick);
    if (card) this.#pick(seat, cards, card);
    return cards;
  }

  /** In a narrow lane or close to a neighbour, the cards are folded into one until that is held. */
  #restingMenu({ guest }: SeatRecord, small: boolean): MenuView | undefined {
    if (this.record.pause) return this.hooks.isAllowed("hostPauses", guest!) ? PAUSED : undefined;
    const isOffered = this.rounds.isOpenToChoice && this.hooks.isAllowed("hostChooses", guest!);
    return isOffered ? small ? FOLDED : HOME : undefined;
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
