import { statSync } from "node:fs";
import { delimiter, join } from "node:path";
import { skipUnless } from "./data.ts";

/** What the system tests run. `variable` names a setting that overrides the search. */
export const PROGRAMS = {
  chromium: {
    variable: "ALOFT_CHROMIUM",
    names: ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome"],
    places: [
      "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
      "/Applications/Chromium.app/Contents/MacOS/Chromium",
      "C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe",
      "C:\\Program Files (x86)\\Microsoft\\Edge\\Application\\msedge.exe",
    ],
  },
  ffmpeg: { variable: "ALOFT_FFMPEG", names: ["ffmpeg"], places: [] },
  ffprobe: { variable: "ALOFT_FFPROBE", names: ["ffprobe"], places: [] },
  "redis-server": { variable: "ALOFT_REDIS_SERVER", names: ["redis-server"], places: [] },
  nginx: { variable: "ALOFT_NGINX", names: ["nginx"], places: ["/usr/sbin/nginx"] },
};

export type Program = keyof typeof PROGRAMS;

function isFile(path: string): boolean {
  return statSync(path, { throwIfNoEntry: false })?.isFile() ?? false;
}

export function findOnPath(name: string): string | undefined {
  const file = Deno.build.os === "windows" ? `${name}.exe` : name;
  const folders = (Deno.env.get("PATH") ?? "").split(delimiter);
  return folders.map((folder) => join(folder, file)).find(isFile);
}

export function findProgram(program: Program): string | undefined {
  const { variable, names, places } = PROGRAMS[program];
  const chosen = Deno.env.get(variable);
  if (chosen) return isFile(chosen) ? chosen : undefined;
  return names.map(findOnPath).find(Boolean) ?? places.find(isFile);
}

export function programPath(program: Program): string {
  const path = findProgram(program);
  if (path) return path;
  throw new Error(`Cannot find ${program}: install it, or set ${PROGRAMS[program].variable}`);
}

/** Options for a suite that runs programs: `describe("…", needs("chromium"), () => {})`. */
export function needs(...programs: Program[]): { skip: boolean; ignore: boolean } {
  return skipUnless(programs.every(findProgram));
}
