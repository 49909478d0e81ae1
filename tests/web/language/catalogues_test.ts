import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, it } from "@std/testing/bdd";
import compile from "icu-minify/compile";
import { pseudoCatalogue } from "../../../server/assets/pseudo_language.ts";
import { GAMES, LEVELS } from "../../../shared/games/registry.ts";
import { botNameIndex, cleanName } from "../../../shared/protocol/names.ts";
import { entry, room } from "../../../web/language/catalogues/en.ts";
import { formatMessage } from "../../../web/language/messages.ts";
import { builtInLevelWords } from "../../../web/language/phrases.ts";
import { ROOT } from "../../support/data.ts";
import { ENGLISH, useMessages } from "../../support/english.ts";

const LANGUAGES = new Map<string, Record<string, string>>([["en", ENGLISH]]);
for (const file of readdirSync(join(ROOT, "web/language/catalogues"))) {
  const { default: messages } = await import(`../../../web/language/catalogues/${file}`);
  if (messages) LANGUAGES.set(file.replace(".ts", ""), messages);
}
const PSEUDO = pseudoCatalogue(ENGLISH);

const TAG = /(?<=<\/)\w+/g;
const mark = (parts: unknown[]) => `«${parts.join("")}»`;

/** Every value and tag that a message asks for, found by formatting it. */
function blanksOf(key: string, text: string): string[] {
  const tags = text.match(TAG) ?? [];
  const asked = new Set<string>();
  for (const number of [0, 1, 2, 4]) {
    const values = new Proxy({}, {
      has: () => true,
      get: (_, name: string) => (asked.add(name), tags.includes(name) ? mark : number),
    });
    assert.doesNotMatch(String(formatMessage(key, values)), /[{}<>]|undefined|NaN/, key);
  }
  return [...asked].sort();
}

function allBlanks(tag: string, messages: Record<string, string>): Record<string, string[]> {
  useMessages(tag, messages);
  return Object.fromEntries(
    Object.keys(messages).map((key) => [key, blanksOf(key, messages[key])]),
  );
}

/** The code of a file and of all that it imports before it can run. */
function loadedWith(path: string, found = new Map<string, string>()): Map<string, string> {
  const code = readFileSync(path, "utf8");
  found.set(path, code);
  for (const [, name] of code.matchAll(/^import (?!type )[^;]*?"(\.[^"]+)";/gm)) {
    if (!found.has(join(dirname(path), name))) loadedWith(join(dirname(path), name), found);
  }
  return found;
}

describe("the catalogues", () => {
  it("are those of the seven languages, at least", () => {
    const wanted = ["en", "es", "fr", "de", "pt", "ja", "zh-Hans"];
    assert.deepEqual(wanted.filter((tag) => !LANGUAGES.has(tag)), []);
  });

  for (const [tag, messages] of [...LANGUAGES, ["en-XA", PSEUDO] as const]) {
    it(`${tag} has every key of English, with the same values and markup`, () => {
      assert.deepEqual(Object.keys(ENGLISH).filter((key) => !messages[key]), []);
      assert.deepEqual(allBlanks(tag, messages), allBlanks("en", ENGLISH));
    });
  }

  for (const [tag, messages] of LANGUAGES) {
    it(`${tag} offers names that the room takes as they are, and one for each bot`, () => {
      const names = messages["join.offeredNames"].split(",");
      assert.equal(new Set(names).size, entry["join.offeredNames"].split(",").length);
      assert.deepEqual(names.map((name) => cleanName(name)), names);
    });
  }

  it("list the bots' animals in the server's order", () => {
    const names = entry["join.offeredNames"].split(",");
    assert.deepEqual(names.map((name) => botNameIndex(`Bot ${name}`)), [...names.keys()]);
  });

  it("have words for every game, award and built-in level", () => {
    useMessages("en", ENGLISH);
    const keys = GAMES.flatMap(({ id, awards = [] }) => [
      `${id}.name`,
      `${id}.goal`,
      ...awards.flatMap((award) => [`award.${award.id}`, `award.${award.id}.detail`]),
    ]);
    assert.deepEqual(keys.filter((key) => !ENGLISH[key]), []);
    for (const level of LEVELS) {
      const { name, hint } = builtInLevelWords(level);
      assert.equal(name, level.name);
      assert.doesNotMatch(hint, /^builtIn/);
    }
  });

  it("keep what the server writes into the page free of values", () => {
    for (const messages of LANGUAGES.values()) {
      for (const key of Object.keys(messages).filter((key) => key.startsWith("html."))) {
        assert.equal(compile(messages[key]), messages[key]);
      }
    }
  });

  it("have all that the home page and the join form say in the part that loads first", () => {
    const code = [...loadedWith(join(ROOT, "web/main.tsx")).values()].join();
    const used = (keys: object) => Object.keys(keys).filter((key) => code.includes(`"${key}"`));
    assert.ok(used(entry).includes("join.camera"));
    // Their files load early, for other functions, but these are asked for only in a room.
    assert.deepEqual(used(room).sort(), ["lobby.demoName", "roster.botName"]);
  });
});

describe("the pseudo-language", () => {
  it("is a quarter longer, with no plain letter left, and leaves values as they are", () => {
    useMessages("en-XA", PSEUDO);
    const words = Object.keys(ENGLISH).filter((key) => !/[{<]/.test(ENGLISH[key]));
    const all = (messages: Record<string, string>) => words.map((key) => messages[key]).join();
    assert.doesNotMatch(all(PSEUDO), /[a-z]/i);
    assert.ok(all(PSEUDO).length > all(ENGLISH).length * 1.25);
    assert.equal(formatMessage("host.remove", { name: "Ann" }), "Ŕééɱöṽééé Ann");
  });
});
