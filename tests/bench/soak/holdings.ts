import { readdirSync, readlinkSync } from "node:fs";
import { startServer, type TestServer } from "../../support/servers/server.ts";
import { until } from "../../support/until.ts";
import type { Reading } from "./probe.ts";

export interface Holdings extends Reading {
  sockets: number;
}

export function startProbed(args: string[]): Promise<TestServer> {
  return startServer({
    args: [...args, "--trust-proxy", "127.0.0.1"],
    env: { DENO_V8_FLAGS: "--expose-gc" },
    denoArgs: ["--preload", import.meta.resolve("./probe.ts")],
  });
}

/** What a server is holding now. Asking opens no socket to it. */
export async function probe(server: TestServer): Promise<Holdings> {
  const from = server.output.length;
  server.signal("SIGUSR2");
  const [, json] = await until("a reading", () => /reading (.*)\n/.exec(server.output.slice(from)));
  return { ...JSON.parse(json), sockets: countSockets(server.pid) };
}

/** The least of a few readings, since a call to the store holds a timer for a moment. */
export async function probeAtRest(server: TestServer): Promise<Holdings> {
  const readings = [await probe(server), await probe(server), await probe(server)];
  return readings.sort((a, b) => a.timers - b.timers)[0];
}

function countSockets(pid: number): number {
  return readdirSync(`/proc/${pid}/fd`).filter((descriptor) => {
    try {
      return readlinkSync(`/proc/${pid}/fd/${descriptor}`).startsWith("socket:");
    } catch {
      return false; // It has just been closed.
    }
  }).length;
}
