/** What players are shown of their hits and their friends', against what the server makes of them. */
import { isRecorded } from "../support/world/mocap.ts";
import { quantile } from "../support/quantile.ts";
import type { Network } from "./hits/cell.ts";
import type { Score } from "./hits/score.ts";
import { screenDelays } from "./hits/screen_delay.ts";
import type { Cell, Order } from "./hits/worker.ts";

const HEADLINE: Network = { name: "150 ms", roundTripsMs: [150] };

const NETWORKS: Network[] = [
  { name: "0 ms", roundTripsMs: [0] },
  { name: "50 ms", roundTripsMs: [50] },
  HEADLINE,
  { name: "300 ms", roundTripsMs: [300] },
  { name: "150 ms, stalls", roundTripsMs: [150], stalls: true },
  { name: "mixed", roundTripsMs: [20, 300, 80, 150] },
];

const FAR = NETWORKS[3];

/** The cells that matter most are played on this many seeds, and their figures are the means. */
const SEEDS = 3;

const CLASSIC: Order[] = [8, 4, 2].flatMap((players) =>
  NETWORKS.map((network) => {
    const matters = network === HEADLINE ? players > 2 : network === FAR && players === 4;
    return { players, network, hits: 1000, seeds: matters ? SEEDS : 1 };
  })
);

const VARIANTS: Order[] = [{ players: 8, network: HEADLINE }, { players: 4, network: FAR }]
  .flatMap((room): Order[] => [
    { ...room, posesPerSecond: 15, hits: 500, seeds: SEEDS },
    { ...room, game: "keep-up", hits: 200, seeds: SEEDS },
    { ...room, game: "hoops", hits: 200, seeds: SEEDS },
  ]);

/** `only` is a regular expression. It picks cells by their labels, and leaves out all else. */
export async function run({ quick, only }: { quick: boolean; only?: string }): Promise<object> {
  const isChosen = (order: Order) =>
    only
      ? new RegExp(only, "i").test(labelOf(order))
      : !quick || (CLASSIC.includes(order) && order.network === HEADLINE && order.players > 2);
  const orders = [...CLASSIC, ...VARIANTS].filter(isChosen);
  if (orders.length === 0) {
    const labels = [...CLASSIC, ...VARIANTS].map(labelOf).join("\n");
    throw new Error(`Cannot find a cell that matches ${only}. These are the cells:\n${labels}`);
  }
  const played = await playAll(orders.map((order) => quick ? { ...order, seeds: 1 } : order));
  console.log(`Classic is played on ${isRecorded ? "recorded" : "generated"} motion\n`);
  printRow("", Object.keys(played[0].ours));
  for (const [index, { ours, noPrediction, bySeed }] of played.entries()) {
    printRow(labelOf(orders[index]), figures(ours));
    if (bySeed.length > 1) bySeed.forEach((one, n) => printRow(`  seed ${n + 1}`, figures(one)));
    printRow("  with no prediction", figures(noPrediction));
  }
  const [cells, variants] = [CLASSIC, VARIANTS].map((list) =>
    played.filter((_, index) => list.includes(orders[index]))
  );
  if (only) return { cells, variants };

  const delays = [];
  for (let seed = 1; seed <= 40; seed++) delays.push(...await screenDelays(10, seed));
  const [screenDelayMs, screenDelayP95Ms] = [0.5, 0.95].map((share) => quantile(delays, share));
  console.log(
    `\nAt a 10 ms round trip a pose is whole on the big screen ${screenDelayMs.toFixed(0)} ms ` +
      `after it is sent (median; p95 ${screenDelayP95Ms.toFixed(0)} ms)`,
  );
  const [players4, players8] = [4, 8].map((count) =>
    cells.find(({ players, network }) => players === count && network === HEADLINE.name)!.ours
  );
  return { players4, players8, screenDelayMs, screenDelayP95Ms, cells, variants };
}

function labelOf({ game = "classic", players, network, posesPerSecond = 30 }: Order): string {
  return `${game}, ${players} players, ${posesPerSecond} poses/s, ${network.name}`;
}

/** Cells run on a fake clock, so sharing them among the cores changes no figure. */
async function playAll(orders: Order[]): Promise<Cell[]> {
  const cells: Cell[] = [];
  const waiting = [...orders.entries()];
  await Promise.all(Array.from({ length: navigator.hardwareConcurrency }, async () => {
    const worker = new Worker(import.meta.resolve("./hits/worker.ts"), { type: "module" });
    for (let next = waiting.shift(); next; next = waiting.shift()) {
      const [index, order] = next;
      worker.postMessage(order);
      cells[index] = await new Promise((resolve) => worker.onmessage = ({ data }) => resolve(data));
      console.error(`Played ${labelOf(order)}`);
    }
    worker.terminate();
  }));
  return cells;
}

function figures(score: Score): string[] {
  return Object.entries(score).map(([key, value]) =>
    value.toFixed(key === "hits" ? 0 : /Gap|jump/.test(key) ? 1 : 3)
  );
}

function printRow(label: string, cells: string[]): void {
  const widths = [5, 8, 10, 15, 11, 7, 10, 8, 6, 12];
  console.log(label.padEnd(47) + cells.map((cell, index) => cell.padStart(widths[index])).join(""));
}
