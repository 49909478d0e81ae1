import { computed, effect } from "@preact/signals";
import { createPose } from "../../shared/body/pose.ts";
import { GAMES } from "../../shared/games/registry.ts";
import type { Point } from "../../shared/physics/slide.ts";
import type { PlayerView } from "../../shared/protocol/control/room_view.ts";
import { ARENA_HEIGHT, ARENA_WIDTH, laneAt } from "../../shared/world/arena.ts";
import { gameOf } from "../../shared/world/game.ts";
import { Cadence } from "../input/cadence.ts";
import { Hands } from "../input/hands.ts";
import { listen } from "../input/listen.ts";
import { toArena } from "../render/canvas/layout.ts";
import type { Session } from "./session.ts";

/** Milliseconds. Still hands are sent just often enough to stay in the world. */
const STILL_INTERVAL_MS = 80;
/** Milliseconds. After a longer gap, such as a hidden tab, held keys do not make up for it. */
const MAX_FRAME_MS = 100;
/** Milliseconds between tellings of "pointer" or "keyboard", for someone who uses both at once. */
const SWITCH_INTERVAL_MS = 2000;

/** Plays the page's one seat that has no camera, or a camera's seat while its tracker loads. */
export class HandPlay {
  readonly #session: Session;
  readonly #hands: Hands;
  readonly #cadence = new Cadence();
  #movedAt = 0;
  #sentAt = 0;
  #switchedAt = -Infinity;
  #sentSum = 0;

  constructor(session: Session, lifetime: AbortSignal) {
    this.#session = session;
    const laneCentre = computed(() => {
      const players = session.room.value?.players ?? [];
      const index = players.findIndex(({ id }) => id === session.handLedSeat.value?.id);
      return laneAt(Math.max(index, 0), players.length).centre;
    });
    this.#hands = new Hands(laneCentre.value, ARENA_HEIGHT * 0.72);
    lifetime.addEventListener("abort", effect(() => this.#hands.moveToLane(laneCentre.value)));
    listen(this.#hands, locate, lifetime);
    lifetime.addEventListener("abort", () => session.camera.isLedByHand.value = false);
  }

  /** To be called before each frame is drawn. */
  advance(nowMs: number): void {
    const { client, handLedSeat } = this.#session;
    const seat = handLedSeat.peek();
    const frameMs = Math.min(nowMs - this.#movedAt, MAX_FRAME_MS);
    if (!seat || !this.#cadence.isDue(nowMs)) return;
    this.#movedAt = nowMs;

    const world = client.predictor.confirmed;
    const solids = world && gameOf(world, GAMES).solidLimbs ? world.colliders : [];
    const pose = this.#hands.advance(frameMs / 1000, solids);
    if (seat.input === "camera" && !this.#standsInFor(seat, nowMs)) return;
    const sum = pose.joints.reduce((total, value, index) => total + value * index, pose.grip);
    if (sum !== this.#sentSum || nowMs - this.#sentAt >= STILL_INTERVAL_MS) {
      client.predictor.sendPose(seat.slot, pose, frameMs, nowMs);
      this.#sentAt = nowMs;
      this.#sentSum = sum;
    }
    if (seat.input !== "camera") this.#tellInput(seat, nowMs);
  }

  /** The hands come when they are first used, and go when they rest and the tracker is running. */
  #standsInFor({ slot }: PlayerView, nowMs: number): boolean {
    const { client, camera: { isLedByHand, ready } } = this.#session;
    if (this.#hands.isInUse) isLedByHand.value = true;
    else if (isLedByHand.value && ready.value) {
      // Without an empty pose between, the hands would sweep across the arena to the body's.
      client.predictor.sendPose(slot, createPose(), 0, nowMs);
      isLedByHand.value = false;
    }
    return isLedByHand.value;
  }

  #tellInput(seat: PlayerView, nowMs: number): void {
    const { client } = this.#session;
    const { input } = this.#hands;
    const mayTell = client.status === "connected" && nowMs - this.#switchedAt > SWITCH_INTERVAL_MS;
    if (input !== seat.input && mayTell) {
      this.#switchedAt = nowMs;
      void client.join(client.wanted.map((s) => s.input === "camera" ? s : { ...s, input }));
    }
  }
}

/** The canvas letterboxes the arena. A touch pad stands for all of it, whatever its shape. */
function locate(surface: Element, x: number, y: number): Point {
  const box = surface.getBoundingClientRect();
  if (surface instanceof HTMLCanvasElement) return toArena(box, x, y);
  return {
    x: (x - box.left) / box.width * ARENA_WIDTH,
    y: (y - box.top) / box.height * ARENA_HEIGHT,
  };
}
