/** People at a camera in a `TestRoom`, who keep whatever posture they are given. */
import assert from "node:assert/strict";
import { createPose, setJoint } from "../../../shared/body/pose.ts";
import { JOINT } from "../../../shared/body/skeleton.ts";
import { type Card, cardsOf } from "../../../shared/protocol/cards/menus.ts";
import { placeOf } from "../../../shared/protocol/cards/places.ts";
import { laneAt } from "../../../shared/world/arena.ts";
import type { TestPage, TestRoom } from "./test_room.ts";

/** Arm spans from the chest to the left hand and to the right, with y down. */
export type Posture = readonly [left: readonly number[], right: readonly number[]];

const HANGING = [[-0.15, 0.36], [0.15, 0.36]] as const;

export const POSTURES = {
  resting: HANGING,
  oneHandUp: [HANGING[0], [0.16, -0.3]],
  crossed: [[0.09, -0.02], [-0.09, -0.02]],
  folded: [[0.1, 0.15], [-0.1, 0.15]],
  armsOut: [[-0.45, 0.02], [0.45, 0.02]],
} satisfies Record<string, Posture>;

/** Arm spans from a shoulder to its palm. A drawn child's, the shorter, is 0.345. */
const ARM = 0.34;

/** Someone seated, who is seen down to the waist. With no posture they are out of the picture. */
export class Sitter {
  posture: Posture | undefined = POSTURES.resting;
  /** Units from the middle of their lane. */
  offset = 0;

  private constructor(readonly test: TestRoom, readonly page: TestPage) {}

  static async join(test: TestRoom, name: string) {
    const sitter = new Sitter(test, await test.player(name, { input: "camera" }));
    sitter.#send();
    await test.run(0.5);
    return sitter;
  }

  get lane() {
    const players = this.page.room!.players;
    return laneAt(players.findIndex(({ id }) => id === this.page.seats[0].id), players.length);
  }

  get cards() {
    return this.page.room!.laneCards.find(({ slot }) => slot === this.page.seats[0].slot);
  }

  /** Keeps a posture for a time, and then rests. */
  async hold(posture: Posture, seconds: number) {
    this.posture = posture;
    await this.test.run(seconds);
    this.posture = POSTURES.resting;
    await this.test.run(0.4);
  }

  /** The posture with the nearer arm stretched towards a card, as far as it goes. */
  reachFor(name: string): Posture {
    const index = cardsOf(this.cards!.menu).findIndex((card) => nameOf(card) === name);
    assert.ok(index >= 0, `No ${name} in ${cardsOf(this.cards!.menu).map(nameOf)}`);
    const { centre, shoulderY, span } = this.lane;
    const place = placeOf(this.cards!, index);
    const [x, y] = [(place.x - centre - this.offset) / span, (place.y - shoulderY) / span];
    const shoulder = x < 0 ? -0.1 : 0.1;
    const share = Math.min(1, ARM / Math.hypot(x - shoulder, y));
    const hand = [shoulder + (x - shoulder) * share, y * share];
    return x < 0 ? [hand, HANGING[1]] : [HANGING[0], hand];
  }

  /** Holds a hand on each of these cards in turn, turning pages to find it. */
  async choose(...names: string[]) {
    for (const name of names) {
      const shown = () => cardsOf(this.cards!.menu).map(nameOf);
      for (let page = 0; page < 9 && !shown().includes(name); page++) {
        await this.hold(this.reachFor("more"), 1.6);
      }
      await this.hold(this.reachFor(name), 1.6);
    }
  }

  #send() {
    this.test.clock.after(100, () => this.#send());
    if (!this.posture || this.page.seats.length === 0) return;
    const { centre, shoulderY, span } = this.lane;
    const pose = createPose();
    const put = (joint: number, [x, y]: readonly number[]) =>
      setJoint(pose, joint, centre + this.offset + x * span, shoulderY + y * span);
    put(JOINT.head, [0, -0.13]);
    put(JOINT.neck, [0, -0.05]);
    put(JOINT.spine_shoulder, [0, 0]);
    put(JOINT.l_shoulder, [-0.1, 0]);
    put(JOINT.r_shoulder, [0.1, 0]);
    put(JOINT.l_hand, this.posture[0]);
    put(JOINT.r_hand, this.posture[1]);
    this.page.predictor.sendPose(this.page.seats[0].slot, pose, 100, this.test.clock.now());
  }
}

function nameOf(card: Card) {
  return card.kind === "open" ? card.menu : card.kind === "vote" ? card.option.id : card.kind;
}
