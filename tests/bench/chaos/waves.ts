import { setTimeout as sleep } from "node:timers/promises";
import { random } from "../../../shared/world/random.ts";
import type { TestCluster } from "../../support/servers/cluster.ts";
import { type FaultKind, FAULTS } from "./faults.ts";
import type { Party } from "./party.ts";

/**
 * The faults that strike together: 20 in all. A server is never killed while Redis is away, since
 * what it had not yet stored would then exist nowhere.
 */
const WAVES: FaultKind[][] = [
  ["kill", "freeze", "drop"],
  ["kill", "stall", "drop"],
  ["kill", "kill", "drop"],
  ["freeze", "stall", "drop"],
  ["redis wiped", "stall", "drop"],
  ["redis hangs", "stall", "drop"],
  ["redis wiped", "drop"],
];

/** Milliseconds for which every room must stay whole, so that a lull is not taken for recovery. */
const STEADY_MS = 600;

/** Milliseconds after which a room that is still not whole counts as lost. */
const PATIENCE_MS = 30_000;

export interface Recovery {
  kind: FaultKind;
  seconds: number;
}

/** Every wave in a seeded order, again and again, until there are that many faults. */
export function planWaves(faults: number, source: { seed: number }): FaultKind[][] {
  const waves: FaultKind[][] = [];
  let deck: FaultKind[][] = [];
  while (faults > 0) {
    if (deck.length === 0) deck = [...WAVES];
    const [wave] = deck.splice(Math.floor(random(source) * deck.length), 1);
    waves.push(wave.slice(0, faults));
    faults -= wave.length;
  }
  return waves;
}

/** When every room was whole again, and went on being so. */
export async function wholeAgain(parties: Party[]): Promise<number> {
  const deadline = performance.now() + PATIENCE_MS;
  let brokenAt = performance.now();
  while (performance.now() - brokenAt < STEADY_MS && brokenAt < deadline) {
    await sleep(25);
    if (!parties.every((party) => party.isLost || party.isWhole)) brokenAt = performance.now();
  }
  return brokenAt;
}

/** Strikes with a wave's faults at once. Each is charged with the time until all is well again. */
export async function strike(
  wave: FaultKind[],
  cluster: TestCluster,
  parties: Party[],
  source: { seed: number },
): Promise<Recovery[]> {
  const party = parties[Math.floor(random(source) * parties.length)];
  // The first victim always owns a room, and the second is the next server along.
  const owner = await cluster.ownerOf(party.code).catch(() => 0);
  party.addSeat();
  await sleep(10 * random(source));

  const struckAt = performance.now();
  const recovered = wholeAgain(parties);
  const afterwards = await Promise.all(wave.map((kind, index) => {
    const own = { seed: random(source) * 2 ** 32 | 0 };
    const victim = (owner + index) % cluster.servers.length;
    return FAULTS[kind]({ cluster, parties, victim, recovered, random: () => random(own) });
  }));
  // A server that wakes or returns must upset nothing. If it does, the clock has kept running.
  const firstWholeAt = await recovered;
  const undoneAt = performance.now();
  const lastWholeAt = await wholeAgain(parties);
  const playersMs = (lastWholeAt - undoneAt > 1 ? lastWholeAt : firstWholeAt) - struckAt;
  return wave.map((kind, index) => ({
    kind,
    seconds: Math.max(playersMs, afterwards[index] ?? 0) / 1000,
  }));
}
