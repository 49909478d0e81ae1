import assert from "node:assert/strict";
import { after, before, describe, it } from "@std/testing/bdd";
import type { Browser, Page } from "playwright-core";
import { launchBrowser } from "../../support/browser/browser.ts";
import { declareFont } from "../../support/stage/font.ts";
import { needs } from "../../support/programs.ts";
import { bundleScript } from "../../support/stage/stage_shot.ts";

describe("the canvas", needs("chromium"), () => {
  let browser: Browser;
  let page: Page;
  before(async () => {
    browser = await launchBrowser({ args: ["--disable-gpu-compositing"] });
    page = await browser.newPage();
    await declareFont(page);
    await page.addScriptTag({
      content: await bundleScript(import.meta.resolve("../../support/stage/canvas_page.ts")),
    });
  });
  after(() => browser.close());

  it("holds all the ink of a text in its sprite, in any script, before the font and after", async () => {
    const texts = [
      "Go!",
      "Ärger",
      "Ỗ Ẳ",
      "Çağ, Ąę",
      "Жук",
      "ΐ",
      "مرحبا",
      "שלום",
      "ที่นี่",
      "कृष्ण",
      "風船",
      "🎈",
    ];
    const clipped = `${JSON.stringify(texts)}.filter((text) => {
      const sprite = letteringSprite(72)("#ffffff")(text);
      const context = new OffscreenCanvas(800, 400).getContext("2d");
      const hasInk = () => context.getImageData(0, 0, 800, 400).data.some(Boolean);
      context.translate(400, 200);
      sprite.paint(context);
      if (!hasInk()) return true;
      context.clearRect(-sprite.width / 2, -sprite.height / 2, sprite.width, sprite.height);
      return hasInk();
    })`;
    assert.deepEqual(await page.evaluate(clipped), []);
    await page.waitForFunction(() => [...document.fonts][0].status === "loaded");
    assert.deepEqual(await page.evaluate(clipped), []);
  });

  it("gets the browser's own shapes from the polyfill of roundRect", async () => {
    const differences: number[] = await page.evaluate(`{
      const shapes = [[10, 10, 80, 50, 12], [10, 10, 80, 30, 99], [90, 70, -80, -50, 9], [5, 5, 90, 90, [40, 0, 9]], [5, 5, 0, 0, 0]];
      const draw = (shape) => {
        const context = new OffscreenCanvas(100, 100).getContext("2d");
        context.roundRect(...shape);
        context.fill();
        return context.getImageData(0, 0, 100, 100).data;
      };
      const native = shapes.map(draw);
      delete OffscreenCanvasRenderingContext2D.prototype.roundRect;
      supplyRoundRect();
      shapes.map((shape, index) => draw(shape).filter((value, at) => Math.abs(value - native[index][at]) > 96).length);
    }`);
    assert.deepEqual(differences, [0, 0, 0, 0, 0]);
  });

  it("gets a phone's rotated frame upright and unsquashed", async () => {
    const shot = await page.evaluate(`(async () => {
      // Only the top left quarter is bright. A quarter turn takes it to the top right.
      const planes = new Uint8Array(64 * 48 * 1.5).fill(128).fill(16, 0, 64 * 48);
      for (let row = 0; row < 24; row++) planes.fill(235, row * 64, row * 64 + 32);
      const frame = new VideoFrame(planes, {
        format: "I420", codedWidth: 64, codedHeight: 48, timestamp: 0, rotation: 90,
      });
      const bitmap = await (await shotOfFrame(frame, true)).bitmap(true);
      const context = new OffscreenCanvas(48, 64).getContext("2d");
      context.drawImage(bitmap, 0, 0);
      const isBright = ([x, y]) => context.getImageData(x, y, 1, 1).data[1] > 200;
      return [bitmap.width, bitmap.height, ...[[27, 2], [45, 29], [21, 2], [45, 35]].map(isBright)];
    })()`);
    assert.deepEqual(shot, [48, 64, true, true, false, false]);
  });
});
