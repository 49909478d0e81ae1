import { CHECKOUT } from "./cli/checkout.ts";
import { runCommand } from "./cli/command.ts";
import { start } from "./start.ts";

await runCommand(CHECKOUT, Deno.args, start);
