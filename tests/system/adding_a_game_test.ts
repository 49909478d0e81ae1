import assert from "node:assert/strict";
import { cpSync, mkdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { after, before, describe, it } from "@std/testing/bdd";
import { ROOT } from "../support/data.ts";

const GUIDE = Deno.readTextFileSync(join(ROOT, "docs/adding-a-game.md"));

describe("the guide's example of a game", () => {
  let copy: string;

  before(() => {
    copy = Deno.makeTempDirSync({ prefix: "aloft-guide-" });
    for (const folder of ["shared", "web", "tests/support"]) {
      cpSync(join(ROOT, folder), join(copy, folder), { recursive: true });
    }
    const { compilerOptions } = JSON.parse(Deno.readTextFileSync(join(ROOT, "deno.json")));
    const { imports } = JSON.parse(Deno.readTextFileSync(join(ROOT, "tests/deno.json")));
    Deno.writeTextFileSync(join(copy, "deno.json"), JSON.stringify({ compilerOptions, imports }));
    for (const [, path, code] of GUIDE.matchAll(/```ts\n\/\/ (\S+)\n([^]*?)```/g)) {
      mkdirSync(dirname(join(copy, path)), { recursive: true });
      Deno.writeTextFileSync(join(copy, path), code);
    }
  });
  after(() => Deno.removeSync(copy, { recursive: true }));

  /** Adds the guide's line for a registry after its opening bracket. */
  function register(path: string, imports = "") {
    const line = GUIDE.split("\n").find((row) => row.startsWith(`| \`${path}\``)).split("`")[3];
    const text = Deno.readTextFileSync(join(copy, path));
    Deno.writeTextFileSync(join(copy, path), imports + text.replace(/= [[{]\n/, `$&${line}\n`));
  }

  async function compilerErrors() {
    const args = ["check", "--quiet", "--no-lock", "web/games/registry.ts"];
    const { stderr } = await new Deno.Command(Deno.execPath(), { args, cwd: copy }).output();
    return new TextDecoder().decode(stderr);
  }

  it("compiles only once it is in both registries, and is then played by bots", async () => {
    register("shared/games/registry.ts", 'import { stars } from "./stars/stars.ts";\n');
    assert.match(await compilerErrors(), /Property 'stars' is missing/);
    register("web/games/registry.ts");
    assert.equal(await compilerErrors(), "");

    const load = (path: string) => import(pathToFileURL(join(copy, path)).href);
    const { playRound } = await load("tests/support/world/play_round.ts");
    const { world, ended } = playRound({ game: "stars", players: 2, seconds: 30 });
    const caught = world.players.reduce((sum, { counts }) => sum + (counts.stars ?? 0), 0);
    assert.ok(ended && caught >= 5);
    assert.equal(world.round.score, caught * 10);
    assert.ok((await load("shared/games/modes.ts")).MODES.includes("stars"));
  });
});
