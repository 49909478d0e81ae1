import { describe, it } from "@std/testing/bdd";
import assert from "node:assert/strict";
import type { DrawnPerson } from "../../../web/pose/drawn/person.ts";
import { Framing } from "../../../web/pose/framing.ts";
import { ARMS_DOWN, landmarksOf } from "../../support/camera/drawn_landmarks.ts";

const WELL_FRAMED: DrawnPerson = { x: 320, y: 140, span: 350, ...ARMS_DOWN };

function hintFor(
  people: (Partial<DrawnPerson> | null)[],
  {
    brightness = 0.5,
    glare = 0,
    frames = 15,
    framing = new Framing(),
    picture = { width: 640, height: 480 },
  } = {},
) {
  const sightings = people.map((person) =>
    person && { landmarks: landmarksOf({ ...WELL_FRAMED, ...person }), occupant: 1 }
  );
  const detection = { sightings, picture, brightness, glare, stampMs: 0, tookMs: 0 };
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

  it("is each player's own", () => {
    const people = [{ x: 10 }, null, {}];
    const hints = people.map((_, person) => hintFor(people, { framing: new Framing(person) }));
    assert.deepEqual(hints, ["move-left", "nobody", null]);
  });

  it("tells someone who vanishes in the midst of the picture why, and not to step in", () => {
    const after = (person: Partial<DrawnPerson>, glare: number, frames = 15) => {
      const framing = new Framing();
      assert.equal(hintFor([person], { framing, glare, frames: 5 }), null);
      return hintFor([null], { framing, glare, frames });
    };
    assert.equal(after({ span: 130 }, 0.08, 300), "backlit");
    assert.equal(after({ span: 130 }, 0), "too-far");
    assert.equal(after({ span: 130 }, 0, 300), "nobody");
    assert.equal(after({ x: 570 }, 0.08), "nobody");
  });

  it("blames the glare when nobody is found though they have had time to step in", () => {
    assert.equal(hintFor([null], { glare: 0.08 }), "nobody");
    assert.equal(hintFor([null], { glare: 0.08, frames: 80 }), "backlit");
    assert.equal(hintFor([{}], { glare: 0.08, frames: 80 }), null);
  });

  it("asks someone who stays side-on or turned away to face the camera, but lets them spin", () => {
    for (const width of [0.2, -1]) {
      const landmarks = landmarksOf(WELL_FRAMED)
        .map((point) => ({ ...point, x: 320 + (point.x - 320) * width }));
      const picture = { width: 640, height: 480 };
      const light = { brightness: 0.5, glare: 0 };
      const sightings = [{ landmarks, occupant: 1 }];
      const detection = { sightings, picture, ...light, stampMs: 0, tookMs: 0 };
      const framing = new Framing();
      const hints = Array.from({ length: 30 }, () => framing.update(detection, 100));
      assert.deepEqual([hints[15], hints[29]], [null, "face-camera"]);
    }
  });

  it("lets a brief loss pass, and gets out of the way quickly", () => {
    const framing = new Framing();
    assert.equal(hintFor([null], { framing, frames: 5 }), null);
    assert.equal(hintFor([null], { framing }), "nobody");
    assert.equal(hintFor([{}], { framing, frames: 5 }), null);
  });
});
