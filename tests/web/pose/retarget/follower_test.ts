import { describe, it } from "@std/testing/bdd";
import assert from "node:assert/strict";
import * as fc from "fast-check";
import { GRIP_LEFT, GRIP_RIGHT } from "../../../../shared/body/pose.ts";
import {
  ALL_JOINTS,
  hasJoint,
  hasSegment,
  JOINT,
  type JointName,
  SEGMENTS,
} from "../../../../shared/body/skeleton.ts";
import { ARENA_WIDTH, laneAt } from "../../../../shared/world/arena.ts";
import { random } from "../../../../shared/world/random.ts";
import { drawnJoints, type DrawnPerson } from "../../../../web/pose/drawn/person.ts";
import { distance, type Landmark, LEFT } from "../../../../web/pose/landmarks.ts";
import { Follower } from "../../../../web/pose/retarget/follower.ts";
import { jointOf } from "../../../../web/pose/retarget/joints.ts";
import { assertNear } from "../../../support/assert_near.ts";
import { ARMS_DOWN, ARMS_OUT, landmarksOf } from "../../../support/camera/drawn_landmarks.ts";

const FRAME_MS = 1000 / 30;
const STANDING: DrawnPerson = { x: 320, y: 140, span: 350, ...ARMS_OUT };
/** 60 cm from a laptop, the picture is about 75 cm wide. */
const AT_DESK: DrawnPerson = { x: 320, y: 360, span: 1450, ...ARMS_DOWN };

function player(
  { lane = laneAt(0, 1), picture = { width: 640, height: 480 }, shares = false } = {},
) {
  const follower = new Follower(shares);
  const self = {
    follower,
    lane,
    picture,
    occupant: 1,
    pose: follower.lose(),
    see(landmarks: Landmark[]) {
      follower.update({ landmarks, occupant: self.occupant }, self.picture, self.lane, FRAME_MS);
      return self;
    },
    hold(person: DrawnPerson, frames = 45) {
      for (let frame = 0; frame < frames; frame++) self.see(landmarksOf(person));
      return self;
    },
    at: (name: JointName) => jointOf(self.pose, JOINT[name]),
    sees: (name: JointName) => hasJoint(self.pose.seen, JOINT[name]),
    span: () => distance(self.at("l_hand_tip"), self.at("r_hand_tip")),
  };
  return self;
}

/** Puts the left hand at a pixel, with the elbow unseen below it. */
function withLeftHandAt(person: DrawnPerson, x: number, y: number) {
  const landmarks = landmarksOf(person);
  for (const at of [LEFT.wrist, LEFT.index, LEFT.pinky, LEFT.thumb]) {
    landmarks[at] = { x, y: at === LEFT.wrist ? y + 40 : y, visibility: 0.99 };
  }
  landmarks[LEFT.elbow] = { x, y: y + 0.18 * person.span, visibility: 0.2 };
  return landmarks;
}

