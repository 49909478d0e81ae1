import { launchBrowser } from "../support/browser.ts";
import { dataPath, hasData } from "../support/data.ts";
import { detect, detectRaw, openPoseLab } from "../support/pose_lab/lab.ts";
import { placeAll } from "../support/pose_lab/placed_poses.ts";
import { type Clip, KNOWN_CLIPS } from "./tracking/clips.ts";
import { measure } from "./tracking/measures.ts";

type Measures = ReturnType<typeof measure>;

const COLUMNS = [
  "clip",
  "frames",
  "tracked",
  "passer-by",
  "swaps",
  "legs",
  "jitter",
  "lag ms",
  "arm span",
];

function clips(): Clip[] {
  return [...Deno.readDirSync(dataPath("clips"))]
    .map(({ name }) => name)
    .filter((name) => /\.(mp4|mov|webm|mkv)$/i.test(name))
    .sort()
    .map((name) => KNOWN_CLIPS.find((clip) => clip.name === name) ?? { name, people: 1 });
}

function printRow(cells: string[]) {
  console.log(
    cells.map((cell, n) => n === 0 ? cell.padEnd(31) : cell.padStart(n === 8 ? 14 : 12)).join(""),
  );
}

function cellsOf(row: Measures): string[] {
  const text = (value: number | null, digits = 0) =>
    Number.isFinite(value) ? value!.toFixed(digits) : "-";
  const pair = (both: { ours: number; raw: number } | null, digits = 0) =>
    both ? `${text(both.ours, digits)} (${text(both.raw, digits)})` : "-";
  return [
    text(row.frames),
    pair(row.tracked),
    pair(row.onPasserBy),
    text(row.swaps),
    pair(row.legSegments),
    pair(row.jitter, 2),
    text(row.lagMs, 1),
    Number.isNaN(row.armSpan.ours)
      ? "-"
      : `${text(row.armSpan.ours)} (${text(row.armSpan.rawPixels)} px)`,
  ];
}

/** Plays each recording through the product's pose pipeline, and through the raw landmarker. */
export async function run({ quick }: { quick: boolean }): Promise<object> {
  if (!hasData) {
    throw new Error(`Cannot measure tracking: there are no recordings in ${dataPath("clips")}`);
  }
  const lab = await openPoseLab();
  const browser = await launchBrowser();
  try {
    const { page } = await lab.visit(browser);
    const results: Record<string, Measures> = {};
    console.log(
      `Aloft, with the raw landmarker in brackets; ${quick ? "6 frames a second" : "every frame"}.`,
    );
    printRow(COLUMNS);
    for (const clip of clips()) {
      const frames = await lab.clip(clip.name, quick ? "fps=6" : undefined);
      const runs = placeAll(await detect(page, frames, clip.people), frames);
      const raw = await detectRaw(page, frames, clip.people);
      const name = clip.name.replace(/\.\w+$/, "");
      results[name] = measure(clip, frames.map(({ atMs }) => atMs), runs, raw);
      printRow([name, ...cellsOf(results[name])]);
    }
    return { clips: results };
  } finally {
    await browser.close();
    await lab.close();
  }
}
