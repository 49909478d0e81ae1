import { after, afterEach, before, describe, it } from "@std/testing/bdd";
import assert from "node:assert/strict";
import type { Browser } from "playwright-core";
import { BODY_LINKS } from "../../../shared/body/body_parts.ts";
import { JOINT } from "../../../shared/body/skeleton.ts";
import { GAMES } from "../../../shared/games/registry.ts";
import { createCollider } from "../../../shared/physics/collider.ts";
import { launchBrowser, VIEWPORTS } from "../../support/browser/browser.ts";
import { needs } from "../../support/programs.ts";
import { openStage } from "../../support/stage/stage_shot.ts";

const SMALL = { viewport: { width: 640, height: 360 } };
const TINY = { viewport: { width: 320, height: 180 } };

describe("the stage", needs("chromium"), () => {
  let browser: Browser;
  before(async () => void (browser = await launchBrowser({ args: ["--disable-gpu"] })));
  afterEach(async () => void await Promise.all(browser.contexts().map((each) => each.close())));
  after(() => browser.close());

  it("draws each limb as wide as the capsule that collides", async () => {
    const { stage } = await openStage(browser, { players: 1 }, { viewport: VIEWPORTS.tv });
    const ends = [
      JOINT.l_wrist,
      JOINT.r_wrist,
      JOINT.l_knee,
      JOINT.l_ankle,
      JOINT.r_knee,
      JOINT.r_ankle,
    ];
    const links = BODY_LINKS.filter(({ from, to }) => from === to || ends.includes(to));
    const edges = await stage.evaluate((page, links) => {
      page.round.world.balls.length = 0;
      page.options = { names: [] };
      page.play(30, 1);
      const { joints } = page.round.view().bodies[0].pose;
      // My own body has a white rim; its glow has next to no red in it.
      const red = (x: number, y: number) => page.pixel(x, y)[0];
      return links.map(({ from, to, radius }) => {
        const [ax, ay, bx, by] = [from * 2, from * 2 + 1, to * 2, to * 2 + 1].map((i) => joints[i]);
        const length = Math.hypot(bx - ax, by - ay);
        const [nx, ny] = length > 0 ? [(by - ay) / length, (ax - bx) / length] : [1, 0];
        const at = (out: number) => red((ax + bx) / 2 + nx * out, (ay + by) / 2 + ny * out);
        return [-1, 1].some((side) =>
          at(side * (radius - 2)) > 200 && at(side * (radius + 2)) < 130
        );
      });
    }, links);
    assert.deepEqual(edges, new Array(7).fill(true));
  });

  it("outlines solids and triggers in different colours in the debug overlay", async () => {
    const { stage } = await openStage(browser, { players: 0 }, { viewport: VIEWPORTS.tv });
    const boxes = [true, false].map((solid, id) =>
      createCollider({ id, solid, shape: "box", x: 900 + id * 400, y: 600, halfX: 100, halfY: 100 })
    );
    const [hidden, shown] = await stage.evaluate((page, boxes) => {
      page.round.world.colliders.push(...boxes);
      return [false, true].map((debug) => {
        page.options = { names: [], debug };
        page.draw();
        return [page.pixel(806, 500), page.pixel(1206, 500)].map((rgb) => rgb.map((v) => v > 200));
      });
    }, boxes);
    assert.ok(hidden.flat().every((isBright) => !isBright));
    assert.deepEqual(shown, [[false, true, false], [true, false, true]]);
  });

  it("lines my camera picture up with the arena, mirrored", async () => {
    const { stage } = await openStage(browser, { players: 0 }, SMALL);
    const [left, right] = await stage.evaluate((page) => {
      const source = new OffscreenCanvas(200, 100);
      const context = source.getContext("2d")!;
      context.fillStyle = "#00ff00";
      context.fillRect(0, 0, 100, 100);
      page.options = { names: [], picture: { source, transform: { x: 1000, y: 400, scale: 2 } } };
      page.draw();
      return [page.pixel(700, 500)[1], page.pixel(900, 500)[1]];
    });
    assert.ok(left < 60 && right > 120, `${left}, ${right}`);
  });

  it("draws no trail for someone who asks for reduced motion", async () => {
    const trail = async (reducedMotion: "reduce" | "no-preference") => {
      const { stage } = await openStage(browser, { players: 0 }, { ...SMALL, reducedMotion });
      return await stage.evaluate((page) => {
        page.round.world.balls.length = 1;
        page.play(60, 20);
        const [{ x, y }] = page.round.world.balls;
        return page.pixel(x, y - 70)[1];
      });
    };
    assert.ok(await trail("no-preference") > await trail("reduce") + 50);
  });

  it("plays a note for a hit, and none when muted", async () => {
    const { page, stage } = await openStage(browser, { players: 8 }, TINY);
    await page.mouse.click(10, 10);
    const [muted, loud] = await stage.evaluate(async (page) => {
      let notes = 0;
      const { start } = OscillatorNode.prototype;
      OscillatorNode.prototype.start = function (when) {
        notes++;
        start.call(this, when);
      };
      page.sound.unlock();
      while (notes === 0) {
        page.sound.play({ pitch: 440, seconds: 0.01 });
        await new Promise((resolve) => setTimeout(resolve, 20));
      }
      page.play(60, 0);
      return [true, false].map((muted) => {
        page.sound.muted = muted;
        notes = 0;
        page.play(60, 60);
        return notes;
      });
    });
    assert.equal(muted, 0);
    assert.ok(loud > 0);
  });

  it("draws the whole arena again after a frame that threw", async () => {
    const { stage } = await openStage(browser, { players: 1 }, SMALL);
    const [before, threw, after] = await stage.evaluate((page) => {
      const look = () => (page.draw(0), [page.pixel(960, 700), page.pixel(1800, 900)]);
      page.play(30, 2);
      const before = look();
      const broken = Object.defineProperty({ ...page.options }, "hints", {
        get: () => JSON.parse("{"),
      });
      let threw = false;
      try {
        page.stage.draw(page.round.view(), 0, broken);
      } catch {
        threw = true;
      }
      return [before, threw, look()];
    });
    assert.ok(threw);
    assert.deepEqual(after, before);
  });

  for (const { id } of GAMES.filter(({ scored }) => scored)) {
    it(`draws ${id} from its countdown to the replay of its best moment`, async () => {
      const options = { game: id, countdown: 60, length: 900 };
      const { stage } = await openStage(browser, options, TINY);
      const [live, replaying] = await stage.evaluate((page) => {
        page.play(30, 2);
        while (page.round.world.phase !== "playing") page.play(1, 0);
        // A frame may fall between the countdown's last tick and the round's first.
        page.show([{ ...page.round.view(), time: page.round.world.tick - 0.5 }]);
        while (page.round.world.phase !== "results") page.play(30, 1);
        // The replay's progress bar runs along the bottom edge, in gold.
        const isGold = () => page.pixel(12, 1076).join() === "255,210,63";
        const live = isGold();
        for (let frame = 0; frame < 60 && !isGold(); frame++) page.draw(100);
        return [live, isGold()];
      });
      assert.deepEqual({ live, replaying }, { live: false, replaying: true });
    });
  }
});
