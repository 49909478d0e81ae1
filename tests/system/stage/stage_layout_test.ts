import assert from "node:assert/strict";
import { after, before, describe, it } from "@std/testing/bdd";
import type { Browser } from "playwright-core";
import { GAMES } from "../../../shared/games/registry.ts";
import { launchBrowser } from "../../support/browser/browser.ts";
import { needs } from "../../support/programs.ts";
import { englishIn } from "../../support/screens/language_faults.ts";
import type { Mark } from "../../support/stage/stage_marks.ts";
import { openStage } from "../../support/stage/stage_shot.ts";
import { HUD_BOTTOM } from "../../../web/render/art/reserved_rows.ts";

/** The smallest arena has the largest type. */
const SMALLEST = { viewport: { width: 356, height: 200 } };

const overlap = (a: Mark, b: Mark) =>
  Math.abs(a.x - b.x) < (a.width + b.width) / 2 - 1 &&
  Math.abs(a.y - b.y) < (a.height + b.height) / 2 - 1;
const isFigure = ({ kind, y }: Mark) => kind === "text" && y < HUD_BOTTOM;

function faultsOf(marks: Mark[]): string[] {
  const writing = marks.filter(({ kind }) => kind !== "sprite");
  return writing.flatMap((mark, index) => {
    const { x, y, width, height, text } = mark;
    const isCut = x < width / 2 - 1 || x > 1921 - width / 2 || y < height / 2 - 1 ||
      y > 1081 - height / 2;
    const met = writing.slice(0, index).filter((other) =>
      overlap(mark, other) && [mark, other].some((one) => one.kind === "tag" || isFigure(one))
    );
    return [...isCut ? [`${text} is cut off`] : [], ...met.map((o) => `${text} is on ${o.text}`)];
  });
}

describe("the writing on the canvas", needs("chromium"), () => {
  let browser: Browser;
  before(async () => void (browser = await launchBrowser()));
  after(() => browser.close());

  /** What is drawn in frames a third of a second apart, through 20 s of pseudo-language play. */
  async function film(game: string, players: number): Promise<Mark[][]> {
    const { page, stage } = await openStage(browser, { game, players, pointers: [1] }, SMALLEST);
    const frames = await stage.evaluate((stage) => {
      stage.usePseudoLanguage();
      stage.round.world.round.score = 10_000;
      return Array.from({ length: 60 }, () => {
        stage.play(20, 1);
        return stage.marks(100);
      });
    });
    await page.close();
    return frames;
  }

  for (const { id } of GAMES.filter(({ scored }) => scored)) {
    it(`is whole in ${id}, with no English and no word on a name or a figure`, async () => {
      for (const players of [2, 8]) {
        const frames = await film(id, players);
        assert.deepEqual([...new Set(frames.flatMap(faultsOf))], []);
        const texts = frames.flat().filter(({ kind }) => kind === "text").map(({ text }) => text);
        assert.deepEqual(englishIn(texts, ["km/h"]), []);
        for (const marks of frames) {
          assert.equal(marks.filter(({ kind }) => kind === "tag").length, players);
        }
      }
    });
  }

  it("is never under a flower in Meadow", async () => {
    let passes = 0;
    for (const marks of await film("meadow", 4)) {
      marks.forEach((figure, index) => {
        if (!isFigure(figure)) return;
        const isOn = (mark: Mark) =>
          mark.kind === "sprite" && mark.width > 100 && overlap(mark, figure);
        passes += marks.slice(0, index).filter(isOn).length;
        assert.deepEqual(marks.slice(index + 1).filter(isOn), []);
      });
    }
    assert.ok(passes > 0);
  });

  it("has one clock in Hoops: the level's, or the round's when that ends sooner", async () => {
    const { stage } = await openStage(browser, { game: "hoops", players: 1 }, SMALLEST);
    async function figuresWith(seconds: number): Promise<string> {
      const marks = await stage.evaluate((stage, seconds) => {
        stage.round.world.round.length = seconds * 60;
        return stage.marks();
      }, seconds);
      return marks.filter(isFigure).map(({ text }) => text).join(" ");
    }
    assert.match(await figuresWith(300), /^0 0:[1-5]\d 0\/\d$/);
    assert.match(await figuresWith(8), /^0 0:08 0\/\d$/);
  });
});
