import { after, before, describe, it } from "@std/testing/bdd";
import assert from "node:assert/strict";
import type { Browser, Page } from "playwright-core";
import { assembleTask } from "../../../server/assets/pose_model/task_file.ts";
import { hasJoint, JOINT, type JointName } from "../../../shared/body/skeleton.ts";
import { Framing } from "../../../web/pose/framing.ts";
import { distance, type Point } from "../../../web/pose/landmarks.ts";
import { launchBrowser } from "../../support/browser/browser.ts";
import { dataPath, needsData } from "../../support/data.ts";
import { ARMS_DOWN, ARMS_OUT } from "../../support/camera/drawn_landmarks.ts";
import { type DrawnPerson, SHIRTS } from "../../support/camera/figure_video.ts";
import {
  detect,
  drawnFrames,
  type Frame,
  openPoseLab,
  type PoseLab,
} from "../../support/pose_lab/lab.ts";
import { inArena, inPicture, placeAll, type Placed } from "../../support/pose_lab/placed_poses.ts";
import { needs } from "../../support/programs.ts";

const PARTS = ["shoulder", "elbow", "wrist", "hip", "knee", "ankle"] as const;
const STANDING: DrawnPerson = { x: 320, y: 140, span: 350, ...ARMS_OUT };

/** Pixels by which a joint misses a published point. One that is left out misses by any amount. */
function miss(placed: Placed | null, name: JointName, published: Point) {
  const joint = inPicture(placed, name);
  return joint ? distance(joint, published) : Infinity;
}

