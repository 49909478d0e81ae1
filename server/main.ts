import { runCommand } from "./cli/command.ts";
import { start } from "./start.ts";

await runCommand(start);
