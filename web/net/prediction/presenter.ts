import { sampleBody } from "../../../shared/body/body.ts";
import { copyPose, createPose } from "../../../shared/body/pose.ts";
import { type Ball, length, NONE } from "../../../shared/physics/ball.ts";
import type { Collider } from "../../../shared/physics/collider.ts";
import type { TickEvent } from "../../../shared/physics/scene.ts";
import { TICK_MS } from "../../../shared/physics/tick.ts";
import { MAX_PLAYERS } from "../../../shared/world/arena.ts";
import { gameOf } from "../../../shared/world/game.ts";
import { MAX_CLAIM_AGE } from "../../../shared/world/hit_claim.ts";
import { byId, createWorldState, type WorldState } from "../../../shared/world/world.ts";
import type { DrawnBody, LinkStats, View } from "../view.ts";
import { BallTimeSelector } from "./ball_time_selector.ts";
import { EventGate } from "./event_gate.ts";
import type { Replica } from "./replica.ts";
import { type Thing, Track } from "./track.ts";

/** Ticks between frames beyond which the page was not drawing, and starts afresh. */
const AWAY = 30;

/** Ticks after which the balls' times are weighed again: in a frame with no snapshot, and in any. */
const WEIGH_GAP = { free: 1.5, busy: 2.5 };

const ballsOf = (world: WorldState): Ball[] => world.balls;
const collidersOf = (world: WorldState): Collider[] => world.colliders;

/** Turns a replica into pictures: me in my time, the others in theirs, and each ball between. */
export class Presenter {
  /** Units: the largest correction in the last frame. */
  correction = 0;

