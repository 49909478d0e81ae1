import project from "../../package.json" with { type: "json" };
import { describeError, log } from "../log.ts";
import type { Edition } from "./edition.ts";
import { help } from "./flags.ts";
import { readSettings, type Settings } from "./settings.ts";

/** Milliseconds. A deploy may count on the process being gone two seconds after its signal. */
const STOP_DEADLINE = 1700;

type CleanUp = () => void | Promise<void>;

/** One run of the command. */
export interface Invocation {
  settings: Settings;
  edition: Edition;
  /** Takes a clean-up, to be run when the process is told to stop or fails to start. */
  onStop(cleanUp: CleanUp): void;
}

/**
 * Runs a server as a command: reads the settings, turns a failure into one line and a non-zero
 * exit, and cleans up on a signal, last part first.
 */
export async function runCommand(
  edition: Edition,
  args: string[],
  run: (invocation: Invocation) => Promise<void>,
): Promise<void> {
  if (args.includes("--help") || args.includes("-h")) return console.log(help(edition));
  if (args.includes("--version") || args.includes("-v")) return console.log(project.version);

  const cleanUps: CleanUp[] = [];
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
  edition.onStopRequest?.(() => {
    if (!stopping) log.info("stopping");
    stop(0);
  });
  // A slip in one room's promise is no reason to end every other party.
  globalThis.addEventListener("unhandledrejection", (event) => {
    event.preventDefault();
    log.error("unhandled_rejection", { error: event.reason?.stack ?? String(event.reason) });
  });

  try {
    const settings = readSettings(args, Deno.env.toObject(), edition.defaultDataDir);
    await run({ settings, edition, onStop: (cleanUp) => void cleanUps.push(cleanUp) });
  } catch (error) {
    if (!stopping) console.error(describeError(error));
    await stop(1);
  }
}
