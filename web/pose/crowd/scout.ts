import { distance, type Size } from "../landmarks.ts";
import type { Eyes } from "./eyes.ts";
import type { Gaze } from "./gaze.ts";
import { isCalling, type Person } from "./person.ts";
import { wholePicture } from "./windows.ts";

/** The share of the time that may go on looking for newcomers, and so of the poses that it costs. */
const TIME_SHARE = 0.07;

/**
 * Milliseconds between looks. A fast device gains nothing by looking more often, and a look that
 * would earn a longer pause than this was a landmarker's first, which also sets it up.
 */
const PAUSE_MS = { least: 400, most: 6000 };

/** Milliseconds for which a hand must stay up. A passing wave is shorter. */
const HOLD_MS = 400;

/** Onlookers who are painted over in turn, so that one on the sofa does not hide all the others. */
const MAX_ONLOOKERS = 3;

/** Arm spans from a player's chest, within which what is found is that player's own arms. */
const OWN_ARMS = 0.15;

/** What a scout is told of a frame. */
export interface Beat {
  readonly picture: Size;
  readonly nowMs: number;
  readonly players: readonly Person[];
  /** An eye that follows nobody. */
  readonly idle: Gaze | undefined;
  /** Whether a place is waiting for this person, who then need not ask. */
  isAwaited(person: Person): boolean;
}

/** Looks now and then for someone who wants a place. After each look it rests for 13 times as long. */
export class Scout {
  /** The eye that is on someone whose hand has just gone up. */
  gaze: Gaze | undefined;
  #confirmAtMs = 0;
  #restUntilMs = 0;
  #onlookers: Person[] = [];

  /** Gives the eye that is on a newcomer, if there is one. It is then the caller's to keep. */
  async update(eyes: Eyes, beat: Beat): Promise<Gaze | undefined> {
    const { nowMs } = beat;
    const gaze = this.gaze ?? beat.idle;
    if (!gaze || nowMs < (this.gaze ? this.#confirmAtMs : this.#restUntilMs)) return undefined;
    const startedMs = eyes.now();
    const isNewcomer =
      await (this.gaze ? this.#confirm(eyes, gaze, beat) : this.#search(eyes, gaze, beat));
    if (!isNewcomer && !this.gaze) await gaze.release(eyes);
    const restMs = Math.max((eyes.now() - startedMs) / TIME_SHARE, PAUSE_MS.least);
    this.#restUntilMs = Math.max(this.#restUntilMs, nowMs) + Math.min(restMs, PAUSE_MS.most);
    return isNewcomer ? gaze : undefined;
  }

  /** Lets go of whomever it has found. */
  async stop(eyes: Eyes): Promise<void> {
    await this.gaze?.release(eyes);
    this.gaze = undefined;
  }

  async #search(eyes: Eyes, gaze: Gaze, beat: Beat): Promise<boolean> {
    const known = [...beat.players, ...this.#onlookers];
    const person = await gaze.search(eyes, wholePicture(beat.picture), known);
    const onlookers = this.#onlookers;
    this.#onlookers = [];
    if (person === null) return false;
    if (standsApart(person, beat)) {
      if (beat.isAwaited(person)) return true;
      if (isCalling(person, beat.picture)) {
        this.gaze = gaze;
        this.#confirmAtMs = beat.nowMs + HOLD_MS;
        return false;
      }
    }
    if (onlookers.length < MAX_ONLOOKERS) this.#onlookers = [...onlookers, person];
    return false;
  }

  async #confirm(eyes: Eyes, gaze: Gaze, beat: Beat): Promise<boolean> {
    this.gaze = undefined;
    await gaze.follow(eyes, gaze.view);
    const { person } = gaze;
    return person !== null && standsApart(person, beat) && isCalling(person, beat.picture);
  }
}

function standsApart({ centre }: Person, { players }: Beat): boolean {
  return players.every((player) => distance(player.centre, centre) > OWN_ARMS * player.span);
}
