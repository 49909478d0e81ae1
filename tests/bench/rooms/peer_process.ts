import process from "node:process";
import { fileURLToPath } from "node:url";
import { freePort } from "../../support/server.ts";
import { until } from "../../support/until.ts";
import { allocationText } from "./allocation.ts";

/** In a peer's process: the figures that Aloft's `/metrics` gives, by the same calls. */
export function metricsText(): string {
  const { user, system } = process.cpuUsage();
  return `process_cpu_seconds_total ${(user + system) / 1e6}\n` +
    `process_resident_memory_bytes ${Deno.memoryUsage().rss}\n${allocationText()}`;
}

/** Starts a script of this folder that serves on the loopback port given as its argument. */
export async function startPeer(script: string) {
  const port = freePort();
  const url = `http://127.0.0.1:${port}`;
  const child = new Deno.Command(Deno.execPath(), {
    args: [
      ...["run", "-A", "--no-check", "--config", Deno.env.get("ALOFT_TEST_CONFIG")!],
      ...[fileURLToPath(new URL(script, import.meta.url)), `${port}`],
    ],
    env: { NODE_ENV: "production" },
    stdin: "null",
    stdout: "null",
  }).spawn();
  const stop = () => {
    child.kill("SIGKILL");
    return child.status;
  };
  try {
    await until(script, () => fetch(`${url}/metrics`).then((r) => r.text(), () => false));
  } catch (error) {
    await stop();
    throw error;
  }
  return { url, stop };
}
