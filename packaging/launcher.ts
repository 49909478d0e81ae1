/** The `aloft` command. It runs under Node, and starts the server under the Deno that npm installed. */
import { spawn } from "node:child_process";
import { createRequire } from "node:module";
import { constants } from "node:os";
import process from "node:process";
import { fileURLToPath } from "node:url";
import open from "open";
import project from "../deno.json" with { type: "json" };

function fail(message: string): never {
  console.error(`Cannot start: ${message}`);
  process.exit(1);
}

/** The program itself. The `deno` package's own command writes to the install, and drops signals. */
function findDeno(): string {
  const { platform, arch } = process;
  const build = `@deno/${platform}-${arch}${platform === "linux" ? "-glibc" : ""}`;
  try {
    const denoPackage = createRequire(import.meta.url).resolve("deno/package.json");
    return createRequire(denoPackage).resolve(`${build}/deno${platform === "win32" ? ".exe" : ""}`);
  } catch {
    fail(
      `Deno's ${build} is not installed. Install Aloft with its optional dependencies, ` +
        "on x64 or arm64 under Windows, macOS or a Linux with glibc",
    );
  }
}

const args = process.argv.slice(2);
const task = args[0] === "share" ? "share" : "start";
const flags = args[0] === task ? args.slice(1) : args;

// The task's own flags, so that the server has the same rights here as in a checkout.
const denoArgs = project.tasks[task].command.split(" ").slice(1, -1);
const entry = fileURLToPath(new URL("./server.js", import.meta.url));
const server = spawn(findDeno(), [...denoArgs, "--no-config", "--no-lock", entry, task, ...flags], {
  stdio: ["inherit", "inherit", "inherit", "ipc"],
  env: { ...process.env, DENO_NO_UPDATE_CHECK: "1", DENO_NO_PACKAGE_JSON: "1" },
});

// The link is in the terminal too, so a machine with no browser loses nothing.
server.on(
  "message",
  (url) => open(String(url)).then((opener) => opener.on("error", () => {}), () => {}),
);
server.on("error", (error) => fail(`Deno does not run here (${error.message})`));
server.on("exit", (code, signal) => process.exit(code ?? 128 + constants.signals[signal!]));

// The server saves and stops when its channel closes. Windows has no signal that would let it,
// and this way it also stops if the launcher is killed.
for (const signal of ["SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK"]) {
  process.on(signal, () => server.connected && server.disconnect());
}
