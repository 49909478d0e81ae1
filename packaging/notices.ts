import { join, resolve } from "node:path";

/** These come with no licence file. Their holders are as their repositories or file headers say. */
const HOLDERS: [RegExp, string][] = [
  [/^@?redis(\/|$)/, "Copyright (c) 2016-present Node Redis contributors."],
  [/^@mediapipe\//, "Copyright The MediaPipe Authors."],
];

/** Where the words of a standard licence begin, in a package that has them. */
const TERMS: Record<string, [from: string, start: string]> = {
  "MIT": ["preact", "Permission is hereby granted"],
  "Apache-2.0": ["flatbuffers", "Apache License"],
};

const CHANGES = "The pose model is made from the networks in @mediapipe/pose, with two changes: " +
  "input metadata is added, and the output that paints a mask is removed.";

function packageFolderOf(file: string): string | undefined {
  return /^.*node_modules[/\\](@[^/\\]+[/\\])?[^/\\]+/.exec(file)?.[0];
}

function legalFiles(folder: string): string {
  return [...Deno.readDirSync(folder)]
    .filter(({ name, isFile }) => isFile && /^(licen[cs]e|notice|copyright)/i.test(name))
    .map(({ name }) => name).sort()
    .map((name) => Deno.readTextFileSync(join(folder, name)).trim())
    .join("\n\n");
}

function standardTerms(name: string, license: string, root: string): string {
  const holder = HOLDERS.find(([names]) => names.test(name))?.[1];
  if (!holder || !TERMS[license]) {
    throw new Error(`Cannot write the notices: ${name} has no licence file; add it to HOLDERS`);
  }
  const [from, start] = TERMS[license];
  const text = legalFiles(join(root, "node_modules", from));
  return `${holder}\n\n${text.slice(text.indexOf(start))}`;
}

/** The licence of every package that has a file among `sources`. */
export function noticesFor(sources: string[], root: string): string {
  const folders = new Set(
    sources.map((file) => packageFolderOf(resolve(root, file))).filter((folder) =>
      folder !== undefined
    ),
  );
  const notices = [...folders].map((folder) => {
    const { name, version, license } = JSON.parse(
      Deno.readTextFileSync(join(folder, "package.json")),
    );
    const text = legalFiles(folder) || standardTerms(name, license, root);
    return `${name} ${version} (${license})\n\n${text}`;
  });
  const preface = `Aloft's package holds code or data from the packages below.\n\n${CHANGES}`;
  return `${[preface, ...new Set(notices.sort())].join(`\n\n${"=".repeat(80)}\n`)}\n`;
}
