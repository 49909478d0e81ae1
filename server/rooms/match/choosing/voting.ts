import { endsParty } from "../../../../shared/protocol/cards/menus.ts";
import {
  isChosen,
  type Option,
  type Topic,
  TOPICS,
} from "../../../../shared/protocol/cards/options.ts";
import type { VotesView } from "../../../../shared/protocol/control/room_view.ts";
import type { RoomRecord } from "../../../store/record.ts";
import type { Rounds } from "../rounds.ts";
import { countBits } from "../waits.ts";
import { Ballot, type Voter } from "./ballot.ts";

export interface VotingHooks {
  /** Whether a voter is still in the room, and the host lets them choose. */
  mayVote(voter: Voter): boolean;
  viewChanged(): void;
  save(): void;
}

/** Sets a room's game, difficulty and length as most votes would have them. */
export class Voting {
  readonly #ballot = new Ballot();

  constructor(
    private readonly record: RoomRecord,
    private readonly rounds: Rounds,
    private readonly hooks: VotingHooks,
  ) {}

  get view(): VotesView[] {
    return this.#ballot.view;
  }

  get isPartyOn(): boolean {
    return this.record.party !== null && !this.record.party.finale;
  }

  /** A vote that would end a party is taken only from someone who has been asked if they are sure. */
  cast(voter: Voter, option: Option, isSure: boolean): void {
    if (!this.rounds.isWaiting || this.record.pause || this.#isRisky(option) && !isSure) return;
    this.#ballot.cast(voter, option);
    this.hooks.viewChanged();
  }

  /** Drops every vote on these topics. */
  withdraw(topics: readonly Topic[]): void {
    if (this.#ballot.keep((_, { topic }) => !topics.includes(topic))) this.hooks.viewChanged();
  }

  /** Counts the votes for the last time before a round. */
  close(): void {
    this.settle();
    this.withdraw(TOPICS);
  }

  /** Counts the votes, and makes the changes that they call for. */
  settle(): void {
    const { settings } = this.record;
    if (this.#ballot.keep((voter) => this.hooks.mayVote(voter))) this.hooks.viewChanged();
    if (this.record.pause) return;
    for (const topic of TOPICS) {
      const leader = this.#ballot.leader(topic, settings);
      if (!leader || isChosen(leader.option, settings)) continue;
      // One child's slip, or one watcher's joke, must not end everyone's party.
      const isEnough = settings.hostChooses || leader.votes * 2 > countBits(this.rounds.voters);
      if (this.#isRisky(leader.option) && !isEnough) continue;
      Object.assign(settings, leader.option.change);
      if (topic === "game") this.rounds.toLobby();
      this.hooks.viewChanged();
      this.hooks.save();
    }
  }

  #isRisky(option: Option): boolean {
    return this.isPartyOn && endsParty(option, this.record.settings);
  }
}
