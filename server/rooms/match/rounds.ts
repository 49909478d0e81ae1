import { hasRounds } from "../../../shared/games/modes.ts";
import { type GameId, LOBBY_GAME } from "../../../shared/games/registry.ts";
import { TICKS_PER_SECOND } from "../../../shared/physics/tick.ts";
import type { PracticeView } from "../../../shared/protocol/control/room_view.ts";
import { type Game, gameOf } from "../../../shared/world/game.ts";
import { countDown, openLobby, pauseRound, startRound } from "../../../shared/world/round.ts";
import { createRound, type Phase, type Round, type World } from "../../../shared/world/world.ts";
import type { PartyRecord, RoomRecord } from "../../store/record.ts";
import { Attendance } from "./attendance.ts";
import { Readiness } from "./gestures/readiness.ts";
import { EmptyPlaces } from "./empty_places.ts";
import { Idleness } from "./idleness.ts";
import { createParty, nextGame, nextPartyGame, nextSetting } from "./party.ts";
import { Practice } from "./practice.ts";
import {
  awardsOf,
  recordProgress,
  recordResult,
  restoreTallies,
  type Standings,
  standingsOf,
} from "./scores.ts";
import { StartTimer } from "./start_timer.ts";
import { countBits, LOOK_TICKS, ticks, WAITS } from "./waits.ts";
import { WithheldResult } from "./withheld_result.ts";

export interface RoundsHooks {
  /** The world was changed by hand. */
  worldChanged(): void;
  viewChanged(): void;
  /** The last moment at which the settings of the next round can change. */
  beforeStart(): void;
  /** Stores the record, and calls back once that has succeeded or failed. */
  save(then?: (stored: boolean) => void): void;
}

/** Takes a room from its lobby through countdowns, pauses and results, with nobody's help. */
export class Rounds {
  readonly readiness = new Readiness();
  readonly idleness: Idleness;
  /** One bit for each slot of a person whose page is connected and in view. */
  attending = 0;
  /** Someone has a menu of cards open. */
  isChoosing = false;

  readonly #attendance: Attendance;
  readonly #empty: EmptyPlaces;
  readonly #withheld: WithheldResult;
  #timer = new StartTimer();
  #practice: Practice | undefined;
  #phase: Phase = "lobby";
  #phaseAt = 0;
  #playedAt = 0;
  /** The round was started with only bots, to be watched. */
  #exhibition = false;

  constructor(
    private readonly record: RoomRecord,
    private readonly world: World,
    private readonly games: readonly Game[],
    private readonly hooks: RoundsHooks,
  ) {
    this.idleness = new Idleness(world);
    this.#attendance = new Attendance(record, world, this.idleness);
    this.#empty = new EmptyPlaces(world);
    this.#withheld = new WithheldResult(world, hooks);
  }

  get game(): Game {
    return gameOf(this.world, this.games);
  }

