/** The chords of C major. The scale that hits are played in fits over every one of them. */
export type Chord = "C" | "Dm" | "Em" | "F" | "G" | "Am";

/** Steps in a bar: eighth notes. */
export const BAR_STEPS = 8;

/** One bar: `x` at each step that sounds, `o` for the bass's fifth, and `.` for a rest. */
type Pattern = string;

/** What a game's music is composed from. */
export interface Tune {
  /** Ticks in a step. 15 is 120 beats a minute. */
  readonly stepTicks: number;
  /** One for each bar, repeated. */
  readonly chords: readonly Chord[];
  /** The melody's voice, and the seed that it is made from. Without it there is only a backing. */
  readonly lead?: {
    readonly wave: "sine" | "triangle" | "square" | "sawtooth";
    readonly seed: number;
  };
  readonly bass: Pattern;
  readonly kick: Pattern;
  readonly snare: Pattern;
  readonly hat: Pattern;
}

/** For the lobby, and for a game that has none of its own. */
export const LOBBY_TUNE: Tune = {
  stepTicks: 19,
  chords: ["C", "Am", "F", "G"],
  lead: { wave: "sine", seed: 3 },
  bass: "x..o.x..",
  kick: "x....x..",
  snare: "....x...",
  hat: "..x...x.",
};
