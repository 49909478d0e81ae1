import { TICKS_PER_SECOND } from "../../shared/physics/tick.ts";
import type { Game } from "../../shared/world/game.ts";
import { createWorld, type World } from "../../shared/world/world.ts";
import type { RoomRecord } from "../store/record.ts";
import { Cheers } from "./cheers.ts";
import { Bots } from "./match/bots.ts";
import type { Voter } from "./match/choosing/ballot.ts";
import { BodyControls, type Privilege } from "./match/choosing/body_controls.ts";
import { Voting } from "./match/choosing/voting.ts";
import { HelpingHands } from "./match/helping_hands.ts";
import { LineUp } from "./match/line_up.ts";
import { Rounds } from "./match/rounds.ts";
import { LOOK_TICKS } from "./match/waits.ts";
import { GuestList } from "./members/guest_list.ts";
import { HostRole } from "./members/host_role.ts";
import { Password } from "./members/password.ts";
import { Presence } from "./members/presence.ts";
import { Seating } from "./members/seating.ts";
import { Replicator } from "./replicator.ts";

export interface RoomContextOptions {
  now: number;
  games: readonly Game[];
  random(): number;
  /** Stores the record, and calls back with whether that succeeded. */
  save(then?: (stored: boolean) => void): void;
}

/** The people in a room and the world that they play in, kept in step with each other. */
export class RoomContext {
  readonly world: World;
  readonly replicator: Replicator;
  readonly presence: Presence;
  readonly guests: GuestList;
  readonly seating: Seating;
  readonly host: HostRole;
  readonly password: Password;
  readonly rounds: Rounds;
  readonly voting: Voting;
  readonly bodyControls: BodyControls;
  readonly helpingHands: HelpingHands;
  readonly cheers = new Cheers();
  readonly save: RoomContextOptions["save"];
  /** Something that pages show has changed since they were last told. */
  viewIsStale = true;

  readonly #lineUp: LineUp;
  readonly #bots: Bots;

  constructor(readonly record: RoomRecord, { now, games, random, save }: RoomContextOptions) {
    this.save = save;
    this.world = createWorld(random() * 2 ** 32);
    this.replicator = new Replicator(this.world);
    this.presence = new Presence(now);
    this.guests = new GuestList(record, this.presence);
    this.seating = new Seating(record, this.presence, random);
    this.host = new HostRole(record, this.presence);
    this.password = new Password(record);
    this.#lineUp = new LineUp(record, this.world);
    this.helpingHands = new HelpingHands(record, this.world);
    this.#bots = new Bots(this.world, this.replicator, random);
    const viewChanged = (): void => void (this.viewIsStale = true);
    this.rounds = new Rounds(record, this.world, games, {
      worldChanged: () => this.replicator.changed(),
      beforeStart: () => this.voting.close(),
      viewChanged,
      save,
    });
    this.voting = new Voting(record, this.rounds, {
      mayVote: (voter) => this.#mayVote(voter),
      viewChanged,
      save,
    });
    this.bodyControls = new BodyControls(record, this.world, this.rounds, this.voting, {
      isAllowed: (privilege, guest) => this.isAllowed(privilege, guest),
      viewChanged,
    });
    this.refresh(now);
    this.rounds.recover();
  }

  step(now: number): void {
    const { game } = this.rounds;
    this.#bots.play(game);
    this.replicator.step(game);
    this.rounds.follow();
    if (this.world.tick % LOOK_TICKS === 0) {
      this.bodyControls.look();
      if (this.helpingHands.look(this.rounds.isOpenToChoice, game)) {
        this.refresh(now);
        this.save();
      }
    }
    // No oftener, since each change is stored and may lay the lobby out afresh.
    if (this.world.tick % TICKS_PER_SECOND === 0) this.voting.settle();
  }

  /** Whether a guest may do something that the host can keep to themselves. */
  isAllowed(privilege: Privilege, guest: number): boolean {
    return !this.record.settings[privilege] || (this.host.holder ?? guest) === guest;
  }

  /** Call after any change to the seats, or to who is here. */
  refresh(now: number): void {
    const seats = this.seating.shown;
    const { presence, rounds } = this;
    if (this.#lineUp.follow(seats)) {
      this.#bots.seat();
      this.replicator.changed();
    }
    let connected = 0;
    rounds.attending = 0;
    for (const client of presence.clients) {
      const own = client.role === "player" ? seats.filter((s) => s.guest === client.guest!.id) : [];
      client.slots = own.map((seat) => seat.slot);
      const mask = client.slots.reduce((bits, slot) => bits | 1 << slot, 0);
      connected |= mask;
      if (!client.quiet && !client.hidden) rounds.attending |= mask;
    }
    rounds.readiness.set(~connected, false);
    if (this.host.settle(now)) this.save();
    this.viewIsStale = true;
  }

  /** Frees the seats that have been held long enough, and replaces a host who has stayed away. */
  expire(now: number): void {
    const gone = this.record.seats.filter(({ guest }) =>
      guest !== null && this.presence.isGone(guest, now, "player")
    );
    for (const seat of gone) this.seating.remove(seat);
    if (gone.length === 0 && !this.host.settle(now)) return;
    this.refresh(now);
    this.save();
  }

  /** A vote goes with its voter's seat, or with their having none. */
  #mayVote({ guest, seat }: Voter): boolean {
    const seats = this.seating.of(guest);
    return this.presence.isPresent(guest) && this.isAllowed("hostChooses", guest) &&
      (seat ? seats.some(({ id }) => id === seat.id) : seats.length === 0);
  }
}