describe("a player's pose", () => {
  it("stands whole in its lane, with its feet on the floor", () => {
    const me = player({ lane: laneAt(1, 4) }).hold(STANDING);
    assert.equal(me.pose.seen, ALL_JOINTS);
    assertNear(me.at("spine_shoulder").x, 720, 1);
    assertNear(me.at("l_foot").y, 1080, 30);
  });

  it("raises the hand on the screen's left when the left hand is raised", () => {
    const me = player().hold({ ...STANDING, ...ARMS_DOWN, left: [150, 170] });
    assert.ok(me.at("l_hand").x < me.at("head").x && me.at("l_hand").y < me.at("head").y);
    assert.ok(me.at("r_hand").x > me.at("head").x && me.at("r_hand").y > me.at("spine_mid").y);
  });

  it("grips with a hand that is above the hips", () => {
    assert.equal(player().hold({ ...STANDING, ...ARMS_DOWN }).pose.grip, 0);
    assert.equal(
      player().hold({ ...STANDING, ...ARMS_DOWN, left: [30, 120] }).pose.grip,
      GRIP_LEFT,
    );
    assert.equal(player().hold(STANDING).pose.grip, GRIP_LEFT | GRIP_RIGHT);
  });

  it("has the lane's arm span for a child or an adult, near or far", () => {
    for (const build of ["adult", "child"] as const) {
      for (const span of [130, 300, 560]) {
        assertNear(player().hold({ ...STANDING, build, span }).span(), 700, 35);
      }
    }
  });

  it("keeps its size when the arms drop, and regains it after a step back", () => {
    const me = player().hold(STANDING);
    const scale = me.follower.transform!.scale;
    assertNear(
      me.hold({ ...STANDING, ...ARMS_DOWN }).follower.transform!.scale,
      scale,
      0.03 * scale,
    );
    assertNear(me.hold({ ...STANDING, span: 250 }, 90).span(), 700, 50);
  });

  it("has no legs when the model guesses them below the picture, and full arms", () => {
    const me = player().hold({ ...STANDING, y: 290, span: 560 });
    for (const name of ["l_hip", "l_knee", "r_knee", "r_ankle", "r_foot"] as const) {
      assert.ok(!me.sees(name), name);
    }
    assert.ok(me.sees("spine_base"));
    assertNear(me.span(), 700, 35);
    assertNear(me.at("spine_shoulder").y, me.lane.shoulderY, 1);
  });

  it("leaves out a hand that the model doubts", () => {
    const landmarks = landmarksOf(STANDING);
    landmarks[LEFT.wrist] = { ...landmarks[LEFT.wrist], visibility: 0.2 };
    const me = player().see(landmarks);
    assert.deepEqual([me.sees("l_elbow"), me.sees("l_wrist"), me.sees("l_thumb")], [
      true,
      false,
      false,
    ]);
    assert.equal(me.pose.grip, GRIP_RIGHT);
  });

  it("lies on the camera's picture", () => {
    const person = { ...STANDING, x: 380, left: [120, 160] } as const;
    const me = player().hold(person);
    const { x, y, scale } = me.follower.transform!;
    const { wrist } = drawnJoints(person, "left");
    assertNear(
      distance(me.at("l_wrist"), { x: x - wrist.x * scale, y: y + wrist.y * scale }),
      0,
      1,
    );
  });

  it("keeps its proportions when the phone is turned", () => {
    const me = player().hold(STANDING);
    const shape = () => me.span() / distance(me.at("head"), me.at("l_foot"));
    const before = shape();
    me.picture = { width: 480, height: 640 };
    assert.equal(me.hold({ ...STANDING, x: 240, y: 220 }, 1).pose.seen, 0);
    assertNear(me.hold({ ...STANDING, x: 240, y: 220 }).span(), 700, 35);
    assertNear(shape(), before, 0.01);
  });

  it("never has a segment that the server would refuse, or a number that is not finite", () => {
    const coordinate = fc.integer({ min: -200, max: 800 });
    const point = fc.record({
      x: coordinate,
      y: coordinate,
      visibility: fc.constantFrom(0, 1, 1, 1),
    });
    const frames = fc.array(fc.array(point, { minLength: 33, maxLength: 33 }), { maxLength: 4 });
    fc.assert(
      fc.property(frames, (sightings) => {
        const me = player();
        for (const landmarks of sightings) {
          const { pose } = me.see(landmarks);
          assert.ok(pose.joints.every(Number.isFinite));
          for (const segment of SEGMENTS.filter((segment) => hasSegment(pose.seen, segment))) {
            const length = distance(jointOf(pose, segment.from), jointOf(pose, segment.to));
            assert.ok(length < segment.maxLength);
          }
        }
      }),
      { seed: 4, numRuns: 150, examples: [[[Array(33).fill({ x: 5, y: 5, visibility: 1 })]]] },
    );
  });
});

describe("reach", () => {
  it("covers the whole arena for one player who steps 75 cm each way", () => {
    const me = player().hold(STANDING);
    assert.ok(me.hold({ ...STANDING, x: 320 + 150 }).at("l_hand").x <= 0);
    assert.ok(me.hold({ ...STANDING, x: 320 - 150 }).at("r_hand").x >= ARENA_WIDTH);
  });

  it("takes a player of a team past the lane's edge", () => {
    const me = player({ lane: laneAt(3, 8) }).hold(STANDING);
    assert.ok(me.hold({ ...STANDING, x: 470 }).at("spine_shoulder").x < 3 * 240);
    assert.ok(me.hold({ ...STANDING, x: 170 }).at("spine_shoulder").x > 4 * 240);
  });

  it("starts each of several at one camera in the middle of their lane", () => {
    const me = player({ lane: laneAt(0, 2), shares: true }).hold({
      ...STANDING,
      x: 530,
      span: 200,
    });
    assertNear(me.at("spine_shoulder").x, 480, 1);
  });

  it("crosses the arena at a desk with a lean of 20 cm each way", () => {
    const me = player().hold(AT_DESK);
    assert.ok(me.hold({ ...AT_DESK, x: 320 + 165 }).at("spine_shoulder").x < 150);
    assert.ok(me.hold({ ...AT_DESK, x: 320 - 165 }).at("spine_shoulder").x > ARENA_WIDTH - 150);
  });

  it("gets a hand inside a desk's picture to the lane's edge, and well above the head", () => {
    for (const count of [1, 2, 4]) {
      const me = player({ lane: laneAt(count - 1, count) }).hold(AT_DESK);
      for (let frame = 0; frame < 45; frame++) me.see(withLeftHandAt(AT_DESK, 620, 250));
      assert.ok(me.sees("l_elbow"));
      assert.ok(me.at("l_hand").x <= ARENA_WIDTH - me.lane.width, `${count}: ${me.at("l_hand").x}`);
      for (let frame = 0; frame < 45; frame++) me.see(withLeftHandAt(AT_DESK, 450, 15));
      assert.ok(me.at("l_hand").y < me.lane.shoulderY - 0.33 * me.lane.span);
    }
  });

  it("slides to a new lane rather than jump", () => {
    const me = player({ lane: laneAt(0, 4) }).hold(STANDING);
    me.lane = laneAt(3, 4);
    assert.ok(me.hold(STANDING, 1).at("head").x < 240 + 100);
    assertNear(me.hold(STANDING).at("head").x, 1680, 5);
  });

  it("shows a jump", () => {
    const me = player().hold(STANDING);
    assert.ok(me.hold({ ...STANDING, y: 100 }, 4).at("spine_shoulder").y < me.lane.shoulderY - 60);
  });

  it("stands at its usual height after a crouch, however deep", () => {
    const me = player().hold(STANDING).hold({ ...STANDING, y: 290 }, 300);
    assertNear(me.hold(STANDING, 5).at("spine_shoulder").y, me.lane.shoulderY, 15);
  });

  it("settles within 25 s of sitting down, and within 5 s of standing up", () => {
    const me = player().hold(STANDING);
    assertNear(me.hold({ ...STANDING, y: 230 }, 750).at("spine_shoulder").y, me.lane.shoulderY, 5);
    assertNear(me.hold(STANDING, 150).at("spine_shoulder").y, me.lane.shoulderY, 5);
  });

  it("settles within 3 s of a walk towards a camera that is tilted", () => {
    const me = player().hold(STANDING);
    const nearer = { ...STANDING, y: 200, span: 450 };
    assertNear(me.hold(nearer, 90).at("spine_shoulder").y, me.lane.shoulderY, 10);
  });
});

