import { copyPose, createPose } from "../../shared/body/pose.ts";
import { copyBall, createBall } from "../../shared/physics/ball.ts";
import { copyCollider, createCollider } from "../../shared/physics/collider.ts";
import { copyData, copyState } from "../../shared/world/copy.ts";
import type { Game } from "../../shared/world/game.ts";
import { byId, createWorldState, type WorldState } from "../../shared/world/world.ts";
import type { DrawnBall, DrawnBody, DrawnCollider, View } from "../net/view.ts";

/** A view that owns all that it shows, and reuses it when it takes another's place. */
export class Recording implements View {
  time = 0;
  game!: Game;
  readonly world: WorldState = createWorldState(0);
  readonly confirmed = this.world;
  readonly balls: DrawnBall[] = [];
  readonly colliders: DrawnCollider[] = [];
  readonly bodies: DrawnBody[] = [];
  events: View["events"] = [];
  readonly stats = { roundTripMs: 0, leadMs: 0, correction: 0, quality: "good" as const };
  /** For the balls that are drawn a little in the past, and are gone from the present world. */
  readonly #pasts: WorldState[] = [];

  copy(view: View): void {
    this.time = view.time;
    this.game = view.game;
    copyState(this.world, view.world);
    this.events = copyData(this.events, view.events);

    let pasts = 0;
    this.balls.length = view.balls.length;
    view.balls.forEach((source, index) => {
      const target = this.balls[index] ??= { ...source, ball: createBall({}) };
      target.x = source.x;
      target.y = source.y;
      target.time = source.time;
      copyBall(target.ball, source.ball);
      target.world = this.world;
      if (byId(view.world.balls, source.ball.id)) return;
      const past = this.#pasts[pasts++] ??= createWorldState(0);
      copyState(past, source.world);
      target.world = past;
    });

    this.colliders.length = view.colliders.length;
    view.colliders.forEach((source, index) => {
      const target = this.colliders[index] ??= { ...source, collider: createCollider({}) };
      target.x = source.x;
      target.y = source.y;
      copyCollider(target.collider, source.collider);
    });

    this.bodies.length = view.bodies.length;
    view.bodies.forEach((source, index) => {
      const target = this.bodies[index] ??= { ...source, pose: createPose() };
      target.slot = source.slot;
      target.mine = source.mine;
      target.time = source.time;
      copyPose(target.pose, source.pose);
    });
  }

  /** Moves everything `share` of the way to where it is in a later view. */
  glide(next: View, share: number): void {
    this.time += (next.time - this.time) * share;
    for (const drawn of this.balls) {
      const later = next.balls.find(({ ball }) => ball.id === drawn.ball.id);
      if (later?.ball.placedAt !== drawn.ball.placedAt) continue;
      drawn.x += (later.x - drawn.x) * share;
      drawn.y += (later.y - drawn.y) * share;
      drawn.time += (later.time - drawn.time) * share;
    }
    for (const drawn of this.colliders) {
      const later = next.colliders.find(({ collider }) => collider.id === drawn.collider.id);
      if (!later) continue;
      drawn.x += (later.x - drawn.x) * share;
      drawn.y += (later.y - drawn.y) * share;
    }
    this.bodies.forEach(({ slot, pose: { joints, seen } }, index) => {
      const later = next.bodies[index];
      if (later?.slot !== slot) return;
      for (let i = 0; i < joints.length; i++) {
        const isInBoth = (seen & later.pose.seen) >> (i >> 1) & 1;
        if (isInBoth) joints[i] += (later.pose.joints[i] - joints[i]) * share;
      }
    });
  }
}
