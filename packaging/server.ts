/** The server as it is installed: one bundle, beside its ready-made assets, run by the launcher. */
import process from "node:process";
import { fileURLToPath } from "node:url";
import envPaths from "env-paths";
import { readManifest, readPackedAssets } from "../server/assets/packed_assets.ts";
import { runCommand } from "../server/cli/command.ts";
import type { Edition } from "../server/cli/edition.ts";
import { startShared } from "../server/cli/start_shared.ts";
import { start } from "../server/start.ts";

const ASSETS = fileURLToPath(new URL("./assets", import.meta.url));

const INSTALLED: Edition = {
  commands: { start: "aloft", share: "aloft share" },
  defaultDataDir: envPaths("aloft", { suffix: "" }).data,
  release: async () => (await readManifest(ASSETS)).release,
  loadAssets: ({ modelFile }) => readPackedAssets(ASSETS, modelFile),
  // The server may run no program, so the launcher does it.
  openBrowser: (url) => process.send?.(url),
  onStopRequest: (stop) => process.on("disconnect", stop),
};

const [task, ...flags] = Deno.args;
await runCommand(INSTALLED, flags, task === "share" ? startShared : start);
