/**
 * What a room of eight costs over real sockets, beside bare sockets and Colyseus, and how many a core
 * holds. `--only=cost` and `--only=capacity` run one part.
 */
import { isRecorded } from "../support/world/mocap.ts";
import { median, rounded } from "../support/quantile.ts";
import { startAloft } from "./rooms/aloft.ts";
import { gamesByCost } from "./rooms/busiest_game.ts";
import { findCapacity } from "./rooms/capacity.ts";
import { startColyseus } from "./rooms/colyseus.ts";
import { type Contender, POSES_PER_SECOND } from "./rooms/contender.ts";
import { startFloor } from "./rooms/floor.ts";
import { Load, type Sample, sleep } from "./rooms/load.ts";
import { findNode } from "./rooms/on_node.ts";

/** Seconds, and the number of interleaved runs. Settling takes in a round's countdown. */
const FULL = { warmUp: 8, settle: 4, measure: 4, runs: 5, capacityStep: 10, hold: 30 };
const QUICK = { warmUp: 4, settle: 4, measure: 2, runs: 1, capacityStep: 30, hold: 3 };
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

/** Classic, since Colyseus is given its eight balls to sync. */
async function measureCost(plan: Plan): Promise<object> {
  const node = findNode().version;
  const servers: Contender[] = [];
  try {
    servers.push(await startAloft({ game: "classic", tls: false }));
    const { few, many, megabytesPerRoom } = await grow(servers[0], plan);
    servers.push(
      await startFloor({
        up: Math.round(many.bytesUpPerSecond / POSES_PER_SECOND),
        down: Math.round(many.bytesDownPerSecond / POSES_PER_SECOND),
      }),
    );
    servers.push(await startColyseus());
    servers.push(await startAloft({ game: "classic", tls: true }));
    const turns = await compare(servers, plan);
    const [aloft, floor, colyseus, aloftWithTls] = turns.map(summarise);
    // Each turn is held against its neighbour in time, which ran at nearly the same pace.
    const cpuRatio = (over: Sample[], under: Sample[]) =>
      rounded(median(over.map((own, turn) => own.coreShare / under[turn].coreShare)));

    const figures = {
      cpuOverFloor: cpuRatio(turns[0], turns[1]),
      cpuOverColyseus: cpuRatio(turns[0], turns[2]),
      cpuTlsOverPlain: cpuRatio(turns[3], turns[0]),
      bytesOverColyseus: rounded(aloft.bytesDownPerSecond / colyseus.bytesDownPerSecond),
      growth10x: rounded(many.corePercentPerRoom / few.corePercentPerRoom),
      megabytesPerRoom: rounded(megabytesPerRoom),
      bytesUpPerPlayer: aloft.bytesUpPerSecond,
      bytesDownPerPlayer: aloft.bytesDownPerSecond,
      node,
    };
    const rows = { aloft, aloftWithTls, floor, colyseus, aloftAt5Rooms: few, aloftAt50Rooms: many };
    console.table(rows);
    console.table(figures);
    return { ...figures, ...rows };
  } finally {
    await Promise.all(servers.map((server) => server.stop()));
  }
}

/** The busiest game, over Aloft's own TLS. */
async function measureCapacity(plan: Plan): Promise<object> {
  const costs = gamesByCost();
  const [[game]] = costs;
  const stepMicroseconds = Object.fromEntries(costs);
  console.table(stepMicroseconds);
  const aloft = await startAloft({ game, tls: true });
  try {
    const held = await findCapacity(aloft, plan.capacityStep, plan.hold);
    const figures = {
      busiestGame: game,
      roomsPerCore: held.rooms,
      roomsPerCoreLimitedBy: held.limitedBy,
      coreShareAtThatMany: rounded(held.coreShare),
      megabytesAtThatMany: Math.round(held.megabytes),
      bytesDownAtThatMany: Math.round(held.bytesDown),
      corePercentWith300EmptyRooms: rounded(100 * held.idleShare),
    };
    console.table(figures);
    return { ...figures, stepMicroseconds };
  } finally {
    await aloft.stop();
  }
}

export async function run({ quick, only }: { quick: boolean; only?: string }): Promise<object> {
  const plan = quick ? QUICK : FULL;
  return {
    ...only === "capacity" ? {} : await measureCost(plan),
    ...only === "cost" ? {} : await measureCapacity(plan),
    motion: isRecorded ? "recorded" : "generated",
  };
}
