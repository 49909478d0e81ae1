import { describe, it } from "@std/testing/bdd";
import assert from "node:assert/strict";
import type { DrawnPerson } from "../../../web/pose/drawn/person.ts";
import { Framing } from "../../../web/pose/framing.ts";
import { ARMS_DOWN, landmarksOf } from "../../support/drawn_landmarks.ts";

const WELL_FRAMED: DrawnPerson = { x: 320, y: 140, span: 350, ...ARMS_DOWN };

function hintFor(
  people: (Partial<DrawnPerson> | null)[],
  {
    brightness = 0.5,
    frames = 15,
    framing = new Framing(),
    picture = { width: 640, height: 480 },
  } = {},
) {
  const sightings = people.map((person) =>
    person && { landmarks: landmarksOf({ ...WELL_FRAMED, ...person }), occupant: 1 }
  );
  const detection = { sightings, picture, brightness, stampMs: 0, tookMs: 0 };
  return Array.from({ length: frames }, () => framing.update(detection, 100)).at(-1);
}

describe("the framing hint", () => {
  it("says nothing to someone who stands in view, in dim light too", () => {
    assert.equal(hintFor([{}]), null);
    assert.equal(hintFor([{}], { brightness: 0.1 }), null);
  });

  it("says nothing to someone at a desk, with a laptop or an upright phone", () => {
    assert.equal(hintFor([{ y: 360, span: 1450 }]), null);
    const picture = { width: 480, height: 640 };
    assert.equal(hintFor([{ x: 240, y: 420, span: 1450 }], { picture }), null);
  });

  it("names darkness, closeness and absence", () => {
    assert.equal(hintFor([null], { brightness: 0.08 }), "too-dark");
    assert.equal(hintFor([{ y: 600, span: 3000 }]), "too-close");
    assert.equal(hintFor([null]), "nobody");
    assert.equal(hintFor([{}, null]), "someone-missing");
    assert.equal(hintFor([{ span: 80 }]), "too-far");
  });

  it("sends someone at the picture's edge back in, as the mirror shows it", () => {
    assert.equal(hintFor([{ x: 10 }]), "move-left");
    assert.equal(hintFor([{ x: 630 }]), "move-right");
    assert.equal(hintFor([{ y: 20 }]), "tilt-up");
    assert.equal(hintFor([{ y: 520, span: 1200 }]), "tilt-down");
  });

  it("goes on saying too close when someone comes too close to be found", () => {
    const framing = new Framing();
    hintFor([{ y: 600, span: 3000 }], { framing });
    assert.equal(hintFor([null], { framing }), "too-close");
  });

  it("lets a brief loss pass, and gets out of the way quickly", () => {
    const framing = new Framing();
    assert.equal(hintFor([null], { framing, frames: 5 }), null);
    assert.equal(hintFor([null], { framing }), "nobody");
    assert.equal(hintFor([{}], { framing, frames: 5 }), null);
  });
});
