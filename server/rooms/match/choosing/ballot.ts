import { isChosen, type Option, type Topic } from "../../../../shared/protocol/cards/options.ts";
import type { RoomSettings, VotesView } from "../../../../shared/protocol/control/room_view.ts";

/** A player, or a guest with no seat: a watcher, or whoever holds the TV's remote. */
export interface Voter {
  readonly guest: number;
  readonly seat?: { readonly id: number; readonly slot: number };
}

/** The votes for what to play next: one for each voter on each topic. */
export class Ballot {
  /** The oldest first. */
  #votes: { readonly voter: Voter; readonly option: Option }[] = [];

  get view(): VotesView[] {
    return this.#tally().map(({ option, voters }) => ({
      option: option.id,
      slots: voters.flatMap(({ seat }) => seat ? [seat.slot] : []),
      others: voters.filter(({ seat }) => !seat).length,
    }));
  }

  /** Takes the place of the voter's earlier one on that topic. */
  cast(voter: Voter, option: Option): void {
    this.keep((other, { topic }) =>
      topic !== option.topic || other.guest !== voter.guest || other.seat?.id !== voter.seat?.id
    );
    this.#votes.push({ voter, option });
  }

  /** Drops the votes that fail a test, and says whether there were any. */
  keep(stands: (voter: Voter, option: Option) => boolean): boolean {
    const { length } = this.#votes;
    this.#votes = this.#votes.filter(({ voter, option }) => stands(voter, option));
    return this.#votes.length < length;
  }

  /** The option with most votes. A tie goes to what is already set, and else to the earliest. */
  leader(topic: Topic, settings: RoomSettings): { option: Option; votes: number } | undefined {
    const isSet = (option: Option): number => Number(isChosen(option, settings));
    return this.#tally()
      .filter(({ option }) => option.topic === topic)
      .map(({ option, voters }) => ({ option, votes: voters.length }))
      .sort((a, b) => b.votes - a.votes || isSet(b.option) - isSet(a.option))[0];
  }

  #tally(): { option: Option; voters: Voter[] }[] {
    return [...Map.groupBy(this.#votes, ({ option }) => option)]
      .map(([option, votes]) => ({ option, voters: votes.map(({ voter }) => voter) }));
  }
}
