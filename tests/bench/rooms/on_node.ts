import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { bundle } from "../../../server/assets/bundler.ts";
import { ROOT } from "../../support/data.ts";
import { findOnPath } from "../../support/programs.ts";
import { startPeer } from "./peer_process.ts";

/** The oldest that Colyseus supports. */
const OLDEST_NODE = 22;

export function findNode(): { path: string; version: string } {
  const path = Deno.env.get("ALOFT_NODE") ?? findOnPath("node");
  const version = path && execFileSync(path, ["--version"], { encoding: "utf8" }).trim();
  if (version && parseInt(version.slice(1)) >= OLDEST_NODE) return { path, version };
  throw new Error(
    `Cannot run Colyseus on Node ${version ?? "(none found)"}: ` +
      `put ${OLDEST_NODE} or later on the PATH, or name it in ALOFT_NODE`,
  );
}

/** Runs a script under Node, in a temporary folder with the peers' locked packages. */
export async function startOnNode(script: string) {
  const folder = Deno.makeTempDirSync({ prefix: "aloft-peer-" });
  const remove = () => Deno.remove(folder, { recursive: true });
  try {
    for (const file of ["deno.json", "deno.lock"]) {
      Deno.copyFileSync(join(ROOT, "tests/bench/peers", file), join(folder, file));
    }
    const install = ["install", "--quiet", "--node-modules-dir=auto"];
    execFileSync(Deno.execPath(), install, { cwd: folder });
    const { files } = await bundle({ peer: script }, {
      platform: "node",
      external: ["@colyseus/*"],
    });
    Deno.writeFileSync(join(folder, "peer.mjs"), files.get("peer.js")!);
    const { url, stop } = await startPeer(findNode().path, [join(folder, "peer.mjs")]);
    return { url, stop: () => stop().then(remove) };
  } catch (error) {
    await remove();
    throw error;
  }
}
