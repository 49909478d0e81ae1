import { tweenAt } from "../../../shared/body/body.ts";
import { hasRounds } from "../../../shared/games/modes.ts";
import { type GameId, LOBBY_GAME } from "../../../shared/games/registry.ts";
import { TICKS_PER_SECOND } from "../../../shared/physics/tick.ts";
import { type Game, gameOf } from "../../../shared/world/game.ts";
import { countDown, openLobby, pauseRound, startRound } from "../../../shared/world/round.ts";
import { createRound, type Phase, type Round, type World } from "../../../shared/world/world.ts";
import type { PartyRecord, RoomRecord } from "../../store/record.ts";
import { Idleness } from "./idleness.ts";
import { createParty, nextGame, nextPartyGame, nextSetting } from "./party.ts";
import { Readiness } from "./readiness.ts";
import {
  awardsOf,
  recordProgress,
  recordResult,
  restoreTallies,
  type Standings,
  standingsOf,
} from "./scores.ts";

/** Seconds of each wait in the flow from lobby to results. */
const WAITS = {
  /** The countdown to a new round, under its picture of how to play. */
  howTo: 5,
  /** The countdown after a pause or a restart. */
  resume: 3,
  /** Every camera is empty for this long before a pause: longer than tracking is lost in a spin. */
  empty: 2,
  /** A party's results: the score, the slow replay, and time to read the awards. */
  results: 16,
  /** The results of a party's last round, before its finale. */
  beforeFinale: 10,
  /** Arms that go up this soon after a round are cheering, and are not asking for another. */
  cheering: 5,
  /** Once half the players are ready, the others have this long. */
  stragglers: 10,
  /** A result that can't be stored is shown after this long: an outage ends, but a full disk lasts. */
  unstored: 12,
} as const;

/** Ticks between looks at hands and cameras, which change no faster than people move. */
const LOOK_TICKS = 6;

export interface RoundsHooks {
  /** The world was changed by hand. */
  worldChanged(): void;
  viewChanged(): void;
  /** Stores the record, and calls back once that has succeeded or failed. */
  save(then?: (stored: boolean) => void): void;
}

/** Takes a room from its lobby through countdowns, pauses and results, with nobody's help. */
export class Rounds {
  readonly readiness = new Readiness();
  readonly idleness: Idleness;
  /** One bit for each slot of a person whose page is connected and in view. */
  attending = 0;

  /** What pages go on seeing while a round's result is on its way to the store. */
  #withheld: Standings | undefined;
  #phase: Phase = "lobby";
  #phaseAt = 0;
  #playedAt = 0;
  #startsAt: number | undefined;
  #startsIn: number | null = null;
  /** The round was started with only bots, to be watched. */
  #exhibition = false;

  constructor(
    private readonly record: RoomRecord,
    private readonly world: World,
    private readonly games: readonly Game[],
    private readonly hooks: RoundsHooks,
  ) {
    this.idleness = new Idleness(world);
  }

  get game(): Game {
    return gameOf(this.world, this.games);
  }

  /** The phase to show. Results are shown only once they are stored. */
  get phase(): Phase {
    return this.#withheld ? "playing" : this.world.phase;
  }

  get standings(): Standings {
    return this.#withheld ?? standingsOf(this.record);
  }

  get startsIn(): number | null {
    return this.#startsIn;
  }

  /** Whether a round can be started. */
  get isWaiting(): boolean {
    return this.phase === "lobby" || this.phase === "results";
  }

  /** Takes up whatever the record says was going on. A round waits, paused, for its players. */
  recover(): void {
    const { record, world } = this;
    if (!record.round) return this.#layOutLobby();
    this.#layOut(record.round, 0);
    restoreTallies(record, world);
    world.phase = record.result ? "results" : "paused";
    this.#exhibition = this.#hasOnlyBots();
    this.#enterPhase();
  }

  /** Gives up any round or party. A game with no score has no lobby, and simply plays. */
  toLobby(): void {
    this.record.party = this.record.round = this.record.result = null;
    this.record.tallies = [];
    this.#layOutLobby();
    this.hooks.save();
  }

  /** Starts the party's next game or its finale, a new party, or the chosen game. */
  start(): void {
    const { record } = this;
    if (record.settings.mode === "party" && !nextPartyGame(record)) {
      if (record.party && !record.party.finale) return this.#beginFinale(record.party);
      record.party = createParty(record);
    }
    const { difficulty, roundSeconds } = nextSetting(record);
    const round = createRound(nextGame(record), difficulty, ticks(roundSeconds));
    this.#layOut(round, ticks(WAITS.howTo));
    this.idleness.beginRound();
    record.result = null;
    record.tallies = [];
    this.#exhibition = this.#hasOnlyBots();
    this.#enterPhase();
    this.#saveProgress();
  }

