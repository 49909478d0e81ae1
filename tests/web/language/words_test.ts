import assert from "node:assert/strict";
import { describe, it } from "@std/testing/bdd";
import { decodeRecord } from "../../../server/store/record.ts";
import { LevelError, readLevel } from "../../../shared/games/registry.ts";
import { matchLanguage } from "../../../shared/protocol/languages.ts";
import de from "../../../web/language/catalogues/de.ts";
import ja from "../../../web/language/catalogues/ja.ts";
import { formatList, t } from "../../../web/language/messages.ts";
import { awardDetail, awardTitle } from "../../../web/language/phrases.ts";
import { splitInTwo } from "../../../web/render/canvas/wrap.ts";
import { levelFaultText } from "../../../web/session/words/level_fault_text.ts";
import { offeredNames, withBotsNamed } from "../../../web/session/words/names.ts";
import { refusalText } from "../../../web/session/words/refusal_text.ts";
import VERSION_1 from "../../server/store/fixtures/version_1.json" with { type: "json" };
import { ENGLISH, useMessages } from "../../support/english.ts";
import { TestRoom } from "../../support/rooms/test_room.ts";

describe("the choice of a language", () => {
  const names = { en: "", es: "", pt: "", "zh-Hans": "" };
  const match = (...wanted: (string | null)[]) => matchLanguage(wanted, { names, prefix: "" });

  it("takes a tag however it is spelt", () => {
    const asked = ["es-MX", "zh-CN", "ZH", "PT_br", " es ", "en-GB", "en-xa"];
    const given = ["es", "zh-Hans", "zh-Hans", "pt", "es", "en", "en-XA"];
    assert.deepEqual(asked.map((tag) => match(tag)), given);
  });

  it("passes over what there is no catalogue for, and ends at English", () => {
    assert.equal(match(null, "", "ca", "__proto__", "est", "pt-PT", "es"), "pt");
    assert.equal(match("nl"), "en");
  });
});

describe("a message", () => {
  it("follows its language's plurals, numbers and lists", () => {
    useMessages("de", de);
    const points = (amount: number) => awardDetail({ award: "starScorer", amount });
    assert.deepEqual([points(1), points(1500)], ["1 Punkt fürs Team", "1.500 Punkte fürs Team"]);
    assert.equal(formatList(["Ada", "Bo", "Cy"]), "Ada, Bo und Cy");
  });

  it("leaves a name as it was typed", () => {
    useMessages("en", ENGLISH);
    assert.equal(t("host.remove", { name: "{name} <b>'#" }), "Remove {name} <b>'#");
  });

  it("words a refusal and a level's fault, while the API's stays English", () => {
    useMessages("de", de);
    assert.equal(
      refusalText({ reason: "full", detail: "few-places", count: 1 }),
      "An deiner Kamera ist nur Platz für 1 Person.",
    );
    const busy = { reason: "offline", http: { status: 503, error: "Cannot" } } as const;
    assert.equal(refusalText(busy), de["server.busy"]);
    assert.throws(() => readLevel({ version: 1, pieces: [{ kind: "hoop", x: 1 }] }), (error) => {
      assert.ok(error instanceof LevelError);
      assert.equal(error.why, 'in piece 1 (hoop), "y" is missing');
      return levelFaultText(error.fault) === 'Teil 1 (hoop): "y" fehlt';
    });
  });
});

describe("awards that were stored as English", () => {
  const STORED = [
    ["Star Scorer", "1,200 points for the team"],
    ["Lifesaver", "1 save, just in time"],
    ["Team Player", "3 passes between friends"],
    ["Busy Hands", "14 touches"],
    ["Powerhouse", "A hit at 38 km/h"],
    ["Good Sport", "Makes every round better"],
    ["Lucky Charm", "The team's secret weapon"],
    ["Cool Head", "Calm in all the chaos"],
    ["Crowd Favourite", "Played it with style"],
    ["Rising Star", "Just getting warmed up"],
    ["Heart of the Team", "Kept everyone going"],
    ["Bright Spark", "Lit up the arena"],
    ["True Friend", "There when it counted"],
  ];

  it("read as they did, and in any other language", () => {
    const players = STORED.map(([award, detail]) => ({
      slot: 0,
      name: "",
      hits: 0,
      award,
      detail,
    }));
    const result = { game: "hoops", score: 1, previousBest: null, players };
    const party = { ...VERSION_1.party, scores: [1, 1, 1, 1] };
    const record = decodeRecord(JSON.stringify({ ...VERSION_1, result, party }));
    useMessages("en", ENGLISH);
    for (const awards of [record.result!.players, record.party!.finale!]) {
      const shown = awards.map((each) => [awardTitle(each), awardDetail(each).replace("’", "'")]);
      assert.deepEqual(shown, STORED);
    }
    useMessages("ja", ja);
    assert.equal(awardDetail(record.result!.players[0]), "チームに1,200点");
  });
});

describe("names that nobody typed", () => {
  it("are in the language of each page, and a typed one is never changed", async () => {
    useMessages("ja", ja);
    const test = await TestRoom.open();
    const page = test.page({ offeredNames });
    void page.join([{ name: "Bot Otter", input: "camera" }, { name: "", input: "camera" }]);
    await test.run(1);
    page.command({ type: "add-bot" });
    await test.run(1);
    const [typed, madeUp, bot] = withBotsNamed(page.room!).players.map(({ name }) => name);
    assert.equal(typed, "Bot Otter");
    assert.ok(offeredNames().includes(madeUp), madeUp);
    assert.equal(
      bot,
      `ロボ${
        offeredNames()[
          ENGLISH["join.offeredNames"].split(",").indexOf(page.room!.players[2].name.slice(4))
        ]
      }`,
    );
  });
});

describe("a line that is too long for the canvas", () => {
  const split = (text: string) => splitInTwo(text, (line) => line.length);

  it("breaks between words, after a phrase, and never before a closing mark", () => {
    assert.deepEqual(split("Kamera nach oben neigen"), ["Kamera nach", "oben neigen"]);
    assert.deepEqual(split("くらいよ。電気をつけて"), ["くらいよ。", "電気をつけて"]);
    assert.deepEqual(split("カメラの前に来て"), ["カメラの", "前に来て"]);
    assert.deepEqual(split("太远了，靠近一点"), ["太远了，", "靠近一点"]);
  });

  it("gives two sentences a line each, if they fit", () => {
    const lines = (room: number) =>
      splitInTwo("Go. Mind all the bombs", (line) => line.length, room);
    assert.deepEqual(lines(18), ["Go.", "Mind all the bombs"]);
    assert.deepEqual(lines(17), ["Go. Mind all", "the bombs"]);
  });

  it("splits one long word between whole characters", () => {
    assert.deepEqual(split("👩‍👩‍👧👩‍👩‍👧"), ["👩‍👩‍👧", "👩‍👩‍👧"]);
  });
});
