import { describeError, log } from "../log.ts";
import { HELP, readSettings, type Settings } from "./settings.ts";

/** Milliseconds. A deploy may count on the process being gone two seconds after its signal. */
const STOP_DEADLINE = 1700;

/** Takes a clean-up, to be run when the process is told to stop or fails to start. */
export type OnStop = (cleanUp: () => void | Promise<void>) => void;

/**
 * Runs a server as a command: reads the settings, turns a failure into one line and a non-zero
 * exit, and cleans up on a signal, last part first.
 */
export async function runCommand(
  run: (settings: Settings, onStop: OnStop) => Promise<void>,
): Promise<void> {
  if (Deno.args.includes("--help") || Deno.args.includes("-h")) return console.log(HELP);

  const cleanUps: Parameters<OnStop>[0][] = [];
  let stopping = false;
  async function stop(exitCode: number): Promise<void> {
    if (stopping) return;
    stopping = true;
    setTimeout(() => Deno.exit(exitCode), STOP_DEADLINE);
    for (const cleanUp of cleanUps.toReversed()) await cleanUp();
    Deno.exit(exitCode);
  }

  const windows = Deno.build.os === "windows";
  for (const signal of ["SIGINT", windows ? "SIGBREAK" : "SIGTERM"] as const) {
    Deno.addSignalListener(signal, () => {
      log.info("stopping", { signal });
      stop(0);
    });
  }
  // A slip in one room's promise is no reason to end every other party.
  globalThis.addEventListener("unhandledrejection", (event) => {
    event.preventDefault();
    log.error("unhandled_rejection", { error: event.reason?.stack ?? String(event.reason) });
  });

  try {
    await run(readSettings(Deno.args, Deno.env.toObject()), (cleanUp) => cleanUps.push(cleanUp));
  } catch (error) {
    if (!stopping) console.error(describeError(error));
    await stop(1);
  }
}
