import type { Style } from "../../support/players/styles.ts";
import { mean, playRounds, scoreOf } from "./rounds.ts";

/** What many rounds of one game came to, with one number of players and one style of play. */
export interface Cell {
  game: string;
  players: number;
  style: Style;
  rounds: number;
  /** Means over the rounds. */
  score: number;
  seconds: number;
  level: number;
  touches: number;
  /** Each lane's share of all touches, from the left, or of the points in a game with no balls. */
  shares: number[];
  unfinished: number;
  /** The longest in any round. */
  stuckSeconds: number;
}

export function playCell(game: string, players: number, style: Style, rounds: number): Cell {
  const played = playRounds(game, rounds, () => ({ players, style }));
  const byLane = (tally: "hits" | "points") =>
    played[0].world.players.map((_, lane) => mean(played, (r) => r.world.players[lane][tally]));
  const sumOf = (amounts: number[]) => amounts.reduce((sum, amount) => sum + amount, 0);
  const touches = sumOf(byLane("hits"));
  const parts = byLane(touches > 0 ? "hits" : "points");
  return {
    game,
    players,
    style,
    rounds,
    score: mean(played, scoreOf),
    seconds: mean(played, (round) => round.seconds),
    level: mean(played, (round) => round.world.round.level),
    touches,
    shares: parts.map((part) => part > 0 ? part / sumOf(parts) : 0),
    unfinished: played.filter((round) => !round.ended).length,
    stuckSeconds: Math.max(...played.map((round) => round.stuckSeconds)),
  };
}

/** The smaller of the two outer lanes' shares, where an even share is 1. */
export function outerShare({ shares }: Cell): number {
  return Math.min(shares[0], shares.at(-1)!) * shares.length;
}

export const HEADING =
  "game     players style           score seconds level touches stuck s  share of play by lane, %";

export function formatCell(cell: Cell): string {
  return [
    cell.game.padEnd(8),
    `${cell.players}`.padStart(7),
    cell.style.padEnd(11),
    cell.score.toFixed(0).padStart(9),
    cell.seconds.toFixed(1).padStart(7),
    cell.level.toFixed(1).padStart(5),
    cell.touches.toFixed(1).padStart(7),
    cell.stuckSeconds.toFixed(2).padStart(7),
    " " + cell.shares.map((share) => (share * 100).toFixed(0).padStart(3)).join(""),
  ].join(" ");
}
