import type { GameId } from "../../../shared/games/registry.ts";
import type { RoomView } from "../../../shared/protocol/control/room_view.ts";
import { t } from "../../language/messages.ts";
import { gameName } from "../../language/phrases.ts";
import type { Moment, Outcome } from "../../render/keepsakes/story.ts";
import { Reel } from "../../replay/reel.ts";

/** A longer party's clip has its last this many games, so that it stays short enough to send. */
const MAX_MOMENTS = 8;

/** A round's best moment, before its game's art has been fetched. */
export interface KeptMoment extends Omit<Moment, "art"> {
  readonly game: GameId;
  /** Its round's place in the party, from 0, and its score. */
  readonly turn: number;
  readonly score: number;
}

/** What there is to make a clip of. It stays as it is when the room moves on. */
export interface Subject {
  /** None if this page saw nothing happen. */
  readonly moments: readonly KeptMoment[];
  readonly outcome: Outcome;
}

/** Keeps the best moments of the rounds that this page has seen, for as long as their party lasts. */
export class Album {
  readonly reel = new Reel();
  #moments: KeptMoment[] = [];
  #subject: Subject | undefined;

  /** Takes each view of the room. Gives one subject all through a round's results, or a finale. */
  follow(room: RoomView | undefined): Subject | undefined {
    if (!room?.result) return this.#subject = undefined;
    const isParty = Boolean(room.party?.finale);
    if (this.#subject?.outcome.isParty === isParty) return this.#subject;
    const latest = this.#subject ? [] : this.#keep(room);

    const { result, party } = room;
    const { title, score, previousBest, players } = party?.finale
      ? { ...party, title: t("cue.finale"), score: party.total, players: party.finale }
      : { ...result, title: gameName(result.game) };
    const isNewBest = previousBest !== null && score > previousBest;
    // A page that was cut off for a while may still hold moments of an earlier party.
    const ofParty = this.#moments.filter(({ game, turn, score }) =>
      party?.games[turn] === game && party.scores[turn] === score
    );
    return this.#subject = {
      moments: isParty ? ofParty : latest,
      outcome: { isParty, title, score, isNewBest, date: new Date(), team: players },
    };
  }

  #keep({ result, party, players }: RoomView): KeptMoment[] {
    const { game, score } = result!;
    const turn = party ? party.scores.length - 1 : 0;
    const names: string[] = [];
    for (const { slot, name } of [...result!.players, ...players]) names[slot] = name;
    const footage = this.reel.take(game);
    const latest = footage ? [{ ...footage, title: gameName(game), names, game, turn, score }] : [];
    const earlier = this.#moments.filter((moment) => moment.turn < turn);
    this.#moments = [...earlier, ...latest].slice(-MAX_MOMENTS);
    return latest;
  }
}