  /** Stops a scored round, to be resumed when someone is playing. */
  pause(): void {
    if (!this.#isRunning()) return;
    pauseRound(this.world);
    this.#enterPhase();
    this.#saveProgress();
  }

  /** Brings the record up to this very tick. */
  capture(): void {
    if (this.#isRunning()) recordProgress(this.record, this.world);
  }

  /** Runs after every step. */
  follow(): void {
    const { phase, tick } = this.world;
    if (phase !== this.#phase) {
      if (phase === "results") this.#finish();
      this.#notePhase();
    }
    if (this.#withheld && tick % TICKS_PER_SECOND === 0) this.#storeResult();
    if (tick % LOOK_TICKS !== 0) return;
    this.idleness.look(this.attending);
    if (!this.#hasRounds()) return;
    if (this.isWaiting) this.#awaitStart();
    else this.#attend();
    if (tick % TICKS_PER_SECOND === 0 && this.world.phase === "playing") this.#saveProgress();
  }

  #hasRounds(): boolean {
    return this.world.phase === "lobby" || this.game.scored;
  }

  #isRunning(): boolean {
    const { phase } = this.world;
    return (phase === "playing" || phase === "countdown") && this.#hasRounds();
  }

  #hasOnlyBots(): boolean {
    const { players } = this.world;
    return players.length > 0 && players.every((player) => player.input === "bot");
  }

  #layOut(round: Round, countdown: number): void {
    const game = gameOf({ round }, this.games);
    startRound(this.world, game, round, countdown, this.record.configs[game.id as GameId]);
  }

  /** Follows the results of a party's last round. */
  #beginFinale(party: PartyRecord): void {
    const games = party.games.map((id) => this.games.find((game) => game.id === id)!);
    party.finale = awardsOf(this.record, party.tallies, games);
    this.#notePhase();
    this.hooks.save();
  }

  #layOutLobby(): void {
    const { mode } = this.record.settings;
    const round = createRound(mode, "normal", 0);
    if (hasRounds(mode)) openLobby(this.world, LOBBY_GAME);
    else this.#layOut(round, 0);
    this.#enterPhase();
  }

  #enterPhase(): void {
    this.#withheld = undefined;
    this.hooks.worldChanged();
    this.#notePhase();
  }

  #notePhase(): void {
    const { phase, tick } = this.world;
    this.#phase = phase;
    this.#phaseAt = tick;
    this.#startsAt = undefined;
    this.#startsIn = null;
    this.readiness.clear();
    this.hooks.viewChanged();
  }

  #saveProgress(): void {
    recordProgress(this.record, this.world);
    this.hooks.save();
  }

  #finish(): void {
    this.#withheld = standingsOf(this.record);
    recordResult(this.record, this.world, this.game);
    this.#storeResult();
  }

  /** Shown before it is stored, a result would be taken back if another server took the room. */
  #storeResult(): void {
    const withheld = this.#withheld;
    this.hooks.save((stored) => {
      const hasWaited = this.world.tick - this.#phaseAt >= ticks(WAITS.unstored);
      if (this.#withheld !== withheld || !(stored || hasWaited)) return;
      this.#withheld = undefined;
      this.hooks.viewChanged();
    });
  }

  /** Pauses a round that nobody is playing, and resumes it when someone is. */
  #attend(): void {
    const { world } = this;
    if (this.#exhibition || this.#isAnyonePlaying()) {
      this.#playedAt = world.tick;
      if (world.phase !== "paused") return;
      countDown(world, ticks(world.round.elapsed === 0 ? WAITS.howTo : WAITS.resume));
      this.#enterPhase();
    } else if (world.phase === "playing" && world.tick - this.#playedAt >= ticks(WAITS.empty)) {
      this.pause();
    }
  }

  #isAnyonePlaying(): boolean {
    const { players, bodies, tick } = this.world;
    for (const { slot, input } of players) {
      if (!((this.attending & ~this.idleness.idle) >> slot & 1)) continue;
      if (input !== "camera" || tweenAt(bodies[slot], tick)?.seen) return true;
    }
    return false;
  }

  #awaitStart(): void {
    const { readiness, world } = this;
    const before = readiness.ready;
    if (world.phase === "lobby" || world.tick - this.#phaseAt >= ticks(WAITS.cheering)) {
      readiness.watchHands(world);
    }
    const ready = countBits(readiness.ready & this.attending);
    const people = countBits(this.attending & (~this.idleness.idle | readiness.ready));
    if (ready > 0 && ready * 2 >= people) this.#startsAt ??= world.tick + ticks(WAITS.stragglers);
    else this.#startsAt = undefined;

    const { party } = this.record;
    const wait = nextPartyGame(this.record) ? WAITS.results : WAITS.beforeFinale;
    const partyGoesOnAt = party && !party.finale ? this.#phaseAt + ticks(wait) : Infinity;
    const left = Math.min(this.#startsAt ?? Infinity, partyGoesOnAt) - world.tick;
    if (left <= 0 || (ready > 0 && ready === people)) return this.start();
    const startsIn = left === Infinity ? null : Math.ceil(left / TICKS_PER_SECOND);
    if (startsIn !== this.#startsIn || readiness.ready !== before) this.hooks.viewChanged();
    this.#startsIn = startsIn;
  }
}

function ticks(seconds: number): number {
  return seconds * TICKS_PER_SECOND;
}

function countBits(mask: number): number {
  return mask === 0 ? 0 : 1 + countBits(mask & mask - 1);
}
