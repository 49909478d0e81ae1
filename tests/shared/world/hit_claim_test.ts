import assert from "node:assert/strict";
import { describe, it } from "@std/testing/bdd";
import { box } from "../../../shared/physics/collider.ts";
import { addCollider } from "../../../shared/world/world.ts";
import { claimOf } from "../../support/rooms/claims.ts";
import { forearm, play, withBalls } from "../../support/world/scenes.ts";

const ARM = () => forearm({ x: 450, y: 545 }, { x: 550, y: 545 });

/** A still ball 100 units from where slot 0 claims, in tick 5, to have hit it with a still forearm. */
function judge({ ball = {}, claims = [{}], wall = false } = {}) {
  const world = withBalls({ x: 600, y: 500, ...ball });
  if (wall) addCollider(world, box(550, 480, 4, 80));
  world.claims = claims.map((traits) => claimOf({ hitTick: 5, ...traits }));
  const hits = play(world, 5, [ARM]).filter(({ kind }) => kind === "hit");
  const [{ x, y, vx, vy }] = world.balls;
  return { hits, ball: [x, y, vx, vy], player: world.players[0] };
}

describe("a claim of a hit", () => {
  it("brings a ball that strayed to the touch, and counts as a hit", () => {
    const { hits, ball, player } = judge();
    assert.deepEqual(ball, [500, 500, 0, -600]);
    assert.deepEqual(hits.map(({ slot, tick, x, y }) => [slot, tick, x, y]), [[0, 5, 500, 530]]);
    assert.deepEqual([player.hits, player.hardestHit], [1, 600]);
  });

  it("puts the ball as far on as it has flown, if it comes late", () => {
    assert.deepEqual(judge({ claims: [{ hitTick: 2, tick: 5 }] }).ball, [500, 470, 0, -600]);
  });

  it("changes nothing where the physics has made the hit", () => {
    const ball = { x: 480, y: 470, vy: 600 };
    const unclaimed = judge({ ball, claims: [] });
    assert.equal(unclaimed.hits.length, 1);
    assert.deepEqual(judge({ ball }), unclaimed);
  });

  it("counts once, however often it is sent", () => {
    assert.deepEqual(judge({ claims: [{}, { x: 460 }, { x: 440 }] }), judge());
  });

  it("sends a ball no faster than a swing could", () => {
    const { ball } = judge({ ball: { maxSpeed: 500 }, claims: [{ vy: -4000 }] });
    assert.deepEqual(ball, [500, 500, 0, -500]);
  });

  for (
    const [why, scene] of Object.entries({
      "no limb of the player's is at the touch": { claims: [{ y: 440 }] },
      "the player has no body": { claims: [{ slot: 1 }] },
      "the ball is further than it could have strayed": { claims: [{ guessed: 5 }] },
      "the ball is far, however long the guess": { ball: { x: 800 }, claims: [{ guessed: 31 }] },
      "a solid is in the way": { wall: true },
      "the ball is a ghost": { ball: { ghost: true } },
      "there is no such ball": { claims: [{ ball: 9 }] },
      "the hit is too long ago": { claims: [{ hitTick: 1, tick: 5 }] },
      "its normal has no direction": { claims: [{ ny: 0 }] },
    })
  ) {
    it(`is refused if ${why}`, () => {
      assert.deepEqual(judge(scene), judge({ ...scene, claims: [] }));
    });
  }
});
