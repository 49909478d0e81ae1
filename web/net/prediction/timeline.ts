import { type Body, forgetBefore } from "../../../shared/body/body.ts";
import type { TickEvent } from "../../../shared/physics/scene.ts";
import { SNAPSHOT_TICKS } from "../../../shared/protocol/snapshot/snapshot.ts";
import { copyState } from "../../../shared/world/copy.ts";
import { type Game, gameOf } from "../../../shared/world/game.ts";
import type { HitClaim } from "../../../shared/world/hit_claim.ts";
import { step } from "../../../shared/world/step.ts";
import { createWorld, createWorldState, type WorldState } from "../../../shared/world/world.ts";

/** Ticks that are kept: the longest prediction and look ahead, and some that are confirmed. */
const SIZE = 128;
const CONFIRMED_KEPT = 48;

/** The world at the end of one tick, and what happened in that tick. */
export interface Moment {
  readonly world: WorldState;
  readonly events: TickEvent[];
  /**
   * If not, a replay has only passed through it and it has no ball or collider to be drawn. Then
   * nothing else of its world is kept either, since copying a game's state costs more than a step.
   */
  isWhole: boolean;
}

/** The world at each recent tick: confirmed up to the newest snapshot, and predicted after it. */
export class Timeline {
  readonly #world = createWorld(0);
  readonly #moments: Moment[] = [];
  #first = 0;
  #confirmed = 0;
  #head = 0;
  #rounds = 0;
  /** Whether `#world` is the moment at `#head`, so that stepping on needs no copy. */
  #atHead = false;

  constructor(readonly games: readonly Game[]) {}

  get bodies(): readonly Body[] {
    return this.#world.bodies;
  }

  /** The oldest tick that is kept. */
  get first(): number {
    return this.#first;
  }

  get confirmedTick(): number {
    return this.#confirmed;
  }

  /** Counts up with each new round, in which the old ids name other things. */
  get rounds(): number {
    return this.#rounds;
  }

  /** Starts over from a keyframe. */
  restart(state: WorldState): void {
    this.#first = state.tick;
    this.#slot(state.tick).events.length = 0;
    this.confirm(state.tick, state);
  }

  /** Marks a tick as the server's, with the state that it sent or else as replayed here. */
  confirm(tick: number, state?: WorldState): void {
    if (state) {
      const { game, elapsed } = this.#slot(this.#confirmed).world.round;
      if (state.round.game !== game || state.round.elapsed < elapsed) this.#openRound(tick);
      copyState(this.#slot(tick).world, state);
      this.#slot(tick).isWhole = true;
      this.#head = tick;
      this.#atHead = false;
    }
    this.#confirmed = tick;
    this.#first = Math.max(this.#first, tick - CONFIRMED_KEPT);
    for (const body of this.bodies) forgetBefore(body, this.#first);
  }

  /** Sets the claims for the ticks that are stepped from now on. */
  setClaims(claims: readonly HitClaim[]): void {
    this.#world.claims = claims;
  }

  /** Throws away what was predicted from a tick on, since its poses have changed. */
  rewind(tick: number): void {
    let head = Math.max(this.#confirmed, tick - 1);
    if (head >= this.#head) return;
    while (head > this.#confirmed && !this.#slot(head).isWhole) head--;
    this.#head = head;
    this.#atHead = false;
  }

  /** The moment of a tick, or the nearest that can be had. It steps there if it has to. */
  at(tick: number): Moment {
    const wanted = Math.min(Math.max(tick, this.#first), this.#first + SIZE - 1);
    while (this.#head < wanted) this.#stepOn(wanted - this.#head <= SNAPSHOT_TICKS);
    return this.#slot(wanted);
  }

  /** As `at`, for the whole of a tick's world. */
  worldAt(tick: number): WorldState {
    if (!this.at(tick).isWhole) this.rewind(tick);
    return this.at(tick).world;
  }

  /** Drops the round before, so that none of its things or events is drawn in the new one. */
  #openRound(tick: number): void {
    this.#rounds++;
    this.#first = tick;
    this.#slot(tick).events.length = 0;
  }

  #stepOn(isNeeded: boolean): void {
    const world = this.#world;
    if (!this.#atHead) copyState(world, this.#slot(this.#head).world);
    this.#atHead = true;
    step(world, gameOf(world, this.games));
    const moment = this.#slot(++this.#head);
    moment.isWhole = isNeeded || world.balls.length + world.colliders.length > 0;
    if (moment.isWhole) copyState(moment.world, world);
    else moment.world.balls.length = moment.world.colliders.length = 0;
    moment.events.length = 0;
    for (const event of world.events) moment.events.push(event);
  }

  #slot(tick: number): Moment {
    return this.#moments[tick % SIZE] ??= {
      world: createWorldState(0),
      events: [],
      isWhole: false,
    };
  }
}
