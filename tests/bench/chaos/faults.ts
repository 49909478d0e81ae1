import { setTimeout as sleep } from "node:timers/promises";
import type { TestCluster } from "../../support/servers/cluster.ts";
import { until } from "../../support/until.ts";
import type { Party } from "./party.ts";

export type FaultKind = keyof typeof FAULTS;

export interface Scene {
  cluster: TestCluster;
  parties: Party[];
  /** The server that this fault is to strike, if it strikes one. */
  victim: number;
  /** Seeded numbers from 0 up to 1, for this fault alone. */
  random(): number;
  /** Resolves once every room is whole again. */
  recovered: Promise<unknown>;
}

/** Milliseconds that Redis is away: from just past the length of a lease. */
const outage = (scene: Scene): number => 3000 + 1500 * scene.random();

/**
 * Each brings its fault about at once, and resolves when it has been undone. One that the servers
 * can't get round resolves with the milliseconds that they needed after it was undone.
 */
export const FAULTS = {
  /** No server takes its place until its leases have lapsed. */
  async kill({ cluster, victim }: Scene): Promise<void> {
    cluster.servers[victim].signal("SIGKILL");
    await sleep(3500);
    await cluster.replace(victim);
  },

  /** It stays frozen, and in the balancer's list, until its rooms are running elsewhere. */
  async freeze({ cluster, victim, recovered }: Scene): Promise<void> {
    cluster.servers[victim].signal("SIGSTOP");
    await recovered;
    cluster.servers[victim].signal("SIGCONT");
  },

  /** A freeze of about the length of a lease, so that it wakes in a race with its successor. */
  async stall({ cluster, victim, random }: Scene): Promise<void> {
    cluster.servers[victim].signal("SIGSTOP");
    await sleep(2000 + 2000 * random());
    cluster.servers[victim].signal("SIGCONT");
  },

  /** A third of all players lose their connections, by a close or by going silent. */
  drop({ parties, random }: Scene): Promise<void> {
    const how = random() < 0.5 ? "cut" : "mute";
    for (const player of parties.flatMap((party) => party.players)) {
      if (random() < 1 / 3) player[how]();
    }
    return Promise.resolve();
  },

  async "redis wiped"(scene: Scene): Promise<number> {
    await scene.cluster.redis.kill();
    await sleep(outage(scene));
    await scene.cluster.redis.start();
    return await timeToUseRedis(scene);
  },

  async "redis hangs"(scene: Scene): Promise<number> {
    scene.cluster.redis.signal("SIGSTOP");
    await sleep(outage(scene));
    scene.cluster.redis.signal("SIGCONT");
    return await timeToUseRedis(scene);
  },
};

/** Until every room has a record and a lease again, and every server can make a room. */
async function timeToUseRedis({ cluster, parties }: Scene): Promise<number> {
  const backAt = performance.now();
  const keys = () =>
    parties.filter((party) => !party.isLost)
      .flatMap(({ code }) => [`aloft:room:${code}`, `aloft:lease:${code}`]);
  await until("every room in Redis", async () => {
    const wanted = keys();
    return await cluster.redis.command("EXISTS", ...wanted) === wanted.length;
  }, { everyMs: 100 }).catch(() => {});
  for (const server of cluster.servers) {
    await until("a new room", () => server.createRoom(), { everyMs: 250 }).catch(() => {});
  }
  return performance.now() - backAt;
}
