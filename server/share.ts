import { CHECKOUT } from "./cli/checkout.ts";
import { runCommand } from "./cli/command.ts";
import { startShared } from "./cli/start_shared.ts";

await runCommand(CHECKOUT, Deno.args, startShared);
