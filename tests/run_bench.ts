/** `deno task bench NAME [--json] [--quick] [--only=TEXT]` runs `tests/bench/NAME.ts`. */
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { runDeno, withConfig } from "./runner/config.ts";
import { ROOT } from "./support/data.ts";

/** Only these download the engines and servers that Aloft is compared with. */
const WITH_PEERS = ["physics", "rooms"];

const isFlag = (arg: string) => /^--(json|quick|only=.+)$/.test(arg);

const names = readdirSync(join(ROOT, "tests", "bench"))
  .filter((file) => file.endsWith(".ts") && !file.endsWith("_test.ts"))
  .map((file) => file.slice(0, -".ts".length))
  .sort();
const [name, ...extra] = Deno.args.filter((arg) => !isFlag(arg));
if (!names.includes(name) || extra.length > 0) {
  console.error(`Usage: deno task bench ${names.join("|")} [--json] [--quick] [--only=TEXT]`);
  Deno.exit(name === "--help" ? 0 : 2);
}

const folders = WITH_PEERS.includes(name) ? ["tests", "tests/bench/peers"] : ["tests"];
const flags = Deno.args.filter((arg) => isFlag(arg));
const { code } = await withConfig(
  { folders, jsr: false },
  (config) => runDeno(config, ["run", "tests/runner/bench.ts", name, ...flags]),
);
Deno.exit(code);
