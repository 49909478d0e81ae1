/** What Rally remembers about one ball. */
export interface Volley {
  /** The ball's id. */
  id: number;
  /** How often it has been served, and hit since. They pick its angle and the computer's slips. */
  serves: number;
  hits: number;
  /** Ticks for which it still waits in the centre. */
  wait: number;
  /** The height of the last paddle that it met, and the tick: a scrape along a row is one hit. */
  row: number;
  hitAt: number;
  /** Whether the team has yet to answer it. Only that answer scores. */
  incoming: boolean;
  /** The team's answers since the serve, and the slot that made the last, or `NONE`. */
  returns: number;
  slot: number;
}

export interface RallyState {
  /** Which way the last serve went: 1 down to the team, -1 up to the computer. */
  served: number;
  /** One for each ball, in the same order. */
  volleys: Volley[];
  /** For each paddle that a player who is still here has held: its id, and who held it last. */
  lastHolders: { id: number; slot: number }[];
}
