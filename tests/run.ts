/**
 * `deno task test [--strict] [PATH...]` runs the quick tests while it installs what the system tests
 * lack, and then runs those: two files at a time, but one by one where the pose model needs both
 * cores. With `--strict`, a missing program fails.
 */
import { existsSync, readdirSync } from "node:fs";
import { join, relative, resolve, sep } from "node:path";
import { denoCommand, jsrAnswers, withConfig } from "./runner/config.ts";
import { installMissing } from "./runner/install.ts";
import { closingLine, type Tally, tallyReport } from "./runner/tally.ts";
import { hasData, ROOT } from "./support/data.ts";

/** Milliseconds for one run of Deno. A test that hangs must not hang the whole command. */
const PATIENCE = 8 * 60_000;

function testFiles(paths: string[]): string[] {
  const all = readdirSync(join(ROOT, "tests"), { recursive: true, encoding: "utf8" })
    .filter((file) => /_test\.tsx?$/.test(file) && !file.includes("node_modules"))
    .map((file) => join("tests", file))
    .sort();
  if (paths.length === 0) return all;
  return paths.flatMap((path) => {
    const wanted = relative(ROOT, resolve(path));
    const found = all.filter((file) => file === wanted || file.startsWith(wanted + sep));
    if (found.length > 0) return found;
    console.error(`Cannot test ${path}: it is no test file, and holds none`);
    Deno.exit(2);
  });
}

function runsModel(file: string): boolean {
  return /figure_video|pose_lab/.test(Deno.readTextFileSync(join(ROOT, file)));
}

const strict = Deno.args.includes("--strict");
const files = testFiles(Deno.args.filter((arg) => arg !== "--strict"));
const system = files.filter((file) => file.startsWith(join("tests", "system") + sep));
const quick = files.filter((file) => !system.includes(file));
const total: Tally = { passed: 0, failed: [], skipped: [] };
const notes: string[] = [];

const jsr = await jsrAnswers();
if (!jsr) {
  console.log("JSR is not used or not in reach, so node:test stands in for @std/testing/bdd.");
}

await withConfig({ folders: ["tests"], jsr }, async (config, scratch) => {
  async function run(label: string, args: string[]): Promise<void> {
    const report = join(scratch, `${crypto.randomUUID()}.xml`);
    const command = ["test", "--junit-path", report, ...args];
    const signal = AbortSignal.timeout(PATIENCE);
    const { success, stdout, stderr } = await denoCommand(config, command, { signal }).output();
    console.log([stdout, stderr].map((bytes) => new TextDecoder().decode(bytes)).join(""));
    const tally = tallyReport(existsSync(report) ? Deno.readTextFileSync(report) : "");
    if (!success && tally.failed.length === 0) tally.failed.push(`${label} did not finish`);
    total.passed += tally.passed;
    total.failed.push(...tally.failed);
    total.skipped.push(...tally.skipped);
  }

  const installing = system.length > 0 ? installMissing() : undefined;
  if (quick.length > 0) await run("The quick tests", ["--parallel", ...quick]);
  if (system.length === 0) return;
  console.log(`\nSo far: ${closingLine(total)}. Next are the system tests, which take minutes.`);
  const advice = await installing;
  if (advice) (strict ? total.failed : notes).push(advice);
  async function runEach(queue: string[]): Promise<void> {
    for (let file; (file = queue.shift());) await run(file, [file]);
  }
  const light = system.filter((file) => !runsModel(file));
  await Promise.all([runEach(light), runEach(light)]);
  await runEach(system.filter(runsModel));
});

if (!hasData) notes.push("Skipped any tests of real recordings: there is no ../shared/data.");
console.log();
for (const name of total.skipped) console.log(`skipped: ${name}`);
for (const note of notes) console.log(note);
for (const name of total.failed) console.log(`FAILED: ${name}`);
console.log(closingLine(total));
Deno.exit(total.failed.length > 0 || total.passed === 0 ? 1 : 0);