  /** The phase to show. A practice is part of the countdown, and results wait until stored. */
  get phase(): Phase {
    if (this.#practice && this.world.phase === "playing") return "countdown";
    return this.#withheld.standings ? "playing" : this.world.phase;
  }

  get standings(): Standings {
    return this.#withheld.standings ?? standingsOf(this.record);
  }

  get startsIn(): number | null {
    return this.#timer.startsIn;
  }

  get practice(): PracticeView | null {
    return this.#practice?.view ?? null;
  }

  /** Whether a round can be started. */
  get isWaiting(): boolean {
    return this.phase === "lobby" || this.phase === "results";
  }

  /** Whether hands and votes are heeded: between rounds, once the cheering is over. */
  get isOpenToChoice(): boolean {
    const isCheering = this.phase === "results" && this.world.tick - this.#phaseAt < WAITS.cheering;
    return this.isWaiting && !isCheering && !this.record.pause;
  }

  /** One bit for each slot of a person whose word is waited for. */
  get voters(): number {
    return this.attending & (~(this.idleness.idle | this.#empty.slots) | this.readiness.ready);
  }

  /** Takes up whatever the record says was going on. A round waits, paused, for its players. */
  recover(): void {
    const { record, world } = this;
    if (record.round) {
      this.#layOut(record.round, 0);
      restoreTallies(record, world);
      world.phase = record.result ? "results" : "paused";
      this.#exhibition = this.#hasOnlyBots();
    } else {
      this.#layOutLobby();
      if (record.pause && world.phase === "playing") pauseRound(world);
    }
    this.#enterPhase();
  }

  /** Gives up any round, party or pause. A game with no score has no lobby, and simply plays. */
  toLobby(): void {
    const { record } = this;
    record.party =
      record.round =
      record.result =
      record.pause =
        null;
    record.tallies = [];
    this.#practice = undefined;
    this.#layOutLobby();
    this.#enterPhase();
    this.hooks.save();
  }

  /** Starts the party's next game or its finale, a new party, or the chosen game. */
  start(): void {
    const { record } = this;
    record.pause = null;
    this.hooks.beforeStart();
    if (record.settings.mode === "party" && !nextPartyGame(record)) {
      if (record.party && !record.party.finale) return this.#beginFinale(record.party);
      record.party = createParty(record);
    }
    const { difficulty, roundSeconds } = nextSetting(record);
    const game = nextGame(record);
    const round = createRound(game, difficulty, ticks(roundSeconds));
    round.level = record.scrapbook.progress[game] ?? 0;
    record.result = null;
    this.#exhibition = this.#hasOnlyBots();
    if (!this.#exhibition && !record.practised.includes(game)) {
      record.practised.push(game);
      record.round = { ...round, game };
      this.#practice = new Practice(round);
    }
    this.#attendance.beginRound();
    this.#begin(this.#practice?.round ?? round, WAITS.howTo);
  }

  /** Goes on from a practice, if there is one, to the round that counts. */
  endPractice(): void {
    const round = this.#practice?.next;
    this.#practice = undefined;
    if (round) this.#begin(round, WAITS.resume);
  }

  /** Stops a scored round, to be resumed when someone is playing. */
  pause(): void {
    if (this.#isRunning() && this.game.scored) this.#freeze();
  }

  /** Stops whatever is going on, until someone resumes it. */
  pauseFor(name: string): void {
    if (this.record.pause) return;
    this.record.pause = { by: name };
    if (this.#isRunning()) return this.#freeze();
    this.readiness.clear();
    this.#timer.hold(this.world.tick);
    this.hooks.viewChanged();
    this.hooks.save();
  }

  resume(): void {
    const { record, world } = this;
    if (record.pause) {
      record.pause = null;
      this.hooks.viewChanged();
      this.hooks.save();
    }
    if (world.phase !== "paused") return;
    countDown(world, world.round.elapsed === 0 ? WAITS.howTo : WAITS.resume);
    this.#enterPhase();
  }

  /** Brings the record up to this very tick. */
  capture(): void {
    if (this.#isRunning()) this.#recordProgress();
  }

  /** Runs after every step. */
  follow(): void {
    const { phase, tick } = this.world;
    if (phase === "results" && this.#practice) return this.endPractice();
    if (phase !== this.#phase) {
      if (phase === "results") this.#finish();
      this.#notePhase();
    }
    if (tick % TICKS_PER_SECOND === 0) this.#withheld.store();
    if (tick % LOOK_TICKS !== 0) return;
    const { voters } = this;
    this.idleness.look(this.attending);
    this.#empty.look();
    if (this.isWaiting && voters !== this.voters) this.hooks.viewChanged();
    if (this.record.pause) return this.#timer.hold(tick);
    if (this.isWaiting) return this.#awaitStart();
    if (!this.game.scored) return;
    this.#attend();
    if (this.#practice) this.#practise(this.#practice);
    else if (tick % TICKS_PER_SECOND === 0 && this.world.phase === "playing") this.#saveProgress();
  }

  #isRunning(): boolean {
    return this.world.phase === "playing" || this.world.phase === "countdown";
  }

  #hasOnlyBots(): boolean {
    const { players } = this.world;
    return players.length > 0 && players.every((player) => player.input === "bot");
  }

  #layOut(round: Round, countdown: number): void {
    const game = gameOf({ round }, this.games);
    startRound(this.world, game, round, countdown, this.record.configs[game.id as GameId]);
  }

  #layOutLobby(): void {
    const { mode } = this.record.settings;
    if (hasRounds(mode)) openLobby(this.world, LOBBY_GAME);
    else this.#layOut(createRound(mode, "normal", 0), 0);
  }

  #begin(round: Round, countdown: number): void {
    this.#layOut(round, countdown);
    this.idleness.beginRound();
    this.record.tallies = [];
    if (this.record.pause) pauseRound(this.world);
    this.#enterPhase();
    this.#saveProgress();
  }

  /** Follows the results of a party's last round. */
  #beginFinale(party: PartyRecord): void {
    const games = party.games.map((id) => this.games.find((game) => game.id === id)!);
    party.finale = awardsOf(this.record, party.tallies, games);
    this.#notePhase();
    this.hooks.save();
  }

  #freeze(): void {
    pauseRound(this.world);
    this.#enterPhase();
    this.#saveProgress();
  }

  #enterPhase(): void {
    this.#withheld.standings = undefined;
    this.hooks.worldChanged();
    this.#notePhase();
  }

  #notePhase(): void {
    this.#phase = this.world.phase;
    this.#phaseAt = this.world.tick;
    this.#timer = new StartTimer();
    this.readiness.clear();
    this.hooks.viewChanged();
  }

  #recordProgress(): void {
    if (this.game.scored && !this.#practice) recordProgress(this.record, this.world);
  }

  #saveProgress(): void {
    this.#recordProgress();
    this.hooks.save();
  }

  #finish(): void {
    this.#withheld.withhold(standingsOf(this.record));
    recordResult(this.record, this.world, this.game);
    this.#withheld.store();
  }

  /** Pauses a round that nobody is playing, and resumes it when someone is. */
  #attend(): void {
    const { phase, tick } = this.world;
    this.#attendance.look(this.attending);
    if (this.#exhibition || this.#attendance.isEnough) {
      this.#playedAt = tick;
      this.resume();
    } else if (phase === "playing" && tick - this.#playedAt >= WAITS.empty) this.pause();
  }

  #practise(practice: Practice): void {
    const before = practice.view.tried;
    if (practice.look(this.world, this.game, this.#attendance.present)) this.endPractice();
    else if (practice.view.tried !== before) this.hooks.viewChanged();
  }

  #awaitStart(): void {
    const { readiness, record, startsIn, world: { tick } } = this;
    const before = readiness.ready;
    if (this.isOpenToChoice) readiness.watchHands(this.world);
    const wait = nextPartyGame(record) ? WAITS.results : WAITS.beforeFinale;
    const isDue = this.#timer.isDue(tick, {
      ready: countBits(readiness.ready & this.attending),
      people: countBits(this.voters),
      partyGoesOnAt: record.party && !record.party.finale ? this.#phaseAt + wait : Infinity,
      isChoosing: this.isChoosing,
    });
    if (isDue) return this.start();
    const hasOpened = this.isOpenToChoice && tick - this.#phaseAt < WAITS.cheering + LOOK_TICKS;
    if (hasOpened || startsIn !== this.startsIn || readiness.ready !== before) {
      this.hooks.viewChanged();
    }
  }
}
