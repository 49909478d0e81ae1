import type { RoomView } from "../../../shared/protocol/control/messages.ts";

/** Everything that one page has been shown of a room, and what of it was later taken back. */
export class Ledger {
  seatsLost = 0;
  scoresLost = 0;
  /** Finished rounds that it has been shown. */
  scoresShown = 0;
  #last?: RoomView;

  /** Takes each view in turn. Nobody leaves these rooms, so no seat may ever go. */
  note(view: RoomView): void {
    const last = this.#last;
    this.#last = view;
    if (!last || last === view) return;
    this.seatsLost +=
      last.players.filter(({ id, slot, name, guest }) =>
        !view.players.some((now) =>
          now.id === id && now.slot === slot && now.name === name && now.guest === guest
        )
      ).length;
    this.#noteScores(last, view);
  }

  #noteScores(last: RoomView, view: RoomView): void {
    const before = last.party?.scores ?? [];
    const now = view.party?.scores ?? [];
    // A finished party gives way to the next, and lives on only in the room's bests.
    const wasOver = before.length === last.party?.games.length;
    const fromParty = wasOver ? 0 : before.filter((score, round) => now[round] !== score).length;
    const bests: Record<string, number> = view.best;
    const fromBests = Object.entries(last.best).filter(([mode, best]) => !(bests[mode] >= best));
    this.scoresLost += Math.max(fromParty, fromBests.length);
    if (now.length === before.length + 1) this.scoresShown++;
  }
}
