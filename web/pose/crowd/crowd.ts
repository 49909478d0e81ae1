import { distance, type Landmarks, type Rect, type Size } from "../landmarks.ts";
import { assign } from "./assign.ts";
import type { Eyes } from "./eyes.ts";
import { Gaze } from "./gaze.ts";
import { areSame, headBox, isFacing, overlap, type Person, prominence } from "./person.ts";
import type { Place } from "./place.ts";
import { Places } from "./places.ts";
import { Scout } from "./scout.ts";
import { opened, wholePicture, windowAround } from "./windows.ts";

/** A player in one frame. */
export interface Sighting {
  readonly landmarks: Landmarks;
  /** Changes when somebody else takes over this player's place. */
  readonly occupant: number;
}

/** Milliseconds between readings of a lone player's colour. */
const COLOUR_CHECK_MS = 250;

/** Milliseconds between searches for a missing player, which slow down those who are there. */
const SEARCH_PAUSE_MS = 500;

/** Milliseconds after losing someone during which every frame is searched all the same. */
const EAGER_MS = 1000;

/** Milliseconds between checks on an eye that may have slid onto a passer-by. */
const DOUBT_PAUSE_MS = 300;

/** Milliseconds between looks for a better player than one who has never faced the camera. */
const TRIAL_PAUSE_MS = 1500;

/** Passers-by whom one search looks past. */
const MAX_STRANGERS = 2;

/**
 * Says who is who. One landmarker asked for several poses loses people who stand side by side, so
 * each player has an eye of their own, and the others are painted over while it looks.
 */
export class Crowd {
  readonly #allGazes: Gaze[] = [];
  readonly #places = new Places();
  readonly #scout = new Scout();
  /** For each place, the gaze that was on its player in the last frame. */
  #holders: readonly (Gaze | undefined)[] = [];
  #picture: Size = { width: 0, height: 0 };
  #nowMs = 0;
  #colouredAtMs = -Infinity;
  #searchedAtMs = -Infinity;
  #doubtedAtMs = -Infinity;
  #reviewedAtMs = 0;
  #searches = 0;

  constructor(people: number) {
    this.setPeople(Array.from({ length: people }, (_, person) => person));
  }

  /** How many places are open. */
  get size(): number {
    return this.#places.open.length;
  }

