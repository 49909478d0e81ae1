import assert from "node:assert/strict";
import { describe, it } from "@std/testing/bdd";
import { parseRoute, pathOf } from "../../../../web/session/page/route.ts";

const parse = (path: string) => parseRoute(new URL(path, "https://aloft.test"));

describe("routes", () => {
  it("find the room in a link that a chat app has mangled", () => {
    for (
      const path of ["/r/kqrt", "/r/KQRT.", "/r/KQRT/?utm_source=x", "/r/kq-rt", "/r/ＫＱＲＴ"]
    ) {
      assert.equal(pathOf(parse(path)), "/r/KQRT", path);
    }
  });

  it("keep the big screen, the TV's phones and the demo apart", () => {
    for (const path of ["/r/KQRT/screen", "/r/KQRT?tv", "/r/KQRT?demo"]) {
      assert.equal(pathOf(parse(path)), path);
    }
  });

  it("name no room where there is no code", () => {
    for (const path of ["/", "/r/", "/r/KQ", "/r/%E0%A4%A"]) assert.equal(parse(path), undefined);
  });
});
