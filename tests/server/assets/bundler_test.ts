import assert from "node:assert/strict";
import { join, relative } from "node:path";
import { after, before, describe, it } from "@std/testing/bdd";
import { bundleForBrowser } from "../../../server/assets/page_bundle.ts";
import { ROOT } from "../../support/data.ts";

describe("the page's bundler", () => {
  let folder: string;
  before(() => void (folder = Deno.makeTempDirSync()));
  after(() => Deno.removeSync(folder, { recursive: true }));

  function write(name: string, text: string) {
    Deno.mkdirSync(join(folder, name, ".."), { recursive: true });
    Deno.writeTextFileSync(join(folder, name), text);
  }

  async function built(name: string, text: string) {
    write(name, text);
    const { files } = await bundleForBrowser({ out: relative(ROOT, join(folder, name)) });
    return new Map([...files].map(([name, bytes]) => [name, new TextDecoder().decode(bytes)]));
  }

  it("rewrites script and style that the oldest browsers can't read", async () => {
    const script = await built("new.ts", "export class A { static { console.log(1); } }");
    assert.doesNotMatch(script.get("out.js")!, /static\s*\{/);
    const style = await built("new.css", "a { inset: 0; & b { color: red } }");
    assert.match(style.get("out.css")!, /top:0.*a b\{color:red/);
  });

  it("takes a font from its package, and links it by a hashed, relative name", async () => {
    write("node_modules/face/index.css", "@font-face { font-family: F; src: url(./f.woff2) }");
    write("node_modules/face/f.woff2", "glyphs");
    const files = await built("font.css", '@import "face/index.css";');
    const [, name] = /url\("\.\/(f-\w{8}\.woff2)"\)/.exec(files.get("out.css")!)!;
    assert.equal(files.get(name), "glyphs");
  });

  it("names the file and line of a mistake", async () => {
    await assert.rejects(built("bad.ts", '\nimport "./gone.ts";'), /bad\.ts:2: .*"\.\/gone\.ts"/);
  });
});
