import assert from "node:assert/strict";
import { describe, it } from "@std/testing/bdd";
import { parseRoute, pathOf, triedCode } from "../../../../web/session/page/route.ts";

const parse = (path: string) => parseRoute(new URL(path, "https://aloft.test"));

describe("routes", () => {
  it("find the room in a link that a chat app has mangled", () => {
    for (
      const path of [
        ...[
          "/r/kqrt",
          "/r/KQRT.",
          "/r/KQRT/?utm_source=x",
          "/r/kq-rt",
          "/r/ＫＱＲＴ",
          "/KQRT",
          "/kqrt/",
        ],
        ...[
          "/r/KQRT>",
          "/r/KQRT🎉",
          "/r/*KQRT*",
          "/r/KQRT come and play",
          "/r/KQRTSee you",
          "/r/KQRT's",
        ],
        ...[
          "/r/KQ\u200bRT",
          "/r/KQ%2520RT",
          "/r%2FKQRT",
          "/R//KQRT",
          "/room/KQRT",
          "/r/KQRT&amp=1",
        ],
        ...[
          "/r/KQRT%E2%80",
          "/r/KQRThttps://aloft.test/r/KQRT",
          "/r/KQ…](https://aloft.test/r/KQRT)",
        ],
      ]
    ) {
      assert.equal(pathOf(parse(path)), "/r/KQRT", path);
    }
  });

  it("keep the big screen, the TV's phones and the demo apart", () => {
    for (const path of ["/r/KQRT/screen", "/r/KQRT?tv", "/r/KQRT?demo"]) {
      assert.equal(pathOf(parse(path)), path);
    }
  });

  it("keep the big screen and the TV's phones through mangling too", () => {
    for (const path of ["/r/KQRT/screen.", "/r/KQRT/screen)", "/R/KQRT/SCREEN/", "/KQRT/scre"]) {
      assert.equal(pathOf(parse(path)), "/r/KQRT/screen", path);
    }
    for (const path of ["/r/KQRT?tv.", "/r/KQRT%3Ftv", "/r/KQRT?utm=1&tv=", "/r/KQRT?tv?si=1"]) {
      assert.equal(pathOf(parse(path)), "/r/KQRT?tv", path);
    }
  });

  it("give what was tried in place of a code, and nothing for the home page", () => {
    const tried = (path: string) => triedCode(new URL(path, "https://aloft.test"));
    assert.deepEqual(["/r/hkq", "/r/KQ1T).", "/", "/).", "/?lang=de"].map(tried), [
      "HKQ",
      "KQ1T",
      "",
      "",
      "",
    ]);
  });

  it("look past the path that the site is under", () => {
    const under = (path: string) => parseRoute(new URL(path, "https://aloft.test"), "/play")?.code;
    const paths = ["/play/r/KQRT", "/PLAY/kqrt", "/play/KQRT", "/play", "/play/", "/play."];
    assert.deepEqual(paths.map(under), ["KQRT", "KQRT", "KQRT", undefined, undefined, undefined]);
  });

  it("name no room where there is no code", () => {
    for (const path of ["/", "/r/", "/r/KQ", "/r/%E0%A4%A"]) assert.equal(parse(path), undefined);
  });

  it("say that a phone has scanned a screen nearby, which is the one to make the sound", () => {
    assert.equal(parse(pathOf({ code: "KQRT", near: true })).near, true);
    assert.equal(parse(pathOf({ code: "KQRT" })).near, false);
  });
});
