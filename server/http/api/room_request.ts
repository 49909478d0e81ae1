/** The body of `POST /api/rooms`. */
import { isUtf8 } from "node:buffer";
import * as v from "valibot";
import { MODES } from "../../../shared/games/modes.ts";
import { MAX_PLAYLIST_LENGTH, PRESET_IDS, SCORED_GAMES } from "../../../shared/games/playlists.ts";
import {
  LevelError,
  type LevelsConfig,
  MAX_LEVELS,
  readLevels,
} from "../../../shared/games/registry.ts";
import {
  ModeSchema,
  PasswordSchema,
  PlaylistSchema,
} from "../../../shared/protocol/control/messages.ts";
import { MAX_PASSWORD_LENGTH } from "../../../shared/protocol/control/wire.ts";
import type { RoomRequest } from "../../rooms/new_record.ts";
import { Refusal } from "../responses/refusal.ts";

// A misspelt "password" must not quietly make an open room, so unknown fields are refused.
const BodySchema = v.strictObject({
  mode: v.nullish(ModeSchema),
  playlist: v.nullish(PlaylistSchema),
  password: v.nullish(PasswordSchema),
  keep: v.nullish(v.boolean()),
  levels: v.nullish(v.custom<unknown[]>(Array.isArray)),
});

const FIELD_RULES: Record<keyof typeof BodySchema.entries, string> = {
  mode: `"mode" should be one of ${MODES.join(", ")}`,
  playlist: `"playlist" should be a list of 1 to ${MAX_PLAYLIST_LENGTH} games out of ` +
    `${SCORED_GAMES.map(({ id }) => id).join(", ")}; or one of ${PRESET_IDS.join(", ")}`,
  password: `"password" should be text of 1 to ${MAX_PASSWORD_LENGTH} characters`,
  keep: '"keep" should be true or false',
  levels: `"levels" should be a list of 1 to ${MAX_LEVELS} levels`,
};

const SHAPE = "the body should be empty, or a JSON object with only these fields: " +
  Object.keys(FIELD_RULES).map((field) => `"${field}"`).join(", ");

/** @throws {Refusal} */
export function parseRoomRequest(body: Uint8Array): RoomRequest {
  const result = v.safeParse(BodySchema, readJson(body));
  if (!result.success) throw refusal(explain(result.issues[0]));
  const { mode, playlist, levels } = result.output;
  if (playlist && mode && mode !== "party") {
    throw refusal(`a "playlist" is for a party, and "mode" is ${mode}; leave one of them out`);
  }
  const wanted = { ...result.output, levels: levels ? checkLevels(levels) : null };
  return Object.fromEntries(Object.entries(wanted).filter(([, value]) => value !== null));
}

function checkLevels(list: unknown[]): LevelsConfig {
  try {
    return readLevels(list);
  } catch (error) {
    throw error instanceof LevelError ? refusal(`in "levels", ${error.why}`) : error;
  }
}

function readJson(body: Uint8Array): unknown {
  // Read leniently, a password in another encoding would be one that nobody can type.
  if (!isUtf8(body)) throw refusal("the body is not UTF-8; save or send it in that encoding");
  let json: unknown;
  try {
    json = JSON.parse(new TextDecoder().decode(body).trim() || "{}");
  } catch {
    throw refusal(`that is not JSON; ${SHAPE}`);
  }
  if (Array.isArray(json)) throw refusal(SHAPE);
  return json;
}

function explain({ path }: v.BaseIssue<unknown>): string {
  if (!path) return SHAPE;
  const field = String(path[0].key);
  if (Object.hasOwn(FIELD_RULES, field)) return FIELD_RULES[field as keyof typeof FIELD_RULES];
  return `there is no field ${JSON.stringify(field.slice(0, 40))}; ${SHAPE}`;
}

function refusal(why: string): Refusal {
  return new Refusal(400, "bad_request", `Cannot make a room: ${why}`);
}
