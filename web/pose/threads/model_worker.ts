/** A worker that runs landmarkers, and nothing else. */
import type { Host, HostSettings } from "../model/host.ts";
import { LocalHost } from "../model/local_host.ts";
import { serve, WorkerClient } from "./calls.ts";

export const MODEL_WORKER = "aloft-model";

type Api = Pick<Host, "add" | "look" | "probeDelegate"> & {
  open(settings: HostSettings): Promise<void>;
};

export function serveModel(): void {
  let host: Host;
  const api: Api = {
    open: async (settings) => void (host = await LocalHost.open(settings)),
    add: () => host.add(),
    look: (look) => host.look(look),
    probeDelegate: () => host.probeDelegate(),
  };
  serve(api);
}

/** Starts one from the script of the worker that calls this. */
export async function openModelWorker(settings: HostSettings): Promise<Host> {
  const client = new WorkerClient<Api>(location.href, MODEL_WORKER);
  await client.call("open", [settings]).catch((error) => {
    client.close();
    throw error;
  });
  return {
    add: () => client.call("add", []),
    look: (look) => client.call("look", [look], [look.frame]),
    probeDelegate: () => client.call("probeDelegate", []),
    close: () => client.close(),
  };
}
