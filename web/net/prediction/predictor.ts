import type { Pose } from "../../../shared/body/pose.ts";
import { GAMES } from "../../../shared/games/registry.ts";
import { TICK_MS } from "../../../shared/physics/tick.ts";
import type { Game } from "../../../shared/world/game.ts";
import type { WorldState } from "../../../shared/world/world.ts";
import type { LinkStats, View } from "../view.ts";
import { Presenter } from "./presenter.ts";
import { Replica } from "./replica.ts";

/** Milliseconds of silence, round trip and jitter at which a player is told of the connection. */
const STALLED_MS = 500;
const POOR_ROUND_TRIP_MS = 350;
const POOR_JITTER_MS = 80;

/**
 * A client's side of play: it sends poses, follows the room's snapshots, and says what to draw.
 * It has no timer and no DOM. Every `nowMs` is from one monotonic clock.
 */
export class Predictor {
  readonly #send: (message: Uint8Array) => void;
  #slots: readonly number[] = [];
  #replica: Replica;
  #presenter: Presenter;
  readonly #stats: LinkStats = { roundTripMs: 0, leadMs: 0, correction: 0, quality: "good" };

  constructor(send: (message: Uint8Array) => void, games: readonly Game[] = GAMES) {
    this.#send = send;
    this.#replica = new Replica(send, games);
    this.#presenter = new Presenter(this.#replica, this.#stats);
  }

  /** The newest world that the server vouches for. It is overwritten in time. */
  get confirmed(): Readonly<WorldState> | undefined {
    const { started, timeline } = this.#replica;
    return started ? timeline.at(timeline.confirmedTick).world : undefined;
  }

  /** Forgets the room, for a new connection. */
  reset(): void {
    this.#replica = new Replica(this.#send, this.#replica.timeline.games);
    this.#replica.setSlots(this.#slots);
    this.#presenter = new Presenter(this.#replica, this.#stats);
  }

  /** Sets the slots that this device plays. With none it is a watcher. */
  setSlots(slots: readonly number[]): void {
    this.#slots = [...slots];
    this.#replica.setSlots(slots);
  }

  /** Takes any message from the server but a control message. */
  receive(message: Uint8Array, nowMs: number): void {
    this.#replica.receive(message, nowMs);
  }

  /**
   * Plays a pose here at once, and sends it. `intervalMs` is the time since the one before was
   * captured. A still player must go on sending, ten times a second, or their limbs go.
   */
  sendPose(slot: number, pose: Pose, intervalMs: number, nowMs: number): void {
    this.#replica.sendPose(slot, pose, intervalMs / TICK_MS, nowMs);
  }

  /** What to draw now, once the first snapshot has come. */
  view(nowMs: number): View | undefined {
    if (!this.#replica.started) return undefined;
    this.stats(nowMs);
    return this.#presenter.present(nowMs);
  }

  stats(nowMs: number): LinkStats {
    const stats = this.#stats;
    const { started, timing } = this.#replica;
    if (!started) return stats;
    stats.roundTripMs = timing.roundTrip * TICK_MS;
    stats.leadMs = (this.#replica.time(nowMs) - timing.roomTime(nowMs)) * TICK_MS;
    stats.correction = this.#presenter.correction;
    const poor = stats.roundTripMs > POOR_ROUND_TRIP_MS || timing.jitter * TICK_MS > POOR_JITTER_MS;
    stats.quality = timing.silenceMs(nowMs) > STALLED_MS ? "stalled" : poor ? "poor" : "good";
    return stats;
  }
}
