import type { Page } from "playwright-core";
import { launchBrowser } from "../support/browser/browser.ts";
import { dataPath, hasData } from "../support/data.ts";
import {
  detect,
  detectRaw,
  halvedClip,
  openPoseLab,
  type PoseLab,
} from "../support/pose_lab/lab.ts";
import { placeAll } from "../support/pose_lab/placed_poses.ts";
import { type Clip, KNOWN_CLIPS } from "./tracking/clips.ts";
import { compareHalving } from "./tracking/halving.ts";
import { measure } from "./tracking/measures.ts";
import { compareWrists, modelWrists, publishedWrists } from "./tracking/wrists.ts";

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
async function clipFigures(lab: PoseLab, page: Page, quick: boolean) {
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
  return results;
}

async function wristFigures(lab: PoseLab, page: Page, quick: boolean) {
  const results: Record<string, Awaited<ReturnType<typeof compareWrists>>> = {};
  const others = quick ? [] : ["upper_body_signing", "jumping_jacks_backlit"];
  for (const name of ["pose_1", ...others]) {
    const isPublished = name === "pose_1";
    const [frames, halves] = [await lab.clip(`${name}.mp4`), await halvedClip(`${name}.mp4`)];
    const truth = isPublished ? publishedWrists() : modelWrists(await detectRaw(page, frames));
    for (const stride of isPublished && !quick ? [1, 2, 3] : [2]) {
      const label = `${name} at ${30 / stride}`;
      results[label] = await compareWrists(page, { frames, halves, truth }, stride);
    }
  }
  console.log("Wrists, by the model's poses a second, with the bare landmarker in brackets:");
  console.table(Object.fromEntries(
    Object.entries(results).map(([label, { updatesOverBare, ours, bare }]) => {
      const keys = Object.keys(ours) as (keyof typeof ours)[];
      const pairs = keys.map((key) => [key, `${ours[key]} (${bare[key]})`]);
      return [label, { updatesOverBare, ...Object.fromEntries(pairs) }];
    }),
  ));
  return results;
}

async function halvingFigures(lab: PoseLab, _: Page, quick: boolean) {
  const results: Record<string, object> = {};
  for (const size of [{ width: 640, height: 480 }, { width: 1280, height: 720 }]) {
    results[`${size.width}x${size.height}`] = await compareHalving(lab, size, quick ? 20 : 60);
  }
  console.log("Halving a camera's frame:");
  console.table(results);
  return results;
}

const PARTS = { clips: clipFigures, wrists: wristFigures, halving: halvingFigures };

/** `only` is a regular expression, which picks parts by their names. */
export async function run({ quick, only }: { quick: boolean; only?: string }): Promise<object> {
  if (!hasData) {
    throw new Error(`Cannot measure tracking: there are no recordings in ${dataPath("clips")}`);
  }
  const parts = Object.entries(PARTS).filter(([name]) => new RegExp(only ?? "", "i").test(name));
  if (parts.length === 0) {
    const names = Object.keys(PARTS).join(", ");
    throw new Error(`Cannot find a part that matches ${only}. The parts are ${names}`);
  }
  const lab = await openPoseLab();
  const browser = await launchBrowser();
  try {
    const { page } = await lab.visit(browser);
    const results: Record<string, object> = {};
    for (const [name, part] of parts) results[name] = await part(lab, page, quick);
    return results;
  } finally {
    await browser.close();
    await lab.close();
  }
}
