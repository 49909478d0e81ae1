/** What players are shown of their hits and their friends', against what the server makes of them. */
import { isRecorded } from "../support/mocap.ts";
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

export async function run({ quick }: { quick: boolean }): Promise<object> {
  const orders = (quick ? [8, 4] : [8, 4, 2]).flatMap((players) =>
    (quick ? [HEADLINE] : NETWORKS).map((network): Order => {
      const isHeadline = network === HEADLINE && players > 2 && !quick;
      return { players, network, hits: isHeadline ? 3000 : 1000 };
    })
  );
  const cells = await playAll(orders);
  console.log(`Classic, on ${isRecorded ? "recorded" : "generated"} motion\n`);
  printRow("", Object.keys(cells[0].ours));
  for (const { players, network, ours, noPrediction } of cells) {
    printRow(`${players} players, ${network}`, figures(ours));
    printRow("  with no prediction", figures(noPrediction));
  }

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
  return { players4, players8, screenDelayMs, screenDelayP95Ms, cells };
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
      console.error(`Played ${order.players} players at ${order.network.name}`);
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
  console.log(label.padEnd(26) + cells.map((cell, index) => cell.padStart(widths[index])).join(""));
}
