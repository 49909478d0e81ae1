import type { Aim, PostureAim } from "./aim.ts";
import type { AwardRule } from "./awards.ts";
import type { World } from "./world.ts";

/**
 * A game's rules. They run on the server and in every page, again and again for the same tick, so
 * they keep everything in the world and use only exact arithmetic.
 */
export interface Game<State = unknown, Id extends string = string> {
  /** The page's catalogue has its words under this: `ID.name`, `ID.goal` and `ID.defeat`. */
  readonly id: Id;

  /** Whether it has rounds, with a countdown, a score and results. */
  readonly scored: boolean;
  /** Whether balls bounce off bodies. If not, players act through the colliders that they hold. */
  readonly solidLimbs: boolean;

  /** What a player can be praised for, besides their points. */
  readonly awards?: readonly AwardRule[];
  /** A drawn playlist follows a tiring game with a restful one. The default is `moderate`. */
  readonly effort?: "restful" | "moderate" | "tiring";
  /** Whether a child of five would struggle, which keeps it out of the playlist for little ones. */
  readonly tricky?: boolean;
  /** Whether sitting down is a handicap, which keeps it out of the seated playlist. */
  readonly bestStanding?: boolean;

  /**
   * Checks a room's configuration of this game, such as its levels, and gives it as `world.config`
   * is to have it. It is given `undefined` if the room has none, and throws if it is wrong.
   */
  readConfig?(config: unknown): unknown;
  /**
   * Lays out an empty arena, and returns the game's own state. When `world.round.elapsed` is not
   * 0, the round is being taken up again and its score, lives and level stand.
   */
  start(world: World): State;
  /** For a game with levels: the `round.level` at which a kept room goes on after this round. */
  resumeLevel?(world: World): number;
  /** Runs before the physics of each tick in play: the place to steer colliders and balls. */
  steer?(world: World, state: State): void;
  /** Runs after the physics: the place to read `world.events`, and to score, serve and end. */
  judge(world: World, state: State): void;
  /**
   * Where the bot in `slot` should put its hand or its whole body, or nothing for it to wait in its
   * lane. It must not change the world. Without it, bots knock falling balls about.
   */
  aim?(world: World, state: State, slot: number): Aim | PostureAim | undefined;
  /**
   * Whether a player has made the game's move, in the practice before a room's first round of it.
   * Without it, any hit, point or count after a move will do, or four seconds of moving.
   */
  hasTried?(world: World, state: State, slot: number): boolean;
  /**
   * The count that misses are weighed against, to offer the helping hand. Without it, hits or the
   * highest count.
   */
  readonly successes?: string;
}

/** The game that a world is playing. It is passed in, so that the world knows no game. */
export function gameOf({ round }: Pick<World, "round">, games: readonly Game[]): Game {
  for (let i = 0; i < games.length; i++) if (games[i].id === round.game) return games[i];
  throw new RangeError(
    `Cannot find the game ${JSON.stringify(round.game)}: there is none of that name`,
  );
}
