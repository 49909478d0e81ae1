import assert from "node:assert/strict";
import { join } from "node:path";
import { describe, it } from "@std/testing/bdd";
import { ROOT } from "./support/data.ts";
import { taskArguments } from "./support/servers/server.ts";

const read = (path: string) => Deno.readTextFileSync(join(ROOT, path));
const json = (path: string) => JSON.parse(read(path));

describe("the project's set-up", () => {
  it("tests the very packages that the game runs on", () => {
    for (const [file, field] of [["deno.json", "imports"], ["deno.lock", "specifiers"]]) {
      const tested = json(`tests/${file}`)[field];
      for (const [name, value] of Object.entries(json(file)[field])) {
        // A lock writes a package's peers after its version, and only tests have this one.
        assert.equal(
          tested[name]?.replace(/_typescript@.+/, ""),
          value,
          `${name} in tests/${file}`,
        );
      }
    }
  });

  it("starts the game from npm alone, without downloading what only tests need", () => {
    assert.doesNotMatch(read("deno.lock"), /jsr:|playwright|fast-check|rapier|colyseus/);
  });

  it("ties no lock to one registry", () => {
    for (const folder of [".", "tests", "tests/bench/peers"]) {
      assert.doesNotMatch(read(`${folder}/deno.lock`), /:\/\//, folder);
    }
  });

  it("starts the game with no right to run programs or native code", () => {
    const rights = taskArguments("start").filter((arg) => /^(--allow|-[A-Z])/.test(arg));
    assert.deepEqual(rights.map((right) => right.replace(/=.+/, "=…")), [
      "--allow-net",
      "--allow-read",
      "--allow-write",
      "--allow-env",
      "--allow-sys=…",
    ]);
  });
});
