import assert from "node:assert/strict";
import { describe, it } from "@std/testing/bdd";
import { readPreferences, writePreferences } from "../../../../web/session/page/preferences.ts";

const FULL = { musicVolume: 1, effectsVolume: 1, speech: true, language: "" };
const FIRST_VISIT = { ...FULL, name: "", facing: "front", muted: false, photo: false };
const CHOSEN = { ...FULL, name: "Zoë", facing: "back", muted: true, photo: true } as const;

function holding(text: string | null) {
  return { getItem: () => text, setItem: (_key: string, value: string) => void (text = value) };
}

describe("preferences", () => {
  it("open as version 1 stored them", () => {
    const stored = `{"version":1,"name":"Zoë","facing":"back","muted":true,"photo":true}`;
    assert.deepEqual(readPreferences(holding(stored)), CHOSEN);
  });

  it("come back as they were written", () => {
    const storage = holding(null);
    const chosen = { ...CHOSEN, musicVolume: 0, effectsVolume: 0.4, speech: false, language: "ja" };
    writePreferences(storage, chosen);
    assert.deepEqual(readPreferences(storage), chosen);
  });

  it("take no photo, and start afresh, when what is stored can't be trusted", () => {
    for (
      const text of [
        "{",
        "null",
        `{"version":2,"photo":true}`,
        `{"version":1,"name":7,"photo":1,"musicVolume":9}`,
      ]
    ) {
      assert.deepEqual(readPreferences(holding(text)), FIRST_VISIT, text);
    }
  });
});
