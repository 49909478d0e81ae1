import { length } from "../../../shared/physics/ball.ts";
import type { TickEvent } from "../../../shared/physics/scene.ts";
import { TICK_MS } from "../../../shared/physics/tick.ts";
import type { WorldState } from "../../../shared/world/world.ts";
import type { Timeline } from "./timeline.ts";

/** A ball or a collider. */
export interface Thing {
  id: number;
  x: number;
  y: number;
  radius: number;
  placedAt?: number;
}

/** A thing's clock runs between these multiples of real time. */
const SLOWEST = 0.5;
const FASTEST = 2;

/** Ticks in which a correction fades to 37%. */
const FADE = 100 / TICK_MS;

/** Units. A correction or a tick's move that is longer than this is a new start, and is not eased. */
const NEW_START = 500;

/** Units. A bounce hides a jump this long, so a smaller correction ends at once at a hit. */
const HIDDEN_BY_HIT = 80;

/** How one thing is drawn: at what time, and how far from where the world has it. */
export class Track<Kind extends Thing> {
  /** Ticks: the thing's own clock. */
  time: number;
  /** Whose time it was last found to belong in: from 0 for mine to 1 for the others'. */
  share = 0;
  x = 0.5;
  y = 0.5;
  /** The thing and its world at `time`. There is no thing before it appears or after it goes. */
  thing: Kind | undefined;
  world: WorldState | undefined;

  readonly id: number;
  readonly #timeline: Timeline;
  readonly #listOf: (world: WorldState) => readonly Kind[];
  /** The moment that is drawn: `time`, or that of a hit within half a frame of it. */
  #shownTime: number;
  #errorX = 0.5;
  #errorY = 0.5;
  #placedAt: number | undefined;
  #place = 0;

  constructor(
    id: number,
    time: number,
    timeline: Timeline,
    listOf: (world: WorldState) => readonly Kind[],
  ) {
    this.id = id;
    this.time = this.#shownTime = time;
    this.#timeline = timeline;
    this.#listOf = listOf;
    this.revise();
  }

  /** Units of correction that have still to fade. */
  get correction(): number {
    return length(this.#errorX, this.#errorY);
  }

  /** Looks again at the moment last drawn. Whatever a replay has changed there becomes error. */
  revise(): void {
    const { x, y, thing } = this;
    const placedAt = this.#placedAt;
    this.#errorX = this.#errorY = 0;
    this.#locate();
    if (!thing || !this.thing) return;
    const limit = placedAt === this.#placedAt ? NEW_START : NEW_START / 4;
    if (length(x - this.x, y - this.y) > limit) return;
    this.#errorX = x - this.x;
    this.#errorY = y - this.y;
  }

  /** Moves the clock on by `passed` ticks of real time, fast or slow so as to get to `target`. */
  pace(passed: number, target: number, earliest: number, latest: number): void {
    const slowest = this.time + passed * SLOWEST;
    const paced = Math.min(Math.max(target, slowest), this.time + passed * FASTEST);
    this.time = Math.min(Math.max(paced, earliest), latest);
  }

  /** Places the thing for this frame. Given a hit that is shown now, it is placed at the touch. */
  place(passed: number, hit: TickEvent | undefined): void {
    const hitTime = hit ? hit.tick - 1 + hit.time : Infinity;
    this.#shownTime = Math.abs(hitTime - this.time) <= 1 ? hitTime : this.time;
    const placedAt = this.#placedAt;
    this.#locate();
    const touches = this.#shownTime === hitTime && this.correction < HIDDEN_BY_HIT;
    const kept = placedAt === this.#placedAt && !touches ? Math.exp(-passed / FADE) : 0;
    this.x += this.#errorX *= kept;
    this.y += this.#errorY *= kept;
  }

  #locate(): void {
    const tick = Math.ceil(this.#shownTime);
    const { world, events } = this.#timeline.at(tick);
    const after = this.thing = this.#findIn(world);
    this.world = world;
    if (!after) return;
    const before = this.#findIn(this.#timeline.at(tick - 1).world) ?? after;
    const jumped = before.placedAt !== after.placedAt ||
      length(after.x - before.x, after.y - before.y) > NEW_START;
    this.#placedAt = after.placedAt;
    if (jumped) this.#between(after, after, undefined, 1);
    else this.#between(before, after, this.#bounceIn(events, after), this.#shownTime - tick + 1);
  }

  /** Looks first where the thing was last time, since lists seldom change. */
  #findIn(world: WorldState): Kind | undefined {
    const things = this.#listOf(world);
    if (this.#place < things.length && things[this.#place].id === this.id) {
      return things[this.#place];
    }
    for (let place = 0; place < things.length; place++) {
      if (things[place].id === this.id) return things[this.#place = place];
    }
    return undefined;
  }

  #bounceIn(events: readonly TickEvent[], thing: Kind): TickEvent | undefined {
    if (thing.placedAt === undefined) return undefined;
    for (const event of events) {
      if (event.id === this.id && (event.kind === "contact" || event.kind === "bounce")) {
        return event;
      }
    }
    return undefined;
  }

  /** Goes by way of the point of a bounce, where a straight line would cut its corner. */
  #between(before: Kind, after: Kind, bounce: TickEvent | undefined, share: number): void {
    const time = bounce?.time ?? 0;
    const x = bounce ? bounce.x + bounce.nx * after.radius : before.x;
    const y = bounce ? bounce.y + bounce.ny * after.radius : before.y;
    const end = share < time ? before : after;
    const way = share < time ? 1 - share / time : time < 1 ? (share - time) / (1 - time) : 0;
    this.x = x + (end.x - x) * way;
    this.y = y + (end.y - y) * way;
  }
}
