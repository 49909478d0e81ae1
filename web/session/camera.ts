import { batch, computed, type ReadonlySignal, signal, untracked } from "@preact/signals";
import type { Pose } from "../../shared/body/pose.ts";
import type { Hint } from "../../shared/body/hints.ts";
import { hasRounds } from "../../shared/games/modes.ts";
import type { Refusal } from "../../shared/protocol/control/messages.ts";
import type { PlayerView, RoomView } from "../../shared/protocol/control/room_view.ts";
import { laneAt } from "../../shared/world/arena.ts";
import type { RoomClient } from "../net/client/room_client.ts";
import { pageClock } from "../net/frame_clock.ts";
import { type Problem, toProblem } from "../pose/problem.ts";
import type { Tracker } from "../pose/tracker.ts";
import type { Facing, Lanes } from "../pose/tracker_options.ts";
import { config, preferences } from "./page/device.ts";
import type { RoomRoute } from "./page/route.ts";
import { HOLD_LOOK_MS, PoseHold } from "./pose_hold.ts";
import { tvDelayMs } from "./tv_delay.ts";
import { WalkIn } from "./walk_in.ts";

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

interface Seat {
  readonly slot: number;
  readonly hold: PoseHold;
}

/** Whether nothing is at stake. A game with no rounds is always being played. */
function isIdle({ pause, game, phase }: RoomView): boolean {
  return pause !== null || hasRounds(game) && (phase === "lobby" || phase === "results");
}

/** Runs a tracker while the page holds camera seats, sends their poses, and seats whoever walks in. */
export class Camera {
  readonly tracker = signal<Tracker | undefined>(undefined);
  /** The share of the model that has arrived. */
  readonly progress = signal(0);
  /** Frames are going through the model. */
  readonly ready = signal(false);
  /** Someone is in the picture. */
  readonly seesSomeone = signal(false);
  /** By person. */
  readonly #hints = signal<Readonly<Record<number, Hint | null>>>({});
  /** The first of its players who has a hint, and that hint. */
  readonly hinted = computed(() =>
    this.#session.cameraSeats.value.find(({ person }) => this.#hints.value[person])
  );
  readonly hint = computed(() => this.hinted.value && this.#hints.value[this.hinted.value.person]);
  /** It has nobody to play with yet, or has lost them all for more than a moment. */
  readonly isEmpty = computed(() =>
    this.#session.cameraSeats.value.length > 0 && !this.problem.value && !this.seesSomeone.value &&
    (!this.ready.value || this.hinted.value !== undefined)
  );
  readonly problem = signal<Problem | null>(null);
  /** Fingers, mouse or keys have taken up the `interimSeat`. */
  readonly isLedByHand = signal(false);
  /** Its first seat, which may be played by hand until the tracker runs and the hands are let go. */
  readonly interimSeat = computed(() =>
    (this.isLedByHand.value || !this.ready.value) && !this.problem.value
      ? this.#session.cameraSeats.value.at(0)
      : undefined
  );
  /** By person, in the order of their lanes. */
  #seats = new Map<number, Seat>();
  /** The people for whom it is asking the room, while it is. */
  #asked: readonly number[] | undefined;
  #walkIn = new WalkIn();

  readonly #session: CameraContext;
  #lanes: Lanes = new Map();
  #source: Facing | "demo" = "front";
  #isIdle = false;
  /** Counts the starts and stops, so that a slow start can tell that it is no longer wanted. */
  #turn = 0;
  #holdTimer: number | undefined;

  constructor(session: CameraContext) {
    this.#session = session;
  }

  /** Matches the seats, their lanes and the chosen camera. To be run in an effect. */
  follow(): void {
    const { cameraSeats, room, refusal, route } = this.#session;
    const players = room.value?.players ?? [];
    const own = refusal.value ? [] : cameraSeats.value;
    const seats = players.filter(({ id }) => own.some((seat) => seat.id === id));
    const source = route.demo ? "demo" : preferences.value.facing;
    // A number that was set by hand opens the camera again, as wide as those people need it.
    const isSetByHand = seats.some(({ person }) =>
      !this.#seats.has(person) && !this.#asked?.includes(person)
    );
    const restart = isSetByHand || seats.length === 0 && this.#seats.size > 0 ||
      (source === "demo") !== (this.#source === "demo");
    const turned = source !== this.#source;

    this.#source = source;
    this.#isIdle = room.value !== undefined && isIdle(room.value);
    this.#lanes = new Map(
      seats.map((seat) => [seat.person, laneAt(players.indexOf(seat), players.length)]),
    );
    this.#seats = new Map(seats.map(({ person, slot }) => [
      person,
      { slot, hold: this.#seats.get(person)?.hold ?? new PoseHold() },
    ]));
    untracked(() => {
      if (restart) return void this.#restart();
      this.tracker.value?.setLanes(this.#lanes);
      this.tracker.value?.setIdle(this.#isIdle);
      if (turned && source !== "demo") this.tracker.value?.setFacing(source);
    });
  }

  /** Tells the room each player's hint, for every screen to show. To be run in an effect. */
  shareHints(): void {
    const { cameraSeats, client } = this.#session;
    const [hints, problem] = [this.#hints.value, this.problem.value];
    client.setHints(cameraSeats.value.flatMap(({ person, slot }) => {
      if (slot === this.interimSeat.value?.slot) return [];
      const hint = problem ? "camera-off" : hints[person];
      return hint ? [{ slot, hint }] : [];
    }));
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
      this.#hints.value = {};
      this.problem.value = null;
    });
  }