describe("steadiness", () => {
  it("keeps a still person still under a pixel of noise", () => {
    const source = { seed: 2 };
    const noise = () => 2 * random(source) - 1;
    const me = player().hold(STANDING);
    let tween = 0;
    for (let frame = 0; frame < 90; frame++) {
      const before = me.at("l_wrist");
      me.see(
        landmarksOf(STANDING).map(({ x, y, visibility }) => (
          { x: x + noise(), y: y + noise(), visibility }
        )),
      );
      tween += distance(before, me.at("l_wrist")) / 90;
    }
    // The noise alone moves a joint 2 units a frame.
    assert.ok(tween < 0.7, `${tween}`);
  });

  it("follows a swing of 6 m/s with no lag", () => {
    // The wrist is 0.315 of a 1.75 m span from the shoulder: 624° a second, or 21° a frame.
    const me = player().hold({ ...STANDING, left: [10, 10] });
    for (const degrees of [17, 31, 52, 73, 94, 115, 136, 157]) {
      const person = { ...STANDING, left: [degrees, degrees] } as const;
      me.see(landmarksOf(person));
      const { y, scale } = me.follower.transform!;
      assert.ok(me.sees("l_wrist"));
      assertNear(me.at("l_wrist").y, y + drawnJoints(person, "left").wrist.y * scale, 2);
    }
  });

  it("stays put when left and right swap for a frame", () => {
    const person = { ...STANDING, left: [130, 150] } as const;
    const me = player().hold(person);
    const before = [...me.pose.joints];
    const landmarks = landmarksOf(person);
    me.see(landmarks.map((point, at) => at < 11 ? point : landmarks[at % 2 ? at + 1 : at - 1]));
    assert.equal(me.pose.seen, ALL_JOINTS);
    before.forEach((value, index) => assertNear(me.pose.joints[index], value, 0.5));
  });

  it("stays put when a hand jumps for a frame", () => {
    const me = player().hold(STANDING);
    const before = me.at("l_hand");
    assertNear(distance(me.see(withLeftHandAt(STANDING, 380, 10)).at("l_hand"), before), 0, 3);
    assertNear(distance(me.hold(STANDING, 1).at("l_hand"), before), 0, 3);
    assert.ok(me.sees("l_hand"));
  });

  it("takes a hand that has jumped for good to its new place unseen", () => {
    const me = player().hold(STANDING);
    const elsewhere = withLeftHandAt(STANDING, 380, 10);
    assert.deepEqual([1, 2, 3].map(() => me.see(elsewhere).sees("l_hand")), [true, false, true]);
    assert.ok(me.at("l_hand").y < me.at("head").y);
  });

  it("goes for a frame when somebody else takes the place", () => {
    const me = player().hold(STANDING);
    me.occupant++;
    const next = { ...STANDING, x: 280, span: 200 };
    assert.equal(me.hold(next, 1).pose.seen, 0);
    assertNear(me.hold(next, 1).span(), 700, 35);
  });
});
