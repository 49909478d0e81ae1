import { GAMES } from "../../../shared/games/registry.ts";
import type { TickEvent } from "../../../shared/physics/scene.ts";
import { Replica } from "../../../web/net/prediction/replica.ts";
import type { SimParty } from "../../support/rooms/sim_party.ts";

/** What really happened in a room: each touch of each ball, replayed from its snapshots. */
export class Truth {
  readonly #byBall = new Map<number, TickEvent[]>();
  readonly hits: TickEvent[] = [];

  static async of(party: SimParty): Promise<Truth> {
    const truth = new Truth();
    const replica = new Replica(() => {}, GAMES);
    const onSnapshot = (message: Uint8Array) => {
      const before = replica.started ? replica.timeline.confirmedTick : Infinity;
      replica.receive(message, party.clock.now());
      for (let tick = before + 1; tick <= replica.timeline.confirmedTick; tick++) {
        for (const event of replica.timeline.at(tick).events) truth.#note(event);
      }
    };
    await party.join({ roundTripMs: 0, jitter: 0 }, { watcher: true, onSnapshot });
    return truth;
  }

  /** The events of a ball from one tick to another, both included. */
  between(ball: number, first: number, last: number): TickEvent[] {
    return (this.#byBall.get(ball) ?? []).filter(({ tick }) => tick >= first && tick <= last);
  }

  #note(event: TickEvent): void {
    if (event.kind === "hit") this.hits.push(event);
    for (const ball of event.kind === "collision" ? [event.id, event.other] : [event.id]) {
      if (!this.#byBall.has(ball)) this.#byBall.set(ball, []);
      this.#byBall.get(ball)!.push(event);
    }
  }
}
