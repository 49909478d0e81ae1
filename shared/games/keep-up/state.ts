/** What Keep-Up remembers about one ball, since it was served. */
export interface Flight {
  /** The ball's id. */
  id: number;
  /** How often it has been served, which picks where it comes next and as what. */
  serves: number;
  /** Ticks for which it still hovers before it drops. */
  wait: number;
  /** Touches that scored, and the slot that made the last, or `NONE`. */
  touches: number;
  slot: number;
  /** Where it last met a limb, and the ticks since. */
  x: number;
  y: number;
  aloft: number;
  /** Whether it has flown clear of that place, so that the next touch scores. */
  free: boolean;
  /** Ticks since it was last free, or since it became spent. */
  held: number;
  /** Whether it had to be rolled off. Only a knock upwards frees it then, not the fall. */
  spent: boolean;
  /** Where it was when it last got anywhere, and the ticks since. */
  stayX: number;
  stayY: number;
  stayed: number;
}

export interface KeepUpState {
  /** What every touch is multiplied by. Passes build it, and a dropped ball ends it. */
  multiplier: number;
  /** One for each ball, in the same order. */
  flights: Flight[];
}
