import assert from "node:assert/strict";
import { join } from "node:path";
import { describe, it } from "@std/testing/bdd";

/** Root may write anywhere, so under root the check runs as nobody. */
const NOBODY = 65534;

describe("a database that this user may not write", () => {
  if (Deno.build.os === "windows") return;

  it("is named, be it the folder, the file or its log, with the remedy", async () => {
    const root = Deno.makeTempDirSync();
    Deno.chmodSync(root, 0o755);
    const blocked = ["", "rooms.sqlite", "rooms.sqlite-wal"].map((name, index) => {
      const folder = join(root, `${index}`);
      Deno.mkdirSync(folder);
      Deno.chmodSync(folder, name ? 0o777 : 0o555);
      if (name) Deno.writeTextFileSync(join(folder, name), "", { mode: 0o444 });
      return join(folder, name);
    });
    const source = new URL("../../../server/store/sqlite_faults.ts", import.meta.url);
    const script = `
      import { checkWritable } from ${JSON.stringify(source)};
      if (Deno.uid() === 0) process.setuid(${NOBODY});
      for (const index of [0, 1, 2]) {
        try {
          checkWritable(Deno.args[0] + "/" + index + "/rooms.sqlite");
        } catch (error) {
          console.log(error.message);
        }
      }`;
    const { stdout, stderr } = await new Deno.Command(Deno.execPath(), {
      args: ["eval", "--no-config", script, root],
    }).output();
    Deno.removeSync(root, { recursive: true });
    const lines = new TextDecoder().decode(stdout).split("\n");
    for (const [index, path] of blocked.entries()) {
      const said = lines[index] || new TextDecoder().decode(stderr);
      assert.ok(said.includes(`may not write to ${path},`), said);
      assert.match(said, /chown.*--data-dir/);
    }
  });
});
