import type { TickEvent } from "../../../shared/physics/scene.ts";
import { HIT_GAP } from "../../../shared/world/step.ts";
import type { Timeline } from "./timeline.ts";

/** Ticks. An event that comes to light later than this after its time is not shown at all. */
const TOO_LATE = 40;

interface Shown {
  readonly event: TickEvent;
  tick: number;
  /** The frame in which the timeline was last found to hold it. */
  foundIn: number;
}

/** Lets each event through once, when it is drawn, though replays make it again and move it. */
export class EventGate {
  readonly #shown: Shown[] = [];
  #frame = 0;
  /** Events up to this tick are past showing, even if the clock is set back after a stall. */
  #closedTo = -1;

  /** Adds to `due` the events up to tick `last` for which `timeOf` says that their time has come. */
  collect(
    timeline: Timeline,
    last: number,
    timeOf: (event: TickEvent) => number,
    due: TickEvent[],
  ): void {
    this.#frame++;
    this.closeTo(Math.max(timeline.first, last - TOO_LATE));
    for (let tick = this.#closedTo + 1; tick <= last; tick++) {
      const { events } = timeline.at(tick);
      for (let i = 0; i < events.length; i++) {
        const event = events[i];
        // Half a tick early, so that it is shown in the nearest frame and not the next.
        if (this.#wasShown(event, tick) || tick - 1.5 + event.time > timeOf(event)) continue;
        this.#shown.push({ event, tick, foundIn: this.#frame });
        due.push(event);
      }
    }
  }

  /**
   * After `collect`, lets go of the ticks up to one that no replay will change and that every ball
   * has passed. An event that was shown but not found there may yet turn up a little later.
   */
  settle(tick: number): void {
    this.closeTo(tick);
    const shown = this.#shown;
    let kept = 0;
    for (const entry of shown) {
      const lingers = entry.foundIn === this.#frame ? 0 : HIT_GAP;
      if (entry.tick + lingers > this.#closedTo) shown[kept++] = entry;
    }
    shown.length = kept;
  }

  /** Skips all up to a tick, for a page that was not drawing and must not play it all at once. */
  closeTo(tick: number): void {
    this.#closedTo = Math.max(this.#closedTo, tick);
  }

  /** Pairs an event with the nearest like one that was shown and is not yet paired in this frame. */
  #wasShown({ kind, id, other, slot }: TickEvent, tick: number): boolean {
    let nearest: Shown | undefined;
    let least = HIT_GAP + 1;
    for (const shown of this.#shown) {
      const { event } = shown;
      if (event.id !== id || event.slot !== slot || event.other !== other) continue;
      if (event.kind !== kind || shown.foundIn === this.#frame) continue;
      if (Math.abs(shown.tick - tick) >= least) continue;
      nearest = shown;
      least = Math.abs(shown.tick - tick);
    }
    if (!nearest) return false;
    nearest.tick = tick;
    nearest.foundIn = this.#frame;
    return true;
  }
}