describe("the real pose model, frame by frame", needs("chromium", "ffmpeg"), () => {
  let lab: PoseLab;
  let browser: Browser;
  let page: Page;
  const play = async (frames: Frame[], people = 1) =>
    placeAll(await detect(page, frames, people), frames);

  before(async () => {
    lab = await openPoseLab();
    browser = await launchBrowser();
    ({ page } = await lab.visit(browser));
  });
  after(async () => {
    await browser?.close();
    await lab?.close();
  });

  it("agrees with the published joints of a photograph within 11 px", needsData(), async () => {
    const published = {
      l: [[545, 319], [622, 323], [696, 316], [520, 476], [612, 550], [701, 613]],
      r: [[453, 329], [375, 316], [299, 307], [467, 471], [358, 490], [349, 611]],
    };
    const [[placed]] = await play(await lab.clip("pose.jpg"));
    for (const side of ["l", "r"] as const) {
      published[side].forEach(([x, y], index) => {
        const pixels = miss(placed, `${side}_${PARTS[index]}`, { x, y });
        assert.ok(pixels <= 11, `${side}_${PARTS[index]} is ${pixels} px off`);
      });
    }
  });

  it("agrees with 95% of the published joints of a dance within 31 px", needsData(), async () => {
    const published = JSON.parse(await Deno.readTextFile(dataPath("clips", "pose_1.json")));
    const [run] = await play(await lab.clip("pose_1.mp4"));
    const misses = run.flatMap((placed, frame) =>
      PARTS.flatMap((part) => [
        miss(placed, `l_${part}`, published[frame][`left_${part}`]),
        miss(placed, `r_${part}`, published[frame][`right_${part}`]),
      ])
    );
    assert.equal(misses.length, 120 * 12);
    assert.ok(misses.filter((pixels) => pixels <= 31).length >= 0.95 * misses.length);
  });

  it("finds the very same landmarks as with the mask's layers left in", async () => {
    const frames = drawnFrames((seconds) => [{ ...STANDING, x: 300 + 80 * seconds }], { fps: 3 });
    const stock = await openPoseLab({ model: await assembleTask({ withMask: true }) });
    const other = await stock.visit(browser);
    const [pruned, whole] = [await detect(page, frames), await detect(other.page, frames)]
      .map((detections) => detections.map(({ sightings }) => sightings[0]!.landmarks));
    await other.page.context().close();
    await stock.close();
    assert.ok(Buffer.compare(stock.files["/model"].body, lab.files["/model"].body) !== 0);
    assert.deepEqual(pruned, whole);
  });

  it("finds no skeleton in an empty room", needsData(), async () => {
    const [run] = await play(await lab.clip("empty_room.mp4", "fps=3"));
    assert.ok(run.length >= 10);
    assert.deepEqual(run.filter(Boolean), []);
  });

  it(
    "finds three who stand shoulder to shoulder, in order, without legs",
    needsData(),
    async () => {
      const runs = await play(await lab.clip("three_people_approach.mp4", "fps=3"), 3);
      const inOrder = runs[0].filter((_, frame) => {
        const [first, second, third] = runs.map((run) => inPicture(run[frame], "head")?.x ?? NaN);
        return first > second && second > third;
      });
      assert.ok(inOrder.length >= 0.9 * runs[0].length);
      assert.ok(runs.flat().every((placed) => (placed?.pose.seen ?? 0) < 1 << JOINT.l_hip));
    },
  );

  it("gives an adult and a child, near and far, standing and seated, one arm span within 15%", async () => {
    const cast: Partial<DrawnPerson>[] = [
      { y: 110, span: 400 },
      { y: 190, span: 220 },
      { y: 300, span: 600 },
      { y: 390, span: 300 },
      { y: 200, span: 290, build: "child" },
      { y: 240, span: 160, build: "child" },
      { y: 340, span: 420, build: "child" },
      { y: 405, span: 220, build: "child" },
    ];
    // Each has five frames, after one of an empty room and a long wait.
    const frames = cast.flatMap((person, turn) =>
      drawnFrames((t) => t === 0 ? [] : [{ ...STANDING, shirt: SHIRTS[turn % 4], ...person }], {
        seconds: 0.6,
      })
        .map((frame) => ({
          ...frame,
          atMs: frame.atMs + 20_000 * turn + (frame.atMs > 0 ? 10_000 : 0),
        }))
    );
    const [run] = await play(frames);
    const spans = cast.map(({ y }, turn) => {
      const placed = run[6 * turn + 5];
      assert.ok(placed, `nobody found in turn ${turn}`);
      assert.equal(hasJoint(placed.pose.seen, JOINT.l_knee), y! < 300, `legs in turn ${turn}`);
      return distance(inArena(placed, "l_hand_tip")!, inArena(placed, "r_hand_tip")!);
    });
    assert.ok(Math.max(...spans) <= 1.15 * Math.min(...spans), spans.join());
    assert.ok(spans.every((span) => Math.abs(span / 700 - 1) < 0.15), spans.join());
  });

  it(
    "tells someone whose face fills the picture to move back, but not someone at a desk",
    needsData(),
    async () => {
      const hintFor = async (crop: string) => {
        const frames = await lab.clip(
          "head_shoulders_still.mp4",
          `fps=3,trim=end=2,crop=${crop},scale=640:480`,
        );
        const framing = new Framing();
        return (await detect(page, frames)).map((detection) => framing.update(detection, 333)).at(
          -1,
        );
      };
      assert.equal(await hintFor("300:225:95:20"), null);
      assert.equal(await hintFor("160:120:165:50"), "too-close");
    },
  );

  it(
    "tells someone small who is lost against the sun why, and not to step in",
    needsData(),
    async () => {
      const frames = await lab.clip("two_people_outdoor_backlit.mp4", "fps=6,trim=end=5.7");
      const framing = new Framing();
      const hints = (await detect(page, frames)).map((detection) => framing.update(detection, 167));
      assert.equal(hints.at(-1), "backlit");
      assert.ok(!hints.includes("nobody"));
    },
  );

  it("takes a skeleton from a turned back for someone with a hand up", needsData(), async () => {
    // Two recordings side by side. After 3 s a dancer with her hands up appears on the right.
    const looped = (from: number, to: number, left: string) =>
      `trim=${from}:${to},fps=4,scale=-2:480,crop=400:480:${left}:0,loop=9:8,settb=1/4,setpts=N`;
    const frames = await lab.clip(
      "leave_then_enter.mp4",
      `${looped(0, 2, "iw*0.35")},pad=800:480:0:0:gray[room];` +
        `movie=${dataPath("clips", "pose_1.mp4")},${looped(1.45, 2.25, "(iw-ow)/2")}+12[dancer];` +
        "[room][dancer]overlay=400:0,trim=end=11",
    );
    const sides = (await detect(page, frames)).map(({ sightings }) =>
      sightings.map((sighting) => sighting && (sighting.landmarks[0].x < 400 ? "back" : "dancer"))
    );
    assert.deepEqual([sides[11], sides.at(-1)], [["back"], ["dancer"]]);
  });

  it("raises the hand on the screen's left, whatever the frames' timestamps do", async () => {
    const raised = { ...STANDING, ...ARMS_DOWN, left: [140, 160] } as const;
    const frames = drawnFrames(() => [raised], { seconds: 0.8 });
    const stamps = [5000, 5033, 5033, 5033, 12, 45, 0, 0];
    const detections = await detect(
      page,
      frames.map((frame, n) => ({ ...frame, atMs: stamps[n] })),
    );
    for (const placed of placeAll(detections, frames)[0]) {
      const [head, left, right] = (["head", "l_hand", "r_hand"] as const).map((name) =>
        inArena(placed, name)!
      );
      assert.ok(left.x < head.x && left.y < head.y && right.x > head.x && right.y > head.y);
    }
  });

  it("leaves two who cross with their own skeletons", async () => {
    const scene = (t: number) => [
      { x: 140 + 120 * t, y: 170, span: 300, ...ARMS_DOWN, shirt: SHIRTS[1] },
      { x: 500 - 120 * t, y: 165, span: 330, ...ARMS_DOWN },
    ];
    const frames = drawnFrames(scene, { seconds: 3 });
    const runs = await play(frames, 2);
    frames.forEach(({ atMs }, frame) => {
      const [behind, inFront] = scene(atMs / 1000);
      if (distance(behind, inFront) < 110) return;
      assert.ok(miss(runs[0][frame], "spine_shoulder", inFront) < 25, `first, frame ${frame}`);
      assert.ok(miss(runs[1][frame], "spine_shoulder", behind) < 25, `second, frame ${frame}`);
    });
  });

  it("takes the larger and more central of two, and keeps them while the other walks in front", async () => {
    const player = { ...STANDING, y: 170, span: 320, left: [50, 70], right: [50, 70] } as const;
    const walker = (t: number) => ({
      x: 70 + 170 * t,
      y: 165,
      span: 300,
      ...ARMS_DOWN,
      shirt: SHIRTS[1],
    });
    const frames = drawnFrames((t) => [player, walker(t)], { seconds: 3 });
    const [run] = await play(frames);
    run.forEach((placed, frame) => {
      const isClear = distance(walker(frame / 10), player) > 130;
      if (placed || isClear) {
        assert.ok(miss(placed, "spine_shoulder", player) < 45, `frame ${frame}`);
      }
    });
  });
});
