import { findOnPath, findProgram, type Program, PROGRAMS } from "../support/programs.ts";

interface PackageTool {
  name: string;
  /** Run first, to fetch the list of packages. */
  refresh?: string[];
  install: string[];
  needsRoot: boolean;
  /** Packages that are not named for their program. */
  renamed?: Partial<Record<Program, string>>;
}

const REDIS = { "redis-server": "redis" };

const TOOLS: PackageTool[] = [
  {
    name: "apt-get",
    refresh: ["update"],
    install: ["install", "-y", "-q", "--no-install-recommends"],
    needsRoot: true,
  },
  {
    name: "dnf",
    install: ["install", "-y"],
    needsRoot: true,
    renamed: { ...REDIS, ffmpeg: "ffmpeg-free" },
  },
  { name: "pacman", install: ["-S", "--needed", "--noconfirm"], needsRoot: true, renamed: REDIS },
  {
    name: "brew",
    install: ["install"],
    needsRoot: false,
    renamed: { ...REDIS, chromium: "google-chrome" },
  },
];

export function packagesOf(
  programs: Program[],
  { renamed }: Pick<PackageTool, "renamed">,
): string[] {
  const owners = programs.map((name) => name === "ffprobe" ? "ffmpeg" : name);
  return [...new Set(owners)].map((name) => renamed?.[name] ?? name);
}

function missingPrograms(): Program[] {
  return (Object.keys(PROGRAMS) as Program[]).filter((program) => !findProgram(program));
}

async function succeeds([command, ...args]: string[]): Promise<boolean> {
  const env = { DEBIAN_FRONTEND: "noninteractive" };
  return (await new Deno.Command(command, { args, env, stdin: "null" }).spawn().status).success;
}

/** What to put before a command to run it as root without asking, if that is possible. */
async function asRoot(): Promise<string[] | undefined> {
  if (Deno.uid() === 0) return [];
  if (!findOnPath("sudo")) return undefined;
  const { success } = await new Deno.Command("sudo", { args: ["-n", "true"] }).output();
  return success ? ["sudo", "-n"] : undefined;
}

/** Installs what the system tests lack. Returns what to tell the user about whatever is left. */
export async function installMissing(): Promise<string | undefined> {
  const wanted = missingPrograms();
  if (wanted.length === 0) return undefined;
  const tool = TOOLS.find(({ name }) => findOnPath(name));
  if (!tool) return `Skipped the tests that need ${wanted.join(", ")}: put those on the PATH.`;

  const commands = (programs: Program[]): string[][] => [
    ...(tool.refresh ? [[tool.name, ...tool.refresh]] : []),
    [tool.name, ...tool.install, ...packagesOf(programs, tool)],
  ];
  const prefix = tool.needsRoot ? await asRoot() : [];
  if (prefix) {
    console.log(`\nThe system tests need ${wanted.join(", ")}. Installing with ${tool.name}.`);
    console.log(
      "The tests start their own servers, so a service that a package starts can be stopped.",
    );
    for (const command of commands(wanted)) await succeeds([...prefix, ...command]);
  }

  const left = missingPrograms();
  if (left.length === 0) return undefined;
  const sudo = tool.needsRoot ? "sudo " : "";
  const advice = commands(left).map((command) => sudo + command.join(" ")).join(" && ");
  return `Skipped the tests that need ${left.join(", ")}. To run them, first: ${advice}`;
}
