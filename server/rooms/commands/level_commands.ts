/** Takes the host's own levels, which come in parts. */
import {
  LEVEL_GAME,
  LevelError,
  MAX_LEVELS,
  MAX_PACKED_LENGTH,
  readLevelsConfig,
} from "../../../shared/games/registry.ts";
import { LEVELS_SEPARATOR, type LevelsPart } from "../../../shared/protocol/control/level_parts.ts";
import type { Refusal } from "../../../shared/protocol/control/messages.ts";
import type { RoomContext } from "../room_context.ts";
import { type Rate, TokenBucket } from "../token_bucket.ts";
import type { CommandContext } from "./command_context.ts";

/** Checking the largest set takes a few ticks' time, and a host sends one at the press of a button. */
const CHANGES: Rate = { burst: 5, perSecond: 1 / 3 };

const MAX_LENGTH = MAX_LEVELS * (MAX_PACKED_LENGTH + LEVELS_SEPARATOR.length);

/** What has come so far in each room. A room has one host, and so one set on its way. */
const uploads = new WeakMap<RoomContext, { text: string; readonly changes: TokenBucket }>();

/** Says whether the room's levels have changed. They hold from the next round. */
export function takeLevels(request: CommandContext, { at, total, text }: LevelsPart): boolean {
  const { context } = request;
  const upload = uploads.get(context) ?? { text: "", changes: new TokenBucket(CHANGES) };
  uploads.set(context, upload);
  const before = at === 0 ? "" : upload.text;
  upload.text = "";
  const refuse = (why: Omit<Refusal, "reason">): false => {
    request.refuse({ reason: "not-possible", ...why });
    return false;
  };
  if (total > MAX_LENGTH) return refuse({ detail: "levels-too-large", count: MAX_LENGTH });
  if (at !== before.length || at + text.length > total) return refuse({ detail: "levels-lost" });
  const whole = before + text;
  if (whole.length < total) {
    upload.text = whole;
    return false;
  }
  if (upload.changes.wait(request.now) > 0) return refuse({ detail: "levels-too-soon" });
  upload.changes.take(request.now);
  try {
    const config = readLevelsConfig(whole ? { levels: whole.split(LEVELS_SEPARATOR) } : null);
    if (config) context.record.configs[LEVEL_GAME.id] = config;
    else delete context.record.configs[LEVEL_GAME.id];
    delete context.record.scrapbook.progress[LEVEL_GAME.id];
    return true;
  } catch (error) {
    if (error instanceof LevelError) return refuse({ fault: error.fault });
    throw error;
  }
}
