/** What every page in a room is told about it. The world itself tweens in snapshots. */
import type { Mode } from "../../games/modes.ts";
import type { Playlist } from "../../games/playlists.ts";
import type { GameId } from "../../games/registry.ts";
import type { Award } from "../../world/awards.ts";
import type { Difficulty, Phase } from "../../world/world.ts";
import type { Hint } from "../../body/hints.ts";
import type { Scrapbook } from "./scrapbook.ts";
import type { INPUTS, PAGE_ROLES } from "./wire.ts";

export type HumanInput = (typeof INPUTS)[number];
export type Input = HumanInput | "bot";

export type PageRole = (typeof PAGE_ROLES)[number];

export interface RoomSettings {
  mode: Mode;
  /** What a party plays. It is kept while a single game is chosen. */
  playlist: Playlist;
  difficulty: Difficulty;
  roundSeconds: number;
  locked: boolean;
  /** Pages show neither the code, the link nor the QR code. */
  codeHidden: boolean;
  /** Only the host may pause and resume. */
  hostPauses: boolean;
  /** Only the host has cards to choose the game, the difficulty and the length with. */
  hostChooses: boolean;
}

export interface PlayerView {
  /** Never given to another person in a room, unlike a slot. */
  readonly id: number;
  readonly slot: number;
  readonly name: string;
  readonly input: Input;
  /** The browser that holds the seat. A bot has none. */
  readonly guest: number | null;
  /** Which of the people at that browser it is, from 0. There are gaps where some have gone. */
  readonly person: number;
  readonly connected: boolean;
  readonly ready: boolean;
  /** Whether they have the helping hand, and whether these results came with an offer of it. */
  readonly helped: boolean;
  readonly isOfferedHelp: boolean;
  /** Between rounds, whether the room waits for their word: they are neither idle nor unseen. */
  readonly isVoter: boolean;
  readonly hint: Hint | null;
}

export interface PlayerResult extends Award {
  readonly slot: number;
  readonly name: string;
  readonly hits: number;
}

/** What a score is compared with: only those of the same setting. */
export interface Setting {
  readonly difficulty: Difficulty;
  readonly roundSeconds: number;
}

export interface RoundResult {
  readonly game: GameId;
  readonly setting: Setting;
  readonly score: number;
  /** The team ran out of lives before the clock ran out. */
  readonly lost: boolean;
  /** The room's best before this round, if it had played the game with this setting. */
  readonly previousBest: number | null;
  /** Those who took part. */
  readonly players: PlayerResult[];
}

export interface PartyView {
  /** The games, in turn. */
  readonly games: readonly GameId[];
  /** The team's score in each finished round. With one for every game, the party is over. */
  readonly scores: readonly number[];
  readonly total: number;
  /** Null if its rounds had different settings. */
  readonly setting: Setting | null;
  /** The room's best total before this party, with these games and this setting. */
  readonly previousBest: number | null;
  /** The awards for the whole party, once its finale has begun. */
  readonly finale: readonly PlayerResult[] | null;
  /** In a movement break, how long each person has moved for on average. Otherwise null. */
  readonly movedSeconds: number | null;
}

export interface PracticeView {
  /** One bit for each slot whose player has tried the move. */
  readonly tried: number;
}

/** Who has voted for one option. */
export interface VotesView {
  readonly option: string;
  readonly slots: readonly number[];
  /** How many with no seat. */
  readonly others: number;
}

/** One page of cards. */
export interface MenuView {
  readonly name:
    | "folded"
    | "home"
    | "parties"
    | "games"
    | "difficulties"
    | "lengths"
    | "confirm"
    | "paused";
  /** How often "More" has been chosen. */
  readonly page: number;
  /** The host has made a list of games, which `parties` offers first. */
  readonly hasOwnList?: boolean;
  /** What `confirm` asks about. */
  readonly option?: string;
}

/** The cards about one camera player. */
export interface LaneCardsView {
  readonly slot: number;
  readonly menu: MenuView;
  /** Units: the chest that they stand about, and the player's arm span. */
  readonly x: number;
  readonly y: number;
  readonly span: number;
  /** There is room for only one small card. */
  readonly small: boolean;
  /** The index of the card that is filling under a hand. */
  readonly held: number | null;
}

export interface RoomView {
  readonly code: string;
  readonly settings: Readonly<RoomSettings>;
  readonly hasPassword: boolean;
  readonly kept: boolean;
  readonly scrapbook: Scrapbook;
  readonly phase: Phase;
  /** The game in the arena. A lobby has a game of its own. */
  readonly game: GameId;
  /** The game that the next round will be, so that pages can fetch its art. */
  readonly nextGame: GameId;
  /** In lane order. */
  readonly players: readonly PlayerView[];
  /** The guest who has the host's controls. */
  readonly host: number | null;
  /** Pages that chose to watch. Neither a big screen nor one on the join form is counted. */
  readonly watchers: number;
  /** The names of the room's own levels. With none, it plays the built-in ones. */
  readonly levels: readonly string[];
  /** By `bestKey`. */
  readonly best: Readonly<Record<string, number>>;
  /** Set in the results phase. */
  readonly result: RoundResult | null;
  /** Set from a party's first countdown until it is left. */
  readonly party: PartyView | null;
  /** Whole seconds until the next round begins by itself, if it will. */
  readonly startsIn: number | null;
  /** Set while someone has paused the room, in any phase. A big screen's name is empty. */
  readonly pause: { readonly by: string } | null;
  /** Set from the countdown to a practice until its end. Meanwhile the phase is never `playing`. */
  readonly practice: PracticeView | null;
  /** Whether the cards are out: between rounds, once the cheering is over, unless it is paused. */
  readonly isOpenToChoice: boolean;
  readonly votes: readonly VotesView[];
  readonly laneCards: readonly LaneCardsView[];
}

export interface GuestView {
  readonly id: number;
  /** Empty for one who has never played or watched. */
  readonly name: string;
}

/** Someone whose name and colour the room remembers. The id is that of their seat. */
export type RegularView = Pick<PlayerView, "id" | "slot" | "name">;

/** What the host alone is told: who is here besides the players, and who was put out. */
export interface GuestsView {
  readonly watchers: readonly GuestView[];
  readonly screens: readonly GuestView[];
  /** The latest first. */
  readonly removed: readonly GuestView[];
  readonly regulars?: readonly RegularView[];
  /** Whether the room is the host's own, to delete or give away. */
  readonly isOwner?: boolean;
}
