import type { TickEvent } from "../../../shared/physics/scene.ts";
import { decodeClaim, encodeClaim } from "../../../shared/protocol/claims.ts";
import { type HitClaim, MAX_CLAIM_AGE } from "../../../shared/world/hit_claim.ts";
import { byId } from "../../../shared/world/world.ts";
import type { Timeline } from "./timeline.ts";

/** The hits that this device has claimed, and that the server has not yet spoken of. */
export class OwnClaims {
  readonly #timeline: Timeline;
  #waiting: HitClaim[] = [];

  constructor(timeline: Timeline) {
    this.#timeline = timeline;
  }

  /** Claims a predicted hit, so that replays keep it. Returns the message to send. */
  add({ id, slot, tick, time, x, y, nx, ny, value }: TickEvent): Uint8Array | undefined {
    const before = byId(this.#timeline.at(tick - 1).world.balls, id);
    if (!before) return undefined;
    const after = byId(this.#timeline.at(tick).world.balls, id);
    // A ball that the hit burst is gone, or served again, and will be so by the claim too.
    const { vx, vy } = after?.placedAt === before.placedAt ? after : before;
    const message = encodeClaim({
      slot,
      ball: id,
      tick,
      hitTick: tick,
      time,
      guessed: tick - this.#timeline.confirmedTick,
      x: x + nx * before.radius,
      y: y + ny * before.radius,
      vx,
      vy,
      nx,
      ny,
      value,
    });
    this.#waiting.push(decodeClaim(message, tick));
    this.restore();
    return message;
  }

  /** Drops those that the server has judged. */
  settle(judged: readonly HitClaim[]): void {
    this.#waiting = this.#waiting.filter((own) =>
      !judged.some(({ slot, ball, hitTick }) =>
        slot === own.slot && ball === own.ball && hitTick === own.hitTick
      )
    );
  }

  /** Gives the timeline those that can still count. One that missed its tick takes the next. */
  restore(): void {
    const next = this.#timeline.confirmedTick + 1;
    this.#waiting = this.#waiting.filter(({ hitTick }) => next - hitTick <= MAX_CLAIM_AGE);
    for (const claim of this.#waiting) claim.tick = Math.max(claim.hitTick, next);
    this.#timeline.setClaims(this.#waiting);
  }
}