  async #restart(): Promise<void> {
    this.stop();
    if (this.#seats.size === 0) return;
    const turn = this.#turn;
    try {
      const { Tracker } = await import("../pose/tracker.ts");
      if (turn !== this.#turn) return;
      this.#walkIn = new WalkIn();
      this.#holdTimer = setInterval(() => this.#repeat(), HOLD_LOOK_MS);
      this.tracker.value = new Tracker({
        assets: config.pose,
        source: this.#source,
        lanes: this.#lanes,
        onPose: (person, pose, intervalMs) => this.#send(person, pose, intervalMs),
        leadMs: (delayMs) => this.#leadMs(delayMs),
        // In hundredths, so that the bar is not drawn again for every packet.
        onProgress: (share) => this.progress.value = Math.floor(share * 100) / 100,
        onReady: () => this.ready.value = true,
        onHint: (person, hint) => this.#hints.value = { ...this.#hints.peek(), [person]: hint },
        onSeen: (people, intervalMs) => this.#seat(people, intervalMs),
        onProblem: (problem) => this.#report(problem),
      });
      this.tracker.value.setIdle(this.#isIdle);
    } catch (error) {
      if (turn === this.#turn) this.#report(toProblem(error, "download"));
    }
  }

  /** Asks for a seat for whoever has walked in, and gives up that of anyone who has gone. */
  async #seat(seen: readonly number[], intervalMs: number): Promise<void> {
    const people = this.#walkIn.update([...this.#seats.keys()], seen, intervalMs);
    if (!people || this.#asked || this.#source === "demo") return;
    this.#asked = people;
    await this.#session.client.join(
      people.map((person) => ({ name: "", input: "camera", person })),
    );
    this.#asked = undefined;
    this.#hints.value = Object.fromEntries(
      [...this.#seats.keys()].map((person) => [person, this.#hints.peek()[person] ?? null]),
    );
    this.tracker.peek()?.confirmPeople();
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
    const { slot, hold } = this.#seats.get(person)!;
    if (this.isLedByHand.value && slot === this.interimSeat.value?.slot) return;
    predictor.sendPose(slot, pose, intervalMs, now);
    hold.keep(pose, now);
    this.seesSomeone.value = [...this.#seats.values()].some(({ hold }) => hold.isSeen);
  }

  #repeat(): void {
    const { predictor } = this.#session.client;
    const now = pageClock.now();
    this.#seats.forEach(({ slot, hold }) => {
      const pose = hold.due(now);
      if (pose) predictor.sendPose(slot, pose, HOLD_LOOK_MS, now);
    });
  }

  #report(problem: Problem | null): void {
    this.problem.value = problem;
    if (problem) this.ready.value = false;
  }
}
