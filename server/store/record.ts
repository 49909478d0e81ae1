/** All of a room that outlives its process, and the text in which it is stored. */
import * as v from "valibot";
import { GAME_IDS } from "../../shared/games/modes.ts";
import { GAMES } from "../../shared/games/registry.ts";
import {
  DifficultySchema,
  ModeSchema,
  PlaylistSchema,
  RoundSecondsSchema,
} from "../../shared/protocol/control/messages.ts";
import { BADGE_IDS } from "../../shared/protocol/control/scrapbook.ts";
import { INPUTS } from "../../shared/protocol/control/wire.ts";
import { MAX_PLAYERS } from "../../shared/world/arena.ts";
import type { Game } from "../../shared/world/game.ts";
import { migrate } from "./migrations.ts";

/** Raised whenever a release writes a record that the one before would misread. */
export const RECORD_VERSION = 2;

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const score = v.pipe(v.number(), v.finite());
const slot = v.pipe(count, v.maxValue(MAX_PLAYERS - 1));
const game = v.picklist(GAME_IDS);

/** A browser that has been let in, known by its token's hash. */
const GuestSchema = v.object({
  id: count,
  tokenHash: v.string(),
  /** It has shown the host token, or has been given the room. */
  founder: v.boolean(),
  /** It has had a seat and has not left, so a lock does not keep it from taking one again. */
  played: v.boolean(),
  /** It has been in the room beside a host, who could see it in the list and let it stay. */
  letIn: v.boolean(),
  /** What the host's list calls it. Empty until it plays or watches. */
  name: v.string(),
  /** The seat that each person at this device last had, and gets again. */
  places: v.array(v.object({ id: count, slot, name: v.string() })),
});

const SeatSchema = v.object({
  id: count,
  slot,
  name: v.string(),
  input: v.picklist([...INPUTS, "bot"]),
  guest: v.nullable(count),
});

const RoundSchema = v.object({
  game,
  difficulty: DifficultySchema,
  length: count,
  elapsed: count,
  score,
  lives: score,
  maxLives: score,
  level: score,
  won: score,
  lost: score,
});

const TallySchema = v.object({
  seat: count,
  hits: count,
  hardestHit: score,
  seenTicks: count,
  movingTicks: count,
  points: score,
  counts: v.record(v.string(), score),
});

const AwardsSchema = v.array(
  v.object({ slot, name: v.string(), hits: count, award: v.string(), amount: score }),
);

const ResultSchema = v.object({
  game,
  score,
  previousBest: v.nullable(score),
  players: AwardsSchema,
});

const PartySchema = v.object({
  games: v.array(game),
  /** Of the rounds that have ended. */
  scores: v.array(score),
  tallies: v.array(TallySchema),
  /** The setting of all its rounds so far. It is null once they differ, and then sets no best. */
  setting: v.nullable(v.object({ difficulty: DifficultySchema, roundSeconds: RoundSecondsSchema })),
  previousBest: v.nullable(score),
  /** The awards for the whole party, set once its finale has begun. */
  finale: v.nullable(AwardsSchema),
});

const ScrapbookSchema = v.object({
  parties: v.array(v.object({ at: count, playlist: PlaylistSchema, total: score, people: count })),
  /** Days on which a party was finished. */
  days: count,
  badges: v.array(v.picklist(BADGE_IDS)),
  newBadges: v.array(v.picklist(BADGE_IDS)),
  progress: v.record(game, count),
});

const RecordSchema = v.object({
  version: v.literal(RECORD_VERSION),
  code: v.string(),
  hostTokenHash: v.string(),
  passwordHash: v.nullable(v.string()),
  /** It has the long lifetime. */
  kept: v.boolean(),
  /** When it last changed, in milliseconds since 1970. Version 1 did not say. */
  usedAt: v.nullable(count),
  scrapbook: ScrapbookSchema,
  settings: v.object({
    mode: ModeSchema,
    playlist: PlaylistSchema,
    difficulty: DifficultySchema,
    roundSeconds: RoundSecondsSchema,
    locked: v.boolean(),
    codeHidden: v.boolean(),
    hostPauses: v.boolean(),
    hostChooses: v.boolean(),
  }),
  /** The next id for a guest, and for a seat. */
  nextGuest: count,
  nextSeat: count,
  guests: v.array(GuestSchema),
  host: v.nullable(count),
  /** The maker left or gave the role away, so the host token no longer takes it back. */
  handedOver: v.boolean(),
  /** In lane order. */
  seats: v.pipe(
    v.array(SeatSchema),
    v.check((seats) => new Set(seats.map((seat) => seat.slot)).size === seats.length),
  ),
  /** The ids of the seats, taken or remembered, that have the helping hand. */
  helped: v.array(count),
  /** Those who were removed, the latest last. */
  bans: v.array(GuestSchema),
  /** By `bestKey` or `partyBestKey`. One under a mode alone was stored with no setting. */
  best: v.record(v.string(), score),
  /** What the room has configured of each game, such as its levels. The game checks it. */
  configs: v.pipe(v.record(game, v.unknown()), v.check((configs) => gamesAccept(configs))),
  /** How many parties have been dealt, and the games played in them since the last shuffle. */
  deck: v.object({ draws: count, played: v.array(game) }),
  /** The games that the room has had its practice at. */
  practised: v.array(game),
  /** Set from when someone pauses until someone resumes, in a round or between two. */
  pause: v.nullable(v.object({ by: v.string() })),
  party: v.nullable(PartySchema),
  /** The scored round that is running, or has just ended, and each player's part in it. */
  round: v.nullable(RoundSchema),
  tallies: v.array(TallySchema),
  /** Set once that round has ended. */
  result: v.nullable(ResultSchema),
});

export type RoomRecord = v.InferOutput<typeof RecordSchema>;
export type GuestRecord = v.InferOutput<typeof GuestSchema>;
export type PartyRecord = v.InferOutput<typeof PartySchema>;
export type SeatRecord = v.InferOutput<typeof SeatSchema>;

/** A room that opened with a config which its game refuses would throw at every page. */
function gamesAccept(configs: Partial<Record<string, unknown>>): boolean {
  try {
    for (const game of GAMES as readonly Game[]) game.readConfig?.(configs[game.id]);
    return true;
  } catch {
    return false;
  }
}

/** Stored text that this release can't use. A `newer` record must be left as it is. */
export class RecordError extends Error {
  override readonly name = "RecordError";

  constructor(readonly kind: "damaged" | "newer", why: string) {
    super(`Cannot open room record: ${why}`);
  }
}

export function encodeRecord(record: RoomRecord): string {
  return JSON.stringify(record);
}

/** @throws {RecordError} */
export function decodeRecord(text: string): RoomRecord {
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch {
    throw new RecordError("damaged", "it is not JSON");
  }
  if (v.is(v.object({ version: count }), json) && json.version > RECORD_VERSION) {
    throw new RecordError(
      "newer",
      `it has version ${json.version}, and this release reads up to ${RECORD_VERSION}`,
    );
  }
  const result = v.safeParse(RecordSchema, migrate(json), { abortEarly: true });
  if (result.success) return result.output;
  throw new RecordError("damaged", `${v.getDotPath(result.issues[0]) ?? "it"} is not valid`);
}
