/** A million damaged messages for the decoders and for live rooms, under a memory cap. */
import { fileURLToPath } from "node:url";
import type { Findings } from "./fuzz/campaign.ts";

/** A campaign for each, side by side. Each is long enough to go through every game. */
const SEEDS = [1, 2];
/** Megabytes of heap, past which the process dies and that counts as a crash. */
const HEAP_CAP = 128;
/** Milliseconds without a sign of life that count as a hang. */
const HANG_MS = 30_000;

type Outcome = Findings & { peakMegabytes: number };

async function runChild(messages: number, seed: number): Promise<Outcome> {
  const child = new Deno.Command(Deno.execPath(), {
    args: [
      ...["run", "-A", "--no-check", "--config", Deno.env.get("ALOFT_TEST_CONFIG")!],
      `--v8-flags=--max-old-space-size=${HEAP_CAP}`,
      fileURLToPath(new URL("./fuzz/child.ts", import.meta.url)),
      ...[`${messages}`, `${seed}`],
    ],
    stdout: "piped",
  }).spawn();

  let output = "";
  let hung = false;
  const watch = () =>
    setTimeout(() => {
      hung = true;
      child.kill("SIGKILL");
    }, HANG_MS);
  let watchdog = watch();
  for await (const text of child.stdout.pipeThrough(new TextDecoderStream())) {
    output += text;
    clearTimeout(watchdog);
    watchdog = watch();
  }
  clearTimeout(watchdog);
  const { success, code } = await child.status;
  if (hung) throw new Error(`Cannot finish fuzzing: it hung for ${HANG_MS / 1000} s`);
  if (!success) throw new Error(`Cannot finish fuzzing: the process died with code ${code}`);

  return JSON.parse(output.trim().split("\n").at(-1)!);
}

export async function run({ quick }: { quick: boolean }): Promise<object> {
  const messages = (quick ? 50_000 : 1_000_000) / SEEDS.length;
  const outcomes = await Promise.all(SEEDS.map((seed) => runChild(messages, seed)));
  for (const crash of outcomes.flatMap(({ crashes }) => crashes)) console.log(crash);
  const rows = outcomes.map((outcome): Record<string, number> => ({
    ...outcome,
    crashes: outcome.crashes.length,
  }));
  const totals = Object.fromEntries(
    Object.keys(rows[0]).map((key) => {
      const values = rows.map((row) => row[key]);
      const isPeak = key === "peakMegabytes" || key === "gamesPlayed";
      return [key, isPeak ? Math.max(...values) : values.reduce((sum, value) => sum + value)];
    }),
  );
  const result = { seed: SEEDS[0], heapCapMegabytes: HEAP_CAP, ...totals };
  console.table(result);
  if (totals.crashes + totals.nonFinite + totals.honestStalls > 0) Deno.exitCode = 1;
  return result;
}
