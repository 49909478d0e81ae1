import assert from "node:assert/strict";
import { afterEach, beforeEach, describe, it } from "@std/testing/bdd";
import { Hands } from "../../../web/input/hands.ts";
import { listen } from "../../../web/input/listen.ts";

describe("a held arrow whose key-up never comes", () => {
  let hands: Hands;
  let lifetime: AbortController;
  const send = (type: string, fields = {}) => dispatchEvent(Object.assign(new Event(type), fields));
  const isHeld = () => hands.advance(1 / 60, []).grip !== 0;

  beforeEach(() => {
    Reflect.set(globalThis, "Element", class {});
    hands = new Hands(960, 800);
    lifetime = new AbortController();
    listen(hands, () => ({ x: 0, y: 0 }), lifetime.signal);
    send("keydown", { code: "ArrowLeft" });
    assert.ok(isHeld());
  });
  afterEach(() => {
    lifetime.abort();
    Reflect.deleteProperty(globalThis, "Element");
  });

  it("is let go when Cmd goes down, and not taken again by its repeats under Cmd", () => {
    send("keydown", { code: "MetaLeft", metaKey: true });
    assert.ok(!isHeld());
    send("keydown", { code: "ArrowLeft", metaKey: true, repeat: true });
    send("keyup", { code: "MetaLeft" });
    assert.ok(!isHeld());
  });

  for (const type of ["blur", "contextmenu"]) {
    it(`is let go on ${type}`, () => {
      send(type);
      assert.ok(!isHeld());
    });
  }

  it("stays down under Shift, which hides no key-up", () => {
    send("keydown", { code: "ShiftLeft", shiftKey: true });
    assert.ok(isHeld());
  });
});
