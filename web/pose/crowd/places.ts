import { MAX_SEATS_PER_CONNECTION } from "../../../shared/protocol/control/wire.ts";
import type { Size } from "../landmarks.ts";
import { colourDifference, type Person } from "./person.ts";
import { Place } from "./place.ts";

/** Costs are below this for a place's own player, and above it for a newcomer. */
const NEWCOMER_COST = 20;

/** One camera's places, by person, and who may have which. A closed one remembers its player. */
export class Places {
  readonly all = Array.from({ length: MAX_SEATS_PER_CONNECTION }, () => new Place());
  /** Somebody had one of them in the last frame. */
  isInUse = false;

  get open(): Place[] {
    return this.all.filter(({ isOpen }) => isOpen);
  }

  /**
   * How badly someone who has not raised a hand fits a place; Infinity if they can't have it. Beside
   * others, a place waits for its own player. At an empty camera anyone may take their turn.
   */
  cost(place: Place, person: Person, followed: boolean, picture: Size, nowMs: number): number {
    const own = place.cost(person, followed, nowMs);
    if (own < Infinity || !place.isVacant(picture, nowMs)) return own;
    const isOwner = place.isOwnedBy(person);
    if (!place.isOpen) return isOwner && !this.isInUse ? NEWCOMER_COST + 1 : Infinity;
    if (this.isInUse && place.ownerColour !== null && !isOwner) return Infinity;
    // The arena is a mirror: the first place is on the picture's right.
    const { open } = this;
    const home = 1 - (open.indexOf(place) + 0.5) / open.length;
    return NEWCOMER_COST + (isOwner ? 0 : 2) + (person.centre.x / picture.width - home) ** 2;
  }

  /** The place for someone who has raised a hand. `holders` says who has each now. */
  choose(caller: Person, holders: readonly (Person | null)[], nowMs: number): Place | undefined {
    const ranks = this.all.map((place, index) => rank(place, caller, holders[index], nowMs));
    const best = Math.min(...ranks);
    return best < Infinity ? this.all[ranks.indexOf(best)] : undefined;
  }
}

/** First their own, then a bystander's, then one that nobody has had, and last someone else's. */
function rank(place: Place, caller: Person, holder: Person | null, nowMs: number): number {
  const isFree = holder === null || place.isBystander(holder, nowMs);
  if (place.isOwnedBy(caller) && (isFree || !place.isOwnedBy(holder))) {
    return colourDifference(place.ownerColour!, caller.colour);
  }
  if (!isFree) return Infinity;
  if (holder !== null) return 1;
  if (place.ownerColour === null) return place.isOpen ? 2 : 3;
  // Whoever has been gone longest is the least likely to come back.
  return place.isOpen ? Infinity : 4 + place.seenAtMs / nowMs;
}
