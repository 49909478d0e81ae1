import { clamp } from "../../../shared/physics/clamp.ts";
import { followShare, type Point, type Size } from "../landmarks.ts";
import type { Colour } from "./eyes.ts";
import { colourDifference, isFacing, type Person } from "./person.ts";

/** Milliseconds that a place is kept for someone who vanished in the midst of the picture. */
const HOLD_MS = 5000;

/** Milliseconds that it is kept for someone who walked out, or came right up to the camera. */
const SHORT_HOLD_MS = 1500;

/** Milliseconds of facing the camera that make someone a player. */
const TRIAL_MS = 500;

/** Milliseconds turned away after which someone is a bystander, unless they have played this long. */
const TURNED_AWAY_MS = 2000;
const REGULAR_MS = 20_000;

/** Milliseconds in which the remembered colour follows the light, and the size a step. */
const COLOUR_MEMORY_MS = 2000;
const SPAN_MEMORY_MS = 500;

/** Milliseconds after which a change of colour that nobody else explains is the player's own. */
const ADOPT_COLOUR_MS = 2000;

/** Milliseconds for which someone who is hidden is expected to walk on as they did. */
const COAST_MS = 800;

/** Arm spans from where the player was last surely seen, beyond which someone has moved off. */
const MOVED_OFF = 0.12;

/** A difference of colour at which someone is plainly another person. */
const PLAINLY_OTHER = 2;

/** The player as they were when last seen in their own colour. */
interface Memory {
  readonly centre: Point;
  readonly span: number;
  readonly colour: Colour;
  /** Pixels a millisecond, sideways. */
  readonly speed: number;
  readonly atMs: number;
}

/** One player's place at the camera. It knows its player again after losing sight of them. */
export class Place {
  /** Counts the people who have held this place. */
  occupant = 0;
  memory: Memory | null = null;
  seenAtMs = -Infinity;
  /** It has a seat in the room, or is about to ask for one. */
  isOpen = false;
  /** The top of the last player to face the camera here, by which they are known on their return. */
  ownerColour: Colour | null = null;
  #last: Person | null = null;
  /** Milliseconds for which this occupant has faced the camera. */
  #facedMs = 0;
  #facedAtMs = -Infinity;

  /** Whether its occupant has yet to face the camera, and so may be no player at all. */
  get isOnTrial(): boolean {
    return this.#facedMs < TRIAL_MS;
  }

  isVacant(picture: Size, nowMs: number): boolean {
    if (this.memory === null) return true;
    const { centre, span } = this.memory;
    const hasLeft = Math.min(centre.x, picture.width - centre.x) < 0.25 * span ||
      span > 3 * picture.height;
    // A glimpse of someone, or of something like them, earns no long hold.
    const earnedMs = 3 * this.#facedMs;
    return this.isOnTrial ||
      nowMs - this.seenAtMs > Math.min(hasLeft ? SHORT_HOLD_MS : HOLD_MS, earnedMs);
  }

  isOwnedBy({ colour }: Person): boolean {
    return this.ownerColour !== null && colourDifference(this.ownerColour, colour) < 1;
  }

  /** Whether the one who has this place should lose it to someone who asks for one. */
  isBystander(holder: Person, nowMs: number): boolean {
    if (isFacing(holder)) return false;
    return !this.isOwnedBy(holder) ||
      nowMs - this.#facedAtMs > TURNED_AWAY_MS && this.#facedMs < REGULAR_MS;
  }

  /** Someone in another colour who moves off may be a passer-by who has taken the eye along. */
  doubts(person: Person): "no" | "somewhat" | "plainly" {
    if (this.memory === null) return "no";
    const { centre, span, colour } = this.memory;
    const difference = colourDifference(colour, person.colour);
    if (difference < 1 || Math.abs(person.centre.x - centre.x) < MOVED_OFF * span) return "no";
    return difference < PLAINLY_OTHER ? "somewhat" : "plainly";
  }

  take(person: Person, followed: boolean, nowMs: number): void {
    const { memory } = this;
    const isNewcomer = this.cost(person, followed, nowMs) === Infinity;
    if (isFacing(person)) {
      this.#facedMs += Math.min(nowMs - this.seenAtMs, 200);
      this.#facedAtMs = nowMs;
      if (memory && !isNewcomer && !this.isOnTrial) this.ownerColour = memory.colour;
    }
    this.isOpen = true;
    this.#last = person;
    this.seenAtMs = nowMs;
    if (isNewcomer) {
      this.occupant++;
      this.#facedMs = 0;
    } else if (memory && colourDifference(memory.colour, person.colour) < 1) {
      this.memory = refreshed(memory, person, nowMs);
      return;
    } else if (memory && nowMs - memory.atMs < ADOPT_COLOUR_MS) return;
    const { centre, span, colour } = person;
    this.memory = { centre, span, colour, speed: 0, atMs: nowMs };
  }

  /** Makes it this person's at once, whoever had it. */
  giveTo(person: Person, nowMs: number): void {
    this.memory = null;
    this.take(person, false, nowMs);
    this.#facedMs = TRIAL_MS;
    this.ownerColour = person.colour;
  }

  /**
   * How unlike this place's player someone is; Infinity if they are someone else. One whom the
   * place's own eye has `followed` from the last frame may be further off, and in other light.
   * People cross a picture quickly, but change their height in it and their size only slowly.
   */
  cost(person: Person, followed: boolean, nowMs: number): number {
    if (!this.isOpen || this.memory === null || this.#last === null) return Infinity;
    const { centre, span, colour, speed, atMs } = this.memory;
    const seconds = clamp((nowMs - atMs) / 1000, 0, 3);
    const offsetsFrom = (from: Point, size: number): number[] => [
      Math.abs(person.centre.x - from.x) / size / (0.35 + seconds),
      Math.abs(person.centre.y - from.y) / size / (0.45 + 0.1 * seconds),
      Math.abs(Math.log(person.span / size)) / (0.35 + 0.05 * seconds),
    ];
    const expected = { x: centre.x + speed * Math.min(nowMs - atMs, COAST_MS), y: centre.y };
    const offsets = offsetsFrom(expected, span);
    const difference = colourDifference(colour, person.colour);
    const fits = followed
      ? Math.max(...offsetsFrom(this.#last.centre, this.#last.span)) < 2
      : Math.max(...offsets, difference) < 1;
    if (!fits) return Infinity;
    return Math.min(Math.hypot(...offsets), 5) + Math.min(difference, 3) + (followed ? 0 : 0.3);
  }
}

function refreshed(memory: Memory, person: Person, nowMs: number): Memory {
  const elapsedMs = nowMs - memory.atMs;
  // One frame after a long absence weighs no more than any other.
  const follow = (from: number, to: number, constantMs: number): number =>
    from + (to - from) * followShare(Math.min(elapsedMs, 200), constantMs);
  const channel = (n: number): number =>
    follow(memory.colour[n], person.colour[n], COLOUR_MEMORY_MS);
  return {
    centre: person.centre,
    span: follow(memory.span, person.span, SPAN_MEMORY_MS),
    colour: [channel(0), channel(1), channel(2)],
    speed: follow(memory.speed, (person.centre.x - memory.centre.x) / Math.max(elapsedMs, 1), 300),
    atMs: nowMs,
  };
}
