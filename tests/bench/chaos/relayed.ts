import { setTimeout as sleep } from "node:timers/promises";
import type { TestCluster } from "../../support/servers/cluster.ts";
import { rounded } from "../../support/quantile.ts";
import type { Party } from "./party.ts";

/** Milliseconds over which poses are counted. */
const WINDOW_MS = 3000;

/** How much of the play passes through a server that doesn't own its room. */
export async function measureRelayed(cluster: TestCluster, parties: Party[]) {
  const players = parties.flatMap((party) => party.players);
  const count = async () => ({
    uploads: await cluster.total("aloft_relayed_uploads_total"),
    sent: players.reduce((sum, player) => sum + player.messagesSent, 0),
  });
  const before = await count();
  await sleep(WINDOW_MS);
  const after = await count();
  const streams = await cluster.total('aloft_connections{transport="http"}');
  const connections = await cluster.total('aloft_connections{transport="websocket"}') + streams;
  return {
    connections,
    withoutWebSocket: streams,
    connectionShare: rounded(await cluster.total("aloft_relayed_connections") / connections),
    uploadsOverMessagesUp: rounded((after.uploads - before.uploads) / (after.sent - before.sent)),
  };
}
