/** The part of the browser's benchmark that times the drawn hand against a dancer's, by itself. */
import { startServer } from "../support/servers/server.ts";
import { danceLag } from "./browser/dance_lag.ts";

export async function run({ quick }: { quick: boolean }): Promise<object> {
  const server = await startServer();
  try {
    const dance = await danceLag(server, quick ? 2 : 5);
    console.table(dance);
    return dance;
  } finally {
    await server.stop();
  }
}
