import { join } from "node:path";
import { ROOT } from "../support/data.ts";

const BDD = "@std/testing/bdd";

function readJson(path: string) {
  return JSON.parse(Deno.readTextFileSync(join(ROOT, path)));
}

/** Whether Deno can get @std/testing. Many company networks reach npm but not JSR. */
export async function jsrAnswers(): Promise<boolean> {
  if (Deno.env.get("ALOFT_NO_JSR")) return false;
  const { success } = await new Deno.Command(Deno.execPath(), {
    args: ["cache", "--no-config", "--no-lock", readJson("tests/deno.json").imports[BDD]],
    signal: AbortSignal.timeout(8000),
  }).output();
  return success;
}

/**
 * Joins the configurations and locks of these folders in a temporary one, and runs `use` with its
 * path. Deno rewrites a lock to suit the imports in use, which must not touch the project's own.
 */
export async function withConfig<T>(
  { folders, jsr }: { folders: string[]; jsr: boolean },
  use: (config: string, scratch: string) => Promise<T>,
): Promise<T> {
  const configs = folders.map((folder) => readJson(join(folder, "deno.json")));
  const locks = folders.map((folder) => readJson(join(folder, "deno.lock")));
  const joined = (parts: Record<string, object>[], field: string) =>
    Object.assign({}, ...parts.map((part) => part[field]));
  const imports = { ...joined(configs, "imports"), ...(jsr ? {} : { [BDD]: "node:test" }) };
  const lock = {
    version: locks[0].version,
    specifiers: joined(locks, "specifiers"),
    npm: joined(locks, "npm"),
  };

  const scratch = await Deno.makeTempDir({ prefix: "aloft-config-" });
  const config = join(scratch, "deno.json");
  await Deno.writeTextFile(config, JSON.stringify({ ...configs[0], imports }));
  await Deno.writeTextFile(join(scratch, "deno.lock"), JSON.stringify(lock));
  try {
    return await use(config, scratch);
  } finally {
    await Deno.remove(scratch, { recursive: true });
  }
}

/** Deno with that configuration, which its own child processes find in a variable. */
export function denoCommand(
  config: string,
  [command, ...args]: string[],
  options: Deno.CommandOptions = {},
): Deno.Command {
  return new Deno.Command(Deno.execPath(), {
    args: [command, "--allow-all", "--no-check", "--config", config, ...args],
    cwd: ROOT,
    env: { ALOFT_TEST_CONFIG: config },
    stdin: "null",
    ...options,
  });
}

export function runDeno(config: string, args: string[]): Promise<Deno.CommandStatus> {
  return denoCommand(config, args).spawn().status;
}
