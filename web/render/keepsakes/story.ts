import type { Award } from "../../../shared/world/awards.ts";
import type { Footage } from "../../replay/reel.ts";
import type { GameArt } from "../art/game_art.ts";

export interface Member extends Award {
  readonly slot: number;
  readonly name: string;
}

/** How a round or a party ended. */
export interface Outcome {
  readonly isParty: boolean;
  readonly title: string;
  readonly score: number;
  readonly isNewBest: boolean;
  readonly date: Date;
  readonly team: readonly Member[];
}

export interface Moment extends Footage {
  readonly title: string;
  readonly art: GameArt;
  /** By slot. */
  readonly names: readonly (string | undefined)[];
}

/** All that a clip tells. */
export interface Story {
  readonly moments: readonly Moment[];
  readonly outcome: Outcome;
}
