import { playCell, type Setup } from "./cell.ts";
import type { Score } from "./score.ts";

export interface Order extends Setup {
  seeds: number;
}

export interface Cell {
  players: number;
  network: string;
  game: string;
  posesPerSecond: number;
  ours: Score;
  noPrediction: Score;
  bySeed: Score[];
}

/** The hits of all, and the mean of every other figure. */
function combine(scores: Score[]): Score {
  const keys = Object.keys(scores[0]) as (keyof Score)[];
  return Object.fromEntries(keys.map((key) => {
    const sum = scores.reduce((sum, score) => sum + score[key], 0);
    return [key, key === "hits" ? sum : sum / scores.length];
  })) as Score;
}

self.onmessage = async ({ data: order }: MessageEvent<Order>) => {
  const { players, network, game = "classic", posesPerSecond = 30, seeds } = order;
  const runs = [];
  for (let seed = 1; seed <= seeds; seed++) runs.push(await playCell(order, seed));
  const bySeed = runs.map(({ ours }) => ours);
  const cell: Cell = {
    players,
    network: network.name,
    game,
    posesPerSecond,
    ours: combine(bySeed),
    noPrediction: combine(runs.map(({ plain }) => plain)),
    bySeed,
  };
  self.postMessage(cell);
};
