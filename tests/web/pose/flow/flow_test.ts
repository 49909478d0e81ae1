import { describe, it } from "@std/testing/bdd";
import assert from "node:assert/strict";
import { MOST_STEPS } from "../../../../web/pose/flow/body_flow.ts";
import { Flow } from "../../../../web/pose/flow/flow.ts";
import { distance, LEFT } from "../../../../web/pose/landmarks.ts";
import { landmarksOf } from "../../../support/camera/drawn_landmarks.ts";
import { dancerAt, type DrawnPerson, halvedFigures } from "../../../support/camera/figure_video.ts";

const dancer = (frame: number) => dancerAt(frame / 30);
const sightingOf = (person: DrawnPerson, occupant = 1) => (
  { landmarks: landmarksOf(person), occupant }
);
const DANCE = Array.from({ length: 30 }, (_, frame) => halvedFigures([dancer(frame)]));

/** A flawless model that takes three frames for each. Gives the flow before the frame `count`. */
function danced(count: number) {
  const flow = new Flow();
  const overtaken: boolean[] = [];
  const followed = DANCE.slice(0, count).map((pixels, frame) => {
    if (frame > 0 && frame % 3 === 0) {
      overtaken.push(...flow.anchor([sightingOf(dancer(frame - 3))], frame - 3));
    }
    return flow.advance({ stampMs: frame, pixels })[0] ?? null;
  });
  const advance = (frame: number, pixels = DANCE[frame]) =>
    flow.advance({ stampMs: frame, pixels })[0] ?? null;
  return { flow, followed, overtaken, advance };
}

describe("the patches between the model's frames", () => {
  it("measure every joint in every frame, once the model has agreed with them", () => {
    const { followed, overtaken } = danced(30);
    assert.deepEqual(followed.slice(0, 6), Array(6).fill(null));
    assert.deepEqual(overtaken, [false, false, ...Array(7).fill(true)]);
    for (let frame = 6; frame < 30; frame++) {
      landmarksOf(dancer(frame)).forEach((truth, index) => {
        // Fingers only ride on the wrist, and don't turn with it.
        if (index >= LEFT.pinky && index < LEFT.hip) return;
        const miss = distance(followed[frame]!.landmarks[index], truth);
        const most = (index === LEFT.wrist || index === LEFT.wrist + 1 ? 0.04 : 0.06) *
          dancer(0).span;
        assert.ok(miss < most, `landmark ${index} is ${miss} px off in frame ${frame}`);
      });
    }
  });

  it("give way to a model that finds the wrists elsewhere, another person, or nobody", () => {
    const lowered = sightingOf({ ...dancer(12), left: [10, 10] });
    for (const found of [lowered, sightingOf(dancer(12), 2), null]) {
      const { flow, advance } = danced(15);
      assert.deepEqual(flow.anchor([found], 12), [false]);
      assert.equal(advance(15), null);
    }
  });

  it("say nothing of someone whose hand is lost, and leave that frame to the model", () => {
    const { flow, advance } = danced(15);
    assert.deepEqual(flow.anchor([sightingOf(dancer(12))], 12), [true]);
    const struck = { ...dancer(15), left: [10, 10] } as const;
    assert.equal(advance(15, halvedFigures([struck])), null);
    assert.deepEqual(flow.anchor([sightingOf(struck)], 15), [false]);
  });

  it("stop when the model has stalled", () => {
    const { advance } = danced(13);
    assert.ok(advance(13));
    for (let frame = 14; frame <= 9 + MOST_STEPS; frame++) advance(frame);
    assert.equal(advance(10 + MOST_STEPS), null);
  });

  it("start over when the camera is turned, or its clock steps back", () => {
    const turned = halvedFigures([dancer(14)], { width: 480, height: 640 });
    assert.ok(danced(14).advance(14));
    assert.equal(danced(14).advance(14, turned), null);
    assert.equal(danced(14).advance(2, DANCE[14]), null);
  });
});
