import assert from "node:assert/strict";
import { cpSync, existsSync, readdirSync, statSync } from "node:fs";
import { delimiter, join } from "node:path";
import { pathToFileURL } from "node:url";
import { after, before, describe, it } from "@std/testing/bdd";
import { launchBrowser } from "../../support/browser/browser.ts";
import { ROOT } from "../../support/data.ts";
import { Guest } from "../../support/browser/guest.ts";
import { needs } from "../../support/programs.ts";
import { freePort } from "../../support/servers/server.ts";
import { until } from "../../support/until.ts";

/** All that may be on the PATH: no Deno. util-linux's `script` gives a command a terminal. */
const PROGRAMS = ["node", "npm", "npx", "git", "sh", "basename", "sed", "uname", "script"];

function onPath(program: string) {
  const paths = Deno.env.get("PATH")!.split(delimiter).map((folder) => join(folder, program));
  return paths.find((path) => existsSync(path));
}

const { skip } = needs("chromium");
const cannot = skip || Deno.build.os !== "linux" || !PROGRAMS.every(onPath);

describe("the package", { skip: cannot, ignore: cannot }, () => {
  let top: string;
  const at = (...path: string[]) => join(top, ...path);
  const commands = { packed: "global/bin/aloft", git: "project/node_modules/.bin/aloft" };

  async function run(cwd: string, program: string, ...args: string[]) {
    const command = new Deno.Command(program, { args, cwd, env: { PATH: at("bin") } });
    const { success, stdout, stderr } = await command.output();
    assert.ok(success, `${program} ${args.join(" ")}: ${new TextDecoder().decode(stderr)}`);
    return new TextDecoder().decode(stdout).trim();
  }

  /** Runs as a new user would, in a folder that has nothing to do with Aloft. */
  function spawn(program: string, args: string[]) {
    return new Deno.Command(program, {
      args,
      cwd: at("elsewhere"),
      clearEnv: true,
      env: { PATH: at("bin"), HOME: at("home") },
      stdin: "piped",
      stdout: "piped",
      stderr: "piped",
    }).spawn();
  }

  async function serve(command: string, { flags = [] as string[], terminal = false } = {}) {
    const url = `http://127.0.0.1:${freePort()}`;
    const args = ["--host", "127.0.0.1", "--port", new URL(url).port, "--tls-port", "0", ...flags];
    const child = terminal
      ? spawn("script", ["-qec", `exec ${at(command)} ${args.join(" ")}`, "/dev/null"])
      : spawn(at(command), args);
    const output = child.output();
    const ask = async (path: string, init?: RequestInit) => (await fetch(url + path, init)).text();
    let stopping: Promise<Deno.CommandOutput> | undefined;
    const stop = (signal: Deno.Signal = "SIGTERM") =>
      stopping ??= (async () => {
        if (terminal) await child.stdin.getWriter().write(Uint8Array.of(3));
        else child.kill(signal);
        return await output;
      })();
    await until("the command serve", async () => await ask("/healthz") === "ok\n").catch(
      async () => {
        throw new Error(new TextDecoder().decode((await output).stderr));
      },
    );
    return { url, ask, stop, [Symbol.asyncDispose]: async () => void await stop() };
  }

  const snapshot = (folder: string) =>
    readdirSync(folder, { recursive: true, encoding: "utf8" })
      .map((file) => `${file} ${statSync(join(folder, file)).mtimeMs}`);

  before(async () => {
    top = Deno.makeTempDirSync({ prefix: "aloft-package-" });
    for (const folder of ["bin", "home", "elsewhere", "project"]) Deno.mkdirSync(at(folder));
    for (const program of PROGRAMS) Deno.symlinkSync(onPath(program)!, at("bin", program));
    const opener = `#!/bin/sh\necho "$1" >> ${at("opened")}\n`;
    Deno.writeTextFileSync(at("bin", "xdg-open"), opener, { mode: 0o755 });
    Deno.writeTextFileSync(at("project", "package.json"), "{}");

    // A repository of the files as they are now, committed or not.
    const files = await run(ROOT, "git", "ls-files", "-zco", "--exclude-standard");
    for (const file of files.split("\0").filter((file) => file && existsSync(join(ROOT, file)))) {
      cpSync(join(ROOT, file), at("origin", file));
    }
    const author = ["-c", "user.name=Test", "-c", "user.email=test@aloft.test"];
    for (const step of [["init"], ["add", "."], [...author, "commit", "-m", "All"]]) {
      await run(at("origin"), "git", ...step);
    }
    await run(top, "git", "clone", "origin", "clone");
    const install = ["install", "--no-audit", "--no-fund"];
    await Promise.all([
      run(at("clone"), "npm", "pack").then((said) => said.split("\n").pop()).then((tarball) =>
        run(at("clone"), "npm", ...install, "--global", "--prefix", at("global"), `./${tarball}`)
      ),
      run(at("project"), "npm", ...install, `git+${pathToFileURL(at("origin"))}`),
    ]);
    for (const source of ["clone", "origin"]) Deno.removeSync(at(source), { recursive: true });
  });
  after(() => Deno.removeSync(top, { recursive: true }));

  for (const [way, command] of Object.entries(commands)) {
    it(`plays when installed from ${way === "git" ? "git" : "its tarball"}, and writes only to the user's data folder`, async () => {
      const installed = at(command.split("/")[0]);
      const asInstalled = snapshot(installed);
      await using server = await serve(command);
      await using browser = await launchBrowser();
      const host = await Guest.open(browser, server.url);
      const code = await host.hostRoom();
      await host.join("Play without camera", "Otter");
      const state = `/api/rooms/${code}/state`;
      await until(
        "the player have a body",
        async () => Object.keys(JSON.parse(await server.ask(state)).players[0].joints).length > 0,
      );
      assert.deepEqual(host.errors, []);
      assert.equal((await server.stop()).code, 0);

      await using again = await serve(command);
      assert.equal(JSON.parse(await again.ask(state)).players[0].name, "Otter");
      assert.ok(existsSync(at("home/.local/share/aloft/rooms.sqlite")));
      assert.deepEqual([snapshot(installed), snapshot(at("elsewhere"))], [asInstalled, []]);
    });
  }

  it("serves the tracker whole, and stops if its launcher is killed", async () => {
    await using server = await serve(commands.packed);
    const { pose } = JSON.parse(/"page-config">(.*?)<\/script>/.exec(await server.ask("/"))![1]);
    for (const { url, bytes } of Object.values<{ url: string; bytes: number }>(pose)) {
      assert.equal((await (await fetch(server.url + url)).arrayBuffer()).byteLength, bytes, url);
    }
    assert.match(new TextDecoder().decode((await server.stop("SIGKILL")).stderr), /"stopping"/);
  });

  it("opens the browser in a terminal, unless told not to", async () => {
    await (await serve(commands.packed, { terminal: true, flags: ["--no-open"] })).stop();
    await using server = await serve(commands.packed, { terminal: true });
    const opened = await until("the browser open", () => Deno.readTextFileSync(at("opened")));
    assert.equal(opened, `${server.url}\n`);
    assert.equal((await server.stop()).code, 0);
  });

  it("gives its version, its help and its refusals", async () => {
    const said = async (...args: string[]) => {
      const { code, stdout, stderr } = await spawn(at(commands.packed), args).output();
      return `${code} ${new TextDecoder().decode(code ? stderr : stdout)}`;
    };
    const { version } = JSON.parse(Deno.readTextFileSync(join(ROOT, "package.json")));
    assert.equal(await said("--version"), `0 ${version}\n`);
    assert.match(await said("--help"), /^0 Usage: aloft .*aloft share.*\.local\/share\/aloft/s);
    assert.match(await said("--prot"), /^1 Cannot start: "--prot" is not a flag.*\n$/);
    assert.match(await said("share", "--port", "0"), /^1 Cannot share: cloudflared is not inst/);
  });

  it("carries the notices of what is in it, and no build tool", () => {
    const modules = at("project", "node_modules");
    const packages = readdirSync(modules).filter((name) => !name.startsWith("."));
    assert.deepEqual(packages.sort(), ["@deno", "aloft", "deno"]);
    const read = (file: string) => Deno.readTextFileSync(join(modules, "aloft", "dist", file));
    assert.doesNotMatch(read("server.js"), /source:node_modules\/\S*esbuild/);
    const notices = read("THIRD_PARTY_NOTICES.txt");
    for (const name of ["@mediapipe/pose", "@mediapipe/tasks-vision", "preact", "redis", "ws"]) {
      assert.match(notices, new RegExp(`^${name} \\d.*\n\n[^=]{500}`, "m"), name);
    }
  });
});
