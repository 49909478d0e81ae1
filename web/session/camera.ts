import { batch, type ReadonlySignal, signal, untracked } from "@preact/signals";
import type { Pose } from "../../shared/body/pose.ts";
import type { Refusal } from "../../shared/protocol/control/messages.ts";
import type { PlayerView, RoomView } from "../../shared/protocol/control/room_view.ts";
import { type Lane, laneAt } from "../../shared/world/arena.ts";
import type { RoomClient } from "../net/client/room_client.ts";
import { pageClock } from "../net/frame_clock.ts";
import type { Hint } from "../pose/hints.ts";
import { type Problem, toProblem } from "../pose/problem.ts";
import type { Tracker } from "../pose/tracker.ts";
import type { Facing } from "../pose/tracker_options.ts";
import { config, preferences } from "./page/device.ts";
import type { RoomRoute } from "./page/route.ts";
import { HOLD_LOOK_MS, PoseHold } from "./pose_hold.ts";
import { tvDelayMs } from "./tv_delay.ts";

/** An address that ends in this plays with no prediction, to measure or feel what it gains. */
const NO_PREDICTION = "#no-prediction";

/** What a camera reads of its session. */
export interface CameraContext {
  readonly client: RoomClient;
  readonly route: RoomRoute;
  readonly room: ReadonlySignal<RoomView | undefined>;
  readonly cameraSeats: ReadonlySignal<readonly PlayerView[]>;
  /** The page draws no arena. */
  readonly cameraOnly: ReadonlySignal<boolean>;
  readonly refusal: ReadonlySignal<Refusal | undefined>;
}

/** Runs a tracker for as long as the page holds camera seats, and sends their poses. */
export class Camera {
  readonly tracker = signal<Tracker | undefined>(undefined);
  /** The share of the model that has arrived. */
  readonly progress = signal(0);
  /** Frames are going through the model. */
  readonly ready = signal(false);
  /** Someone is in the picture. */
  readonly seesSomeone = signal(false);
  readonly hint = signal<Hint | null>(null);
  readonly problem = signal<Problem | null>(null);
  /** By person. */
  #slots: readonly number[] = [];

  readonly #session: CameraContext;
  #lanes: readonly Lane[] = [];
  #source: Facing | "demo" = "front";
  /** Counts the starts and stops, so that a slow start can tell that it is no longer wanted. */
  #turn = 0;
  #holds: readonly PoseHold[] = [];
  #holdTimer: number | undefined;

  constructor(session: CameraContext) {
    this.#session = session;
  }

  /** Matches the seats, their lanes and the chosen camera. To be run in an effect. */
  follow(): void {
    const { cameraSeats, room, refusal, route } = this.#session;
    const seats = refusal.value ? [] : cameraSeats.value;
    const players = room.value?.players ?? [];
    const source = route.demo ? "demo" : preferences.value.facing;
    const restart = seats.length !== this.#slots.length ||
      (source === "demo") !== (this.#source === "demo");
    const turned = source !== this.#source;

    this.#source = source;
    this.#lanes = seats.map(({ id }) =>
      laneAt(players.findIndex((player) => player.id === id), players.length)
    );
    this.#slots = seats.map((seat) => seat.slot);
    untracked(() => {
      if (restart) return void this.#restart();
      this.tracker.value?.setLanes(this.#lanes);
      if (turned && source !== "demo") this.tracker.value?.setFacing(source);
    });
  }

  retry(): void {
    // A browser remembers a failed import until the page is loaded again. The seat is kept.
    if (!this.tracker.value) return location.reload();
    this.tracker.value.retry();
  }

  stop(): void {
    this.#turn++;
    clearInterval(this.#holdTimer);
    this.tracker.value?.stop();
    batch(() => {
      this.tracker.value = undefined;
      this.ready.value = this.seesSomeone.value = false;
      this.hint.value = this.problem.value = null;
    });
  }

  async #restart(): Promise<void> {
    this.stop();
    if (this.#slots.length === 0) return;
    const turn = this.#turn;
    try {
      const { Tracker } = await import("../pose/tracker.ts");
      if (turn !== this.#turn) return;
      this.#holds = this.#slots.map(() => new PoseHold());
      this.#holdTimer = setInterval(() => this.#repeat(), HOLD_LOOK_MS);
      this.tracker.value = new Tracker({
        assets: config.pose,
        source: this.#source,
        people: this.#slots.length,
        lanes: this.#lanes,
        onPose: (person, pose, intervalMs) => this.#send(person, pose, intervalMs),
        leadMs: (delayMs) => this.#leadMs(delayMs),
        // In hundredths, so that the bar is not drawn again for every packet.
        onProgress: (share) => this.progress.value = Math.floor(share * 100) / 100,
        onReady: () => this.ready.value = true,
        onHint: (hint) => this.hint.value = hint,
        onProblem: (problem) => this.#report(problem),
      });
    } catch (error) {
      if (turn === this.#turn) this.#report(toProblem(error, "download"));
    }
  }

  #leadMs(delayMs: number): number {
    if (location.hash === NO_PREDICTION) return 0;
    const { client, route, cameraOnly } = this.#session;
    const watchesTv = route.besideTv || cameraOnly.value;
    return delayMs + (watchesTv ? tvDelayMs(client.predictor.stats(pageClock.now())) : 0);
  }

  #send(person: number, pose: Pose, intervalMs: number): void {
    const { predictor } = this.#session.client;
    const now = pageClock.now();
    predictor.sendPose(this.#slots[person], pose, intervalMs, now);
    this.#holds[person].keep(pose, now);
    this.seesSomeone.value = this.#holds.some((hold) => hold.isSeen);
  }

  #repeat(): void {
    const { predictor } = this.#session.client;
    const now = pageClock.now();
    this.#holds.forEach((hold, person) => {
      const pose = hold.due(now);
      if (pose) predictor.sendPose(this.#slots[person], pose, HOLD_LOOK_MS, now);
    });
  }

  #report(problem: Problem | null): void {
    this.problem.value = problem;
    if (problem) this.ready.value = false;
  }
}
