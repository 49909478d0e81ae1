import { freePort } from "../../support/servers/server.ts";
import { until } from "../../support/until.ts";

/** Starts a program that serves on the loopback port given as its last argument. */
export async function startPeer(program: string, args: string[]) {
  const port = freePort();
  const url = `http://127.0.0.1:${port}`;
  const child = new Deno.Command(program, {
    args: [...args, `${port}`],
    env: { NODE_ENV: "production" },
    stdin: "null",
    stdout: "null",
  }).spawn();
  const stop = () => {
    child.kill("SIGKILL");
    return child.status;
  };
  try {
    await until("a peer", () => fetch(`${url}/metrics`).then((r) => r.text(), () => false));
  } catch (error) {
    await stop();
    throw error;
  }
  return { url, stop };
}
