/** What a room of eight costs over real sockets, beside bare sockets and Colyseus. */
import { isRecorded } from "../support/mocap.ts";
import { median, rounded } from "../support/quantile.ts";
import { startAloft } from "./rooms/aloft.ts";
import { findCapacity } from "./rooms/capacity.ts";
import { startColyseus } from "./rooms/colyseus.ts";
import { type Contender, POSES_PER_SECOND } from "./rooms/contender.ts";
import { startFloor } from "./rooms/floor.ts";
import { Load, type Sample, sleep } from "./rooms/load.ts";

/** Seconds, and the number of interleaved runs. */
const FULL = { warmUp: 8, settle: 3, measure: 5, runs: 7, capacityStep: 10 };
const QUICK = { warmUp: 3, settle: 1, measure: 2, runs: 2, capacityStep: 40 };
type Plan = typeof FULL;

const ROOMS = { few: 5, usual: 25, many: 50 };

function summarise(samples: Sample[]) {
  const middle = (key: keyof Sample) => median(samples.map((sample) => sample[key]));
  const cpu = samples.map((sample) => sample.corePercentPerRoom);
  return {
    corePercentPerRoom: rounded(middle("corePercentPerRoom")),
    least: rounded(Math.min(...cpu)),
    most: rounded(Math.max(...cpu)),
    garbageBytesPerTick: Math.round(middle("garbagePerTick")),
    bytesDownPerSecond: Math.round(middle("bytesDown")),
    bytesUpPerSecond: Math.round(middle("bytesUp")),
    messagesDownPerSecond: rounded(middle("messagesDown")),
    messagesUpPerSecond: rounded(middle("messagesUp")),
  };
}

async function sampleAt(server: Contender, load: Load, rooms: number, settle: number, plan: Plan) {
  await load.growTo(rooms);
  await sleep(settle);
  const sample = await load.measure(plan.measure);
  await server.verify();
  if (Math.min(sample.messagesUp, sample.messagesDown) < 0.9 * POSES_PER_SECOND) {
    console.log(`Warning: the machine is too busy to carry ${rooms} rooms at their full rate.`);
  }
  return sample;
}

/** The servers take turns, so that a change in the machine's pace falls on them all. */
async function compare(servers: Contender[], plan: Plan): Promise<Sample[][]> {
  const loads = servers.map((server) => new Load(server));
  const samples = servers.map((): Sample[] => []);
  for (let run = 0; run < plan.runs; run++) {
    for (const [index, server] of servers.entries()) {
      const settle = run === 0 ? plan.warmUp : plan.settle;
      samples[index].push(await sampleAt(server, loads[index], ROOMS.usual, settle, plan));
      await loads[index].empty();
    }
  }
  return samples;
}

/** Memory is that of the first run, in a fresh process: later ones would reuse what it had taken. */
async function grow(aloft: Contender, plan: Plan) {
  const load = new Load(aloft);
  const [few, many]: Sample[][] = [[], []];
  for (let run = 0; run < plan.runs / 2; run++) {
    const settle = run === 0 ? plan.warmUp : plan.settle;
    few.push(await sampleAt(aloft, load, ROOMS.few, settle, plan));
    many.push(await sampleAt(aloft, load, ROOMS.many, settle, plan));
    await load.empty();
  }
  const megabytesPerRoom = (many[0].megabytes - few[0].megabytes) / (ROOMS.many - ROOMS.few);
  return { few: summarise(few), many: summarise(many), megabytesPerRoom };
}

export async function run({ quick }: { quick: boolean }): Promise<object> {
  const plan = quick ? QUICK : FULL;
  const servers: Contender[] = [];
  try {
    servers.push(await startAloft());
    const { few, many, megabytesPerRoom } = await grow(servers[0], plan);
    servers.push(await startFloor());
    servers.push(await startColyseus());
    const turns = await compare(servers, plan);
    const [aloft, floor, colyseus] = turns.map(summarise);
    // Each turn is held against its neighbour in time, which ran at nearly the same pace.
    const cpuOver = (peer: Sample[]) =>
      rounded(median(turns[0].map((own, turn) => own.coreShare / peer[turn].coreShare)));
    const capacity = await findCapacity(servers[0], plan.capacityStep, plan.measure);

    const figures = {
      cpuOverFloor: cpuOver(turns[1]),
      cpuOverColyseus: cpuOver(turns[2]),
      bytesOverColyseus: rounded(aloft.bytesDownPerSecond / colyseus.bytesDownPerSecond),
      growth10x: rounded(many.corePercentPerRoom / few.corePercentPerRoom),
      megabytesPerRoom: rounded(megabytesPerRoom),
      roomsPerCore: capacity.rooms,
      roomsPerCoreLimitedBy: capacity.limitedBy,
      coreShareAtThatMany: rounded(capacity.coreShare),
      corePercentWith300EmptyRooms: rounded(100 * capacity.idleShare),
      bytesUpPerPlayer: aloft.bytesUpPerSecond,
      bytesDownPerPlayer: aloft.bytesDownPerSecond,
      motion: isRecorded ? "recorded" : "generated",
    };
    const rows = { aloft, floor, colyseus, aloftAt5Rooms: few, aloftAt50Rooms: many };
    console.table(rows);
    console.table(figures);
    return { ...figures, ...rows };
  } finally {
    await Promise.all(servers.map((server) => server.stop()));
  }
}
