import { after, before, describe, it } from "@std/testing/bdd";
import assert from "node:assert/strict";
import type { Browser } from "playwright-core";
import type { MeadowState } from "../../../shared/games/meadow/field.ts";
import { launchBrowser } from "../../support/browser/browser.ts";
import { needs } from "../../support/programs.ts";
import type { StagePage } from "../../support/stage/stage_page.ts";
import { openStage } from "../../support/stage/stage_shot.ts";

/** Relative luminance, as WCAG 2 defines it. */
function luminance(colour: number): number {
  const [red, green, blue] = [colour >> 16, colour >> 8 & 255, colour & 255].map((value) =>
    value <= 0.04045 * 255 ? value / 255 / 12.92 : ((value / 255 + 0.055) / 1.055) ** 2.4
  );
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

/** Runs in the page: a frame of bare grass, and a grasshopper's pixels in each mood and place. */
function photograph(page: StagePage) {
  const { world } = page.round;
  const state = world.state as MeadowState;
  while (state.grasshoppers.length === 0) page.round.step();
  const [mind] = state.grasshoppers;
  const [body] = world.balls.splice(0);
  const context = page.canvas.getContext("2d")!;
  /** The colours in a box of the arena, at the points from its middle that `keep` accepts. */
  const colours = (box: number[], keep = (_x: number, _y: number) => true) => {
    page.draw();
    const scale = page.canvas.width / 1920;
    const [left, top, across, down] = box.map((units) => Math.round(units * scale));
    const { data } = context.getImageData(left, top, across, down);
    const found = [];
    for (let i = 0; i < across * down; i++) {
      if (!keep((i % across - across / 2) / scale, (i / across - down / 2) / scale)) continue;
      found.push(data[i * 4] << 16 | data[i * 4 + 1] << 8 | data[i * 4 + 2]);
    }
    return found;
  };

  world.colliders.length = 0;
  const grass = [...new Set(colours([0, 200, 1920, 880]))];

  world.balls.push(body);
  const shots = [];
  for (const [mood, radius] of [["sit", body.radius], ["jump", body.radius / 0.8]] as const) {
    for (const [x, y, moodAge] of [[200, 300, 4], [960, 600, 6], [1700, 950, 8], [600, 800, 10]]) {
      Object.assign(mind, { mood, moodAge, toBeeX: 960 - x, toBeeY: 1200 - y });
      Object.assign(body, { x, y, radius, vx: 960 - x, vy: 1200 - y });
      const box = [x - radius, y - radius, radius * 2, radius * 2];
      const disc = colours(box, (dx, dy) => Math.hypot(dx, dy) < radius);
      shots.push({ name: `${mood} at ${x}, ${y}`, colours: disc });
    }
  }
  return { grass, shots };
}

describe("Meadow's grasshopper", needs("chromium"), () => {
  let browser: Browser;
  before(async () => void (browser = await launchBrowser({ args: ["--disable-gpu"] })));
  after(() => browser.close());

  it("has at least 3:1 contrast with the grass in rendered pixels, sitting or not", async () => {
    const phone = { viewport: { width: 640, height: 360 } };
    const { stage } = await openStage(browser, { game: "meadow", players: 0 }, phone);
    const { grass, shots } = await stage.evaluate(photograph);
    const brightestGrass = Math.max(...grass.map(luminance));
    assert.ok(brightestGrass > 0.02, "the grass is drawn");
    for (const { name, colours } of shots) {
      // The mean over all of its hit circle, outline and gaps included, against the worst blade.
      const mean = colours.reduce((sum, colour) => sum + luminance(colour), 0) / colours.length;
      const contrast = (mean + 0.05) / (brightestGrass + 0.05);
      assert.ok(contrast >= 3, `${name}: ${contrast.toFixed(2)}:1`);
    }
  });
});