  /** Opens just these places. Someone who is turned out of one while in view is not awaited there. */
  setPeople(people: readonly number[]): void {
    this.#places.all.forEach((place, person) => {
      place.isOpen = people.includes(person);
      if (!place.isOpen && this.#holders[person]) place.ownerColour = null;
    });
  }

  /** By person, each player in this frame, with any who has just walked in. `nowMs` must rise. */
  async update(eyes: Eyes, picture: Size, nowMs: number): Promise<(Sighting | null)[]> {
    this.#nowMs = nowMs;
    while (this.#allGazes.length < eyes.count) this.#allGazes.push(new Gaze(this.#allGazes.length));
    if (picture.width !== this.#picture.width || picture.height !== this.#picture.height) {
      await this.#startOver(eyes, picture);
    }
    await this.#follow(eyes);
    const strangers = await this.#releaseStrangers(eyes);
    await this.#settleDoubts(eyes);
    await this.#reviewTrials(eyes);
    if (this.#isSearchDue()) await this.#search(eyes, strangers);
    else await this.#welcome(eyes);
    const matched = this.#match();
    const sightings = this.#places.all.map((place, index) => {
      const gaze = matched[index];
      if (!gaze?.person) return null;
      place.take(gaze.person, this.#isFollowedFor(index, gaze), nowMs);
      if (place.doubts(gaze.person) === "plainly") return null;
      return { landmarks: gaze.person.landmarks, occupant: place.occupant };
    });
    this.#holders = matched;
    this.#places.isInUse = this.#people().length > 0;
    return sightings.slice(0, this.#places.all.findLastIndex(({ isOpen }) => isOpen) + 1);
  }

  get #gazes(): Gaze[] {
    return this.#allGazes.filter((gaze) => gaze !== this.#scout.gaze);
  }

  /** In a turned picture nobody is where they were. */
  async #startOver(eyes: Eyes, picture: Size): Promise<void> {
    this.#picture = picture;
    for (const gaze of this.#gazes) await gaze.release(eyes);
    await this.#scout.stop(eyes);
    for (const place of this.#places.all) place.memory = null;
    this.#places.isInUse = false;
  }

  #people(except?: Gaze): Person[] {
    return this.#gazes.flatMap((gaze) => gaze !== except && gaze.person ? [gaze.person] : []);
  }

  async #follow(eyes: Eyes): Promise<void> {
    const readColours = this.size > 1 ||
      this.#nowMs - this.#colouredAtMs >= COLOUR_CHECK_MS;
    if (readColours) this.#colouredAtMs = this.#nowMs;
    const moves = new Map<Gaze, number>();
    await Promise.all(this.#gazes.map(async (gaze) => {
      const before = gaze.person;
      if (before === null) return;
      const hidden = this.#people(gaze).map(headBox).filter((box) =>
        !overlap(box, headBox(before))
      );
      const window = opened(gaze.view.window, this.#picture);
      await gaze.follow(eyes, { window, hidden }, readColours ? undefined : before.colour);
      if (gaze.person) moves.set(gaze, distance(before.centre, gaze.person.centre));
    }));
    // Of two eyes on one person, the one that has come further has slid off its own.
    for (const [gaze] of [...moves].sort((a, b) => b[1] - a[1])) {
      if (this.#people(gaze).some((other) => areSame(other, gaze.person!))) {
        await gaze.release(eyes);
      }
    }
  }

  #isFollowedFor(place: number, gaze: Gaze): boolean {
    return gaze.followed && this.#holders[place] === gaze;
  }

  #cost(place: Place, person: Person, followed: boolean): number {
    return this.#places.cost(place, person, followed, this.#picture, this.#nowMs);
  }

  /** For each place, the gaze that is on its player. */
  #match(): (Gaze | undefined)[] {
    const gazes = this.#gazes.filter(({ person }) => person !== null);
    const chosen = assign(
      gazes.map((gaze) =>
        this.#places.all.map((place, index) =>
          this.#cost(place, gaze.person!, this.#isFollowedFor(index, gaze))
        )
      ),
    );
    return this.#places.all.map((_, place) => gazes[chosen.indexOf(place)]);
  }

  async #releaseStrangers(eyes: Eyes): Promise<Person[]> {
    const matched = this.#match();
    const strays = this.#gazes.filter((gaze) => !matched.includes(gaze));
    const strangers = strays.flatMap(({ person }) => person ?? []);
    await Promise.all(strays.map((gaze) => gaze.release(eyes)));
    return strangers;
  }

  /** Where an eye may have slid onto a passer-by, it looks whether its own player is still there. */
  async #settleDoubts(eyes: Eyes): Promise<void> {
    if (this.#nowMs - this.#doubtedAtMs < DOUBT_PAUSE_MS) return;
    for (const [index, gaze] of this.#match().entries()) {
      const place = this.#places.all[index];
      const suspect = gaze?.person;
      if (!suspect || !gaze.followed || place.doubts(suspect) === "no") continue;
      this.#doubtedAtMs = this.#nowMs;
      const likeness = (person: Person): number => -this.#cost(place, person, person === suspect);
      await gaze.survey(eyes, wholePicture(this.#picture), this.#people(gaze), likeness);
    }
  }

  /** An eye that rests on a lamp must not keep a real player out. */
  async #reviewTrials(eyes: Eyes): Promise<void> {
    if (this.#nowMs - this.#reviewedAtMs < TRIAL_PAUSE_MS || this.#missing().length > 0) return;
    this.#reviewedAtMs = this.#nowMs;
    for (const [index, gaze] of this.#match().entries()) {
      if (gaze?.person && this.#places.all[index].isOnTrial && !isFacing(gaze.person)) {
        await this.#preferProminent(eyes, gaze, []);
      }
    }
  }

  /** A player who has only just gone is searched for at once. Any other is left to the scout. */
  #isSearchDue(): boolean {
    const isPauseOver = this.#nowMs - this.#searchedAtMs >= SEARCH_PAUSE_MS;
    return this.#people().length === 0 ||
      this.#missing().some((place) =>
        this.#nowMs - place.seenAtMs < EAGER_MS ||
        isPauseOver && !place.isVacant(this.#picture, this.#nowMs)
      );
  }

  #missing(): Place[] {
    const matched = this.#match();
    return this.#places.all.filter(({ isOpen }, index) => isOpen && !matched[index]);
  }

  /** Looks over the whole picture, and then closely where a missing player was. */
  async #search(eyes: Eyes, strangers: Person[]): Promise<void> {
    this.#searchedAtMs = this.#nowMs;
    await this.#scout.stop(eyes);
    await this.#searchIn(eyes, wholePicture(this.#picture), strangers);
    const awaited = this.#missing().filter((place) => !place.isVacant(this.#picture, this.#nowMs));
    const memory = awaited[this.#searches++ % awaited.length]?.memory;
    if (memory) await this.#searchIn(eyes, windowAround(memory, this.#picture), strangers);
  }

  async #searchIn(eyes: Eyes, window: Rect, strangers: Person[]): Promise<void> {
    while (strangers.length <= MAX_STRANGERS) {
      const gaze = this.#missing().length > 0 ? this.#idleGaze() : undefined;
      if (!gaze || !await gaze.search(eyes, window, [...this.#people(), ...strangers])) return;
      if (this.#missing().length === 0) await this.#preferProminent(eyes, gaze, strangers);
      strangers.push(...await this.#releaseStrangers(eyes));
    }
  }

  #idleGaze(): Gaze | undefined {
    return this.#gazes.find(({ person }) => person === null);
  }

  /** Gives a place to someone who asks for one, if need be a bystander's. */
  async #welcome(eyes: Eyes): Promise<void> {
    const isAwaited = (person: Person): boolean =>
      this.#missing().some((place) => this.#cost(place, person, false) < Infinity);
    const holders = this.#match();
    const gaze = await this.#scout.update(eyes, {
      picture: this.#picture,
      nowMs: this.#nowMs,
      players: this.#people(),
      idle: this.#idleGaze(),
      isAwaited,
    });
    if (!gaze?.person || !gaze.followed) return;
    const people = holders.map((holder) => holder?.person ?? null);
    const place = this.#places.choose(gaze.person, people, this.#nowMs);
    if (!place) return await gaze.release(eyes);
    await holders[this.#places.all.indexOf(place)]?.release(eyes);
    place.giveTo(gaze.person, this.#nowMs);
  }

  /** The last vacant place goes to the largest, most central of those who could have it. */
  async #preferProminent(eyes: Eyes, gaze: Gaze, strangers: readonly Person[]): Promise<void> {
    const place = this.#places.all[this.#match().indexOf(gaze)];
    if (!place?.isVacant(this.#picture, this.#nowMs)) return;
    const known = [...this.#people(gaze), ...strangers];
    const score = (person: Person): number => prominence(person, this.#picture);
    await gaze.survey(eyes, wholePicture(this.#picture), known, score);
  }
}
