/** Runs one benchmark, in the process that has its packages. */
const [name, ...flags] = Deno.args;
const { run } = await import(`../bench/${name}.ts`);
const only = flags.find((flag) => flag.startsWith("--only="))?.slice("--only=".length);
const result = await run({ quick: flags.includes("--quick"), only });
if (flags.includes("--json")) console.log(JSON.stringify(result));
// A peer may leave a timer running.
Deno.exit();
