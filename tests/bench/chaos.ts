/**
 * Rooms of bots play Party on three real servers behind nginx, while servers are killed and frozen,
 * connections dropped and Redis taken away. What was lost is judged by what the players were shown.
 * Then one server is put under strain. `--only=strain` and `--only=faults` run one part.
 */
import { TestCluster } from "../support/servers/cluster.ts";
import { FAULTS } from "./chaos/faults.ts";
import type { Ledger } from "./chaos/ledger.ts";
import { Party } from "./chaos/party.ts";
import { measureRelayed } from "./chaos/relayed.ts";
import { measureStrain } from "./chaos/strain.ts";
import { planWaves, type Recovery, strike, wholeAgain } from "./chaos/waves.ts";

const SEED = 1;
const SERVERS = 3;
const ROOMS = 20;

/** One room in this many has a player on the HTTP transport. */
const HTTP_EVERY = 4;

const EXCEPTIONS = ["room_failed", "connection_failed", "request_failed", "unhandled_rejection"];

export async function run({ quick, only }: { quick: boolean; only?: string }): Promise<object> {
  return {
    ...only === "strain" ? {} : await measureFaults(quick),
    ...only === "faults" ? {} : { strain: await measureStrain() },
  };
}

async function measureFaults(quick: boolean): Promise<object> {
  const source = { seed: SEED };
  const waves = planWaves(quick ? 20 : 100, source);
  const cluster = await TestCluster.start(SERVERS);
  const parties: Party[] = [];
  const pacer = setInterval(() => parties.forEach((party) => party.keepGoing()), 1000);
  try {
    while (parties.length < ROOMS) {
      parties.push(
        await Party.host(cluster.nginx.url, { http: parties.length % HTTP_EVERY === 0 }),
      );
    }
    await wholeAgain(parties);
    const beforeFaults = await measureRelayed(cluster, parties);
    const recoveries: Recovery[] = [];
    for (const [index, wave] of waves.entries()) {
      const results = await strike(wave, cluster, parties, source);
      recoveries.push(...results);
      const seconds = Math.max(...results.map((result) => result.seconds)).toFixed(1);
      console.error(`${index + 1}/${waves.length}  ${wave.join(" + ")}: ${seconds} s`);
    }
    const relayed = { beforeFaults, afterFaults: await measureRelayed(cluster, parties) };
    console.log("Relayed through a server that doesn't own the room:");
    console.table(relayed);
    return { ...report(parties, recoveries, cluster.output), relayed };
  } finally {
    clearInterval(pacer);
    for (const party of parties) party.dispose();
    await cluster.stop();
  }
}

function spread(recoveries: Recovery[]) {
  const sorted = recoveries.map(({ seconds }) => seconds).sort((a, b) => a - b);
  const at = (share: number) => Number(sorted[Math.ceil(share * sorted.length) - 1]?.toFixed(1));
  return { faults: sorted.length, p50: at(0.5), p95: at(0.95), max: at(1) };
}

function report(parties: Party[], recoveries: Recovery[], logs: string): object {
  // A room's two players see the same loss, so the larger of their counts is the room's.
  const total = (count: (ledger: Ledger) => number) =>
    parties.reduce((sum, party) => sum + Math.max(...party.ledgers.map(count)), 0);
  const logged = (event: string) => logs.split(`"event":"${event}"`).length - 1;
  const counts = {
    rooms: parties.length,
    faults: recoveries.length,
    takeovers: logged("room_opened"),
    seats: parties.reduce((sum, { players }) => sum + players[0].client.room!.players.length, 0),
    scoresFinished: total((ledger) => ledger.scoresShown),
    roomsLost: parties.filter((party) => party.isLost || !party.isWhole).length,
    seatsLost: total((ledger) => ledger.seatsLost),
    scoresLost: total((ledger) => ledger.scoresLost),
    exceptions: EXCEPTIONS.reduce((sum, event) => sum + logged(event), 0),
  };
  const all = spread(recoveries);
  const byFault = Object.fromEntries(
    Object.keys(FAULTS).map((kind) => [kind, spread(recoveries.filter((r) => r.kind === kind))]),
  );
  console.table(counts);
  console.log("Seconds from a fault until every player of every room is playing again:");
  console.table({ ...byFault, all });
  return {
    seed: SEED,
    ...counts,
    recoverP50: all.p50,
    recoverP95: all.p95,
    recoverMax: all.max,
    byFault,
  };
}