  readonly #replica: Replica;
  readonly #ballTimes: BallTimeSelector;
  readonly #balls = new Map<number, Track<Ball>>();
  readonly #colliders = new Map<number, Track<Collider>>();
  readonly #gate = new EventGate();
  readonly #bodies: DrawnBody[] = Array.from(
    { length: MAX_PLAYERS },
    (_, slot) => ({ slot, mine: false, time: 0, pose: createPose() }),
  );
  readonly #view: View;
  #othersTime = 0;
  #rounds = 0;
  #drawnAtMs = -Infinity;
  /** Ticks of real time since the last frame. */
  #passed = 0;
  #confirmedTick = 0;
  #sinceWeighing = Infinity;

  constructor(replica: Replica, stats: LinkStats) {
    const world = createWorldState(0);
    this.#replica = replica;
    this.#ballTimes = new BallTimeSelector(replica.timeline, replica.poses);
    this.#view = {
      time: 0,
      game: replica.timeline.games[0],
      world,
      confirmed: world,
      balls: [],
      colliders: [],
      bodies: [],
      events: [],
      stats,
    };
  }

  present(nowMs: number): View {
    const { timeline } = this.#replica;
    const view = this.#view;
    this.#readClocks(nowMs);
    view.world = timeline.worldAt(Math.ceil(view.time));
    view.game = gameOf(view.world, timeline.games);
    view.confirmed = timeline.at(timeline.confirmedTick).world;
    this.#placeBodies();
    this.#ballTimes.prepare(view);
    this.#noteWeighing();
    this.#follow(this.#balls, ballsOf, this.#ballTime);
    this.#follow(this.#colliders, collidersOf, this.#colliderTime);
    view.events.length = 0;
    this.#gate.collect(timeline, Math.ceil(view.time), this.#eventTime, view.events);
    this.#gate.settle(Math.min(timeline.confirmedTick, Math.floor(this.#othersTime)));
    for (const event of view.events) this.#replica.standBy(event, view.time);
    this.#placeBalls();
    this.#placeColliders();
    return view;
  }

  #readClocks(nowMs: number): void {
    const { timeline, timing } = this.#replica;
    const time = this.#view.time = Math.max(this.#replica.time(nowMs), timeline.first);
    this.#othersTime = Math.min(Math.max(timing.othersTime(nowMs), timeline.first), time);
    this.#passed = Math.max(0, nowMs - this.#drawnAtMs) / TICK_MS;
    this.#drawnAtMs = nowMs;
    if (this.#passed <= AWAY && this.#rounds === timeline.rounds) return;
    this.#rounds = timeline.rounds;
    this.#passed = 0;
    this.#balls.clear();
    this.#colliders.clear();
    this.#gate.closeTo(Math.floor(this.#othersTime) - 1);
  }

  /** Looking ahead costs as much as a snapshot's replay, so it waits for a frame that has none. */
  #noteWeighing(): void {
    const { confirmedTick } = this.#replica.timeline;
    const isFree = confirmedTick === this.#confirmedTick;
    const since = this.#sinceWeighing + this.#passed;
    const isDue = since >= (isFree ? WEIGH_GAP.free : WEIGH_GAP.busy);
    this.#confirmedTick = confirmedTick;
    this.#sinceWeighing = isDue ? 0 : since;
  }

  #placeBodies(): void {
    const { timeline, timing, poses } = this.#replica;
    const { bodies, world: { players }, time } = this.#view;
    bodies.length = players.length;
    for (let lane = 0; lane < players.length; lane++) {
      const body = bodies[lane] = this.#bodies[players[lane].slot];
      const latest = poses.get(body.slot);
      body.mine = latest !== undefined;
      body.time = latest ? time : this.#othersTime;
      // While the world waits for the server, I still see myself move.
      if (latest && time >= timing.horizon) copyPose(body.pose, latest);
      else sampleBody(timeline.bodies[body.slot], body.time, body.pose);
    }
  }

  /** Keeps a track for each thing that exists at either time, and moves its clock on. */
  #follow<Kind extends Thing>(
    tracks: Map<number, Track<Kind>>,
    listOf: (world: WorldState) => Kind[],
    timeOf: (thing: Kind, time: number, track?: Track<Kind>) => number,
  ): void {
    const { timeline } = this.#replica;
    const earliest = this.#othersTime;
    const latest = this.#view.time;
    const oldest = listOf(timeline.at(Math.ceil(earliest)).world);
    const newest = listOf(timeline.at(Math.ceil(latest)).world);
    for (const track of tracks.values()) {
      track.revise();
      const { thing, time } = track;
      const gone = !thing && !byId(oldest, track.id) && !byId(newest, track.id);
      if (gone || (!thing && time - earliest < 1)) tracks.delete(track.id);
      const steady = Math.min(time + this.#passed, latest);
      track.pace(this.#passed, thing ? timeOf(thing, steady, track) : steady, earliest, latest);
    }
    for (let i = 0; i < newest.length + oldest.length; i++) {
      const isNew = i < newest.length;
      const thing = isNew ? newest[i] : oldest[i - newest.length];
      if (tracks.has(thing.id)) continue;
      const time = timeOf(thing, isNew ? latest : earliest);
      tracks.set(thing.id, new Track(thing.id, time, timeline, listOf));
    }
  }

  /** The time in which a ball belongs. `steady` is the time that it would have if left alone. */
  readonly #ballTime = (ball: Ball, steady: number, track?: Track<Ball>): number => {
    const { time } = this.#view;
    if (time === this.#othersTime || this.#view.bodies.every(isMine)) return time;
    const most = time - this.#othersTime;
    const share = track && this.#sinceWeighing > 0
      ? track.share
      : this.#ballTimes.lagOf(ball, steady - this.#passed, most) / most;
    if (track) track.share = share;
    return time - most * share;
  };

  /** A held collider is in its holder's time, and any other in that of the ball nearest to it. */
  readonly #colliderTime = ({ holder, x, y }: Collider): number => {
    let time = this.#view.time;
    if (holder !== NONE) return this.#replica.poses.has(holder) ? time : this.#othersTime;
    let least = Infinity;
    for (const track of this.#balls.values()) {
      const distance = track.thing ? length(track.x - x, track.y - y) : Infinity;
      if (distance >= least) continue;
      least = distance;
      time = track.time;
    }
    return time;
  };

  /**
   * An event is seen in its ball's time. One with no ball is seen at once if it is mine, and
   * otherwise waits until it is all but certain.
   */
  readonly #eventTime = ({ id, slot, tick }: TickEvent): number => {
    const { poses, timeline } = this.#replica;
    const ballTime = this.#balls.get(id)?.time;
    if (ballTime === undefined) return poses.has(slot) ? this.#view.time : this.#othersTime;
    // A replay has turned up a deed of mine too late to claim. Its moment is gone, so be sure of it.
    const waits = poses.has(slot) && ballTime - tick > MAX_CLAIM_AGE;
    return waits ? timeline.confirmedTick : ballTime;
  };

  #placeBalls(): void {
    const { balls, events } = this.#view;
    let count = 0;
    this.correction = 0;
    for (const track of this.#balls.values()) {
      track.place(this.#passed, hitOf(events, track.id));
      const { x, y, time, thing: ball, world } = track;
      if (!ball || !world) continue;
      const drawn = balls[count++] ??= { x, y, time, ball, world };
      drawn.x = x;
      drawn.y = y;
      drawn.time = time;
      drawn.ball = ball;
      drawn.world = world;
      this.correction = Math.max(this.correction, track.correction);
    }
    balls.length = count;
  }

  #placeColliders(): void {
    const { colliders } = this.#view;
    let count = 0;
    for (const track of this.#colliders.values()) {
      track.place(this.#passed, undefined);
      const { x, y, thing: collider } = track;
      if (!collider) continue;
      const drawn = colliders[count++] ??= { x, y, collider };
      drawn.x = x;
      drawn.y = y;
      drawn.collider = collider;
    }
    colliders.length = count;
  }
}

function isMine({ mine }: DrawnBody): boolean {
  return mine;
}

function hitOf(events: readonly TickEvent[], ball: number): TickEvent | undefined {
  for (const event of events) if (event.id === ball && event.kind === "hit") return event;
  return undefined;
}
