import type { Hint } from "../../../shared/body/hints.ts";
import type { PlayerView } from "../../../shared/protocol/control/room_view.ts";

/** A hint that goes sooner than this was someone on their way to the right place. */
const HOLD_MS = 1500;
/** Between any two hints, so that the voice does not run the party. */
const GAP_MS = 6000;
/** Before a hint that went and came back is said to the same player again. */
const REPEAT_MS = 45_000;

interface Framing {
  player: PlayerView;
  /** When to say the player's hint. It is said once, however long it stays. */
  dueAt: number;
  readonly saidAt: Map<Hint, number>;
}

/** Picks the framing hints that are worth saying aloud, the longest waiting first. */
export class HintQueue {
  #players: readonly PlayerView[] | undefined;
  /** In order of `dueAt`. */
  #framings: Framing[] = [];
  #quietUntil = -Infinity;

  follow(players: readonly PlayerView[], nowMs: number): void {
    if (players === this.#players) return;
    this.#players = players;
    this.#framings = players.map((player) => this.#framingOf(player, nowMs)).sort(byDue);
  }

  /** The player whose hint is to be said now, if any. */
  take(nowMs: number): PlayerView | undefined {
    const first: Framing | undefined = this.#framings[0];
    if (!first?.player.hint || nowMs < Math.max(first.dueAt, this.#quietUntil)) return;
    first.dueAt = Infinity;
    first.saidAt.set(first.player.hint, nowMs);
    this.#framings.sort(byDue);
    this.#quietUntil = nowMs + GAP_MS;
    return first.player;
  }

  #framingOf(player: PlayerView, nowMs: number): Framing {
    const known = this.#framings.find((framing) => framing.player.id === player.id);
    if (known?.player.hint === player.hint) return { ...known, player };
    const saidAt = known?.saidAt ?? new Map<Hint, number>();
    const dueAt = player.hint
      ? Math.max(nowMs + HOLD_MS, (saidAt.get(player.hint) ?? -Infinity) + REPEAT_MS)
      : Infinity;
    return { player, dueAt, saidAt };
  }
}

function byDue(a: Framing, b: Framing): number {
  return a.dueAt === b.dueAt ? 0 : a.dueAt - b.dueAt;
}
